"""Draws shapes made of squares. A thick outline, and not its colour, is what sets a piece apart."""

from tablevoice.games.ubongo.rules.pieces import Shape
from tablevoice.printing.sheet import INK, Point, Sheet

COLOURS = {
    **{"domino": "#e9573f", "stick": "#f6bb42", "corner": "#8cc152", "pole": "#4a89dc"},
    **{"block": "#d770ad", "hat": "#37bc9b", "zigzag": "#f08a3c", "boot": "#967adc"},
    **{"mitten": "#3bafda", "hook": "#c9a26b", "branch": "#b5c934", "swan": "#aab2bd"},
}
Corner = tuple[int, int]  # of a square: row and column


def _sides(cells: Shape) -> set[tuple[Corner, Corner]]:
    """Clockwise round each square, so a side that two squares share is here in both directions."""
    rings = (((row, col), (row, col + 1), (row + 1, col + 1), (row + 1, col)) for row, col in cells)
    return {(ring[index - 1], ring[index]) for ring in rings for index in range(4)}


def draw(sheet: Sheet, at: Point, cells: Shape, size: float, fill: str, weight: float, grid: str | None) -> None:
    def point(corner: Corner) -> Point:
        return at[0] + corner[1] * size, at[1] + corner[0] * size

    sides = _sides(cells)
    onward = {start: end for start, end in sides if (end, start) not in sides}
    outline = [min(onward)]
    while onward[outline[-1]] != outline[0]:
        outline.append(onward[outline[-1]])
    points = list(map(point, outline))
    if grid:
        sheet.figure(points, fill)
        inner = sorted((start, end) for start, end in sides if start < end and (end, start) in sides)
        sheet.lines(((point(start), point(end)) for start, end in inner), grid, weight / 2.5)
    sheet.figure(points, None if grid else fill, INK, weight)
