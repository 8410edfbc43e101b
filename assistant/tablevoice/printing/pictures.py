"""Draws the table page's pictures on paper."""

import io
from collections.abc import Iterable
from pathlib import Path
from xml.etree import ElementTree

import svgelements

from tablevoice.printing.sheet import INK, Point, Sheet

_SIDE = 48  # of the square that each is drawn in
_AS_ON_THE_PAGE = {"fill": "none", "stroke": INK, "stroke-width": "2.4"}


def _steps(part: svgelements.Path) -> list[tuple[float, ...]]:
    """As `Sheet.figure` takes them."""
    steps = []
    for segment in part:
        match segment:
            case svgelements.CubicBezier():
                steps.append((*segment.control1, *segment.control2, *segment.end))
            case svgelements.QuadraticBezier():
                handles = (end + (segment.control - end) * (2 / 3) for end in (segment.start, segment.end))
                steps.append((*(each for handle in handles for each in handle), *segment.end))
            case _:
                steps.append(tuple(segment.end))
    return steps


class Pictures:
    def __init__(self, files: Iterable[Path]) -> None:
        symbols = (each for path in files for each in ElementTree.parse(path).getroot())
        self._symbols = {each.get("id", "").removeprefix("picture-"): each for each in symbols}

    def __contains__(self, name: str) -> bool:
        return name in self._symbols

    def draw(self, sheet: Sheet, name: str, middle: Point, side: float) -> None:
        placing = f"translate({middle[0] - side / 2} {middle[1] - side / 2}) scale({side / _SIDE})"
        group = ElementTree.SubElement(root := ElementTree.Element("svg"), "g", _AS_ON_THE_PAGE, transform=placing)
        group.extend(self._symbols[name])
        for shape in svgelements.SVG.parse(io.BytesIO(ElementTree.tostring(root))).elements():
            if isinstance(shape, svgelements.Shape):
                (path := abs(svgelements.Path(shape))).approximate_arcs_with_cubics()
                fill, edge = (each.hexrgb if each.value is not None else None for each in (shape.fill, shape.stroke))
                for part in path.as_subpaths():
                    sheet.figure(_steps(part), fill, edge, shape.implicit_stroke_width, closed=False)
