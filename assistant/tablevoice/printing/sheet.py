"""Paper to draw on. Lengths are in millimetres, and positions are from the top left of the page."""

import io
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.units import mm
from reportlab.pdfbase.pdfmetrics import stringWidth
from reportlab.pdfgen.canvas import Canvas

from tablevoice.printing.lettering import lettered

PAPERS = {"a4": A4, "letter": LETTER}
MARGIN = 10  # home printers cannot reach the last 6 mm or so
INK, GREY, FAINT, WHITE = "#22252b", "#666b73", "#c4c8ce", "#ffffff"
_PIPS = {1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}  # places on a grid of three by three

Point = tuple[float, float]


@dataclass(frozen=True)
class Box:
    x: float
    y: float
    width: float
    height: float

    @property
    def middle(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    def inset(self, by: float) -> "Box":
        return Box(self.x + by, self.y + by, self.width - 2 * by, self.height - 2 * by)


def paler(colour: str, share: float) -> str:
    """Mixed with that share of white."""
    return "#" + "".join(f"{round(part + (255 - part) * share):02x}" for part in bytes.fromhex(colour[1:]))


class Sheet:
    def __init__(self, paper: str, title: str) -> None:
        self._bytes = io.BytesIO()
        self._canvas = Canvas(self._bytes, PAPERS[paper], invariant=True, lang="en")
        self._canvas.setTitle(title)
        self._canvas.setAuthor("")
        self._canvas.setCreator("Tablevoice")
        self._canvas.setViewerPreference("PrintScaling", "None")
        self.width, self.height = (side / mm for side in PAPERS[paper])
        self.printable = Box(0, 0, self.width, self.height).inset(MARGIN)
        self.pages = 0

    def new_page(self) -> None:
        if self.pages:
            self._canvas.showPage()
        self.pages += 1
        self._canvas.transform(mm, 0, 0, -mm, 0, self.height * mm)
        self._canvas.setLineCap(1)
        self._canvas.setLineJoin(1)

    def bookmark(self, title: str) -> None:
        self._canvas.bookmarkPage(str(self.pages))
        self._canvas.addOutlineEntry(title, str(self.pages))

    def finish(self) -> bytes:
        self._canvas.showPage()
        self._canvas.save()
        return self._bytes.getvalue()

    def _inks(self, fill: str | None, edge: str | None, weight: float) -> tuple[int, int]:
        if fill:
            self._canvas.setFillColor(fill)
        if edge:
            self._canvas.setStrokeColor(edge)
            self._canvas.setLineWidth(weight)
        return int(bool(edge)), int(bool(fill))

    def box(
        self, box: Box, fill: str | None = None, edge: str | None = None, weight: float = 0.3, radius: float = 0
    ) -> None:
        self._canvas.roundRect(box.x, box.y, box.width, box.height, radius, *self._inks(fill, edge, weight))

    def disc(self, at: Point, radius: float, fill: str | None, edge: str | None = None, weight: float = 0.3) -> None:
        self._canvas.circle(*at, radius, *self._inks(fill, edge, weight))

    def lines(self, segments: Iterable[tuple[Point, Point]], ink: str = INK, weight: float = 0.3) -> None:
        self._inks(None, ink, weight)
        self._canvas.lines([(*start, *end) for start, end in segments])

    def figure(
        self,
        steps: Sequence[Sequence[float]],
        fill: str | None,
        edge: str | None = None,
        weight: float = 0.3,
        *,
        closed: bool = True,
    ) -> None:
        """An outline. After its first point, a step is a point, or a curve's two handles and its end."""
        path = self._canvas.beginPath()
        path.moveTo(*steps[0])
        for step in steps[1:]:
            (path.lineTo if len(step) == 2 else path.curveTo)(*step)
        if closed:
            path.close()
        self._canvas.drawPath(path, *self._inks(fill, edge, weight))

    def text(
        self,
        at: Point,
        words: str,
        size: float,
        *,
        bold: bool = False,
        ink: str = INK,
        align: Literal["left", "centre", "right"] = "left",
        room: float | None = None,
    ) -> None:
        """`at` is on the baseline. Words that are wider than `room` are set smaller."""
        words, font = lettered(words, bold=bold)
        width = stringWidth(words, font, size)
        shrink = min(1, room / width) if room and width else 1
        self._canvas.saveState()
        self._canvas.transform(
            1, 0, 0, -1, at[0] - width * shrink * {"left": 0, "centre": 0.5, "right": 1}[align], at[1]
        )
        self._canvas.setFont(font, size * shrink)
        self._canvas.setFillColor(ink)
        self._canvas.drawString(0, 0, words)
        self._canvas.restoreState()

    def die(self, corner: Point, side: float, face: int) -> None:
        self.box(Box(*corner, side, side), WHITE, INK, side / 22, side / 5)
        for row, column in (divmod(int(place), 3) for place in _PIPS[face]):
            self.disc((corner[0] + side * (column + 1) / 4, corner[1] + side * (row + 1) / 4), side / 11, INK)
