"""Ubongo without the box: pieces to cut out, boards, and their solutions."""

from collections.abc import Sequence
from dataclasses import dataclass

from tablevoice.games.ubongo.polyominoes import COLOURS, draw
from tablevoice.games.ubongo.rules.generator import BOARDS, Board, board
from tablevoice.games.ubongo.rules.pieces import PIECES, PIECES_AT, Level, extent
from tablevoice.games.ubongo.rules.solver import solution
from tablevoice.printing.sheet import FAINT, GREY, INK, WHITE, Box, Sheet, paler

_PLAYERS = 4
_TINTS = {"easy": "#5aa84f", "hard": "#e8912d", "expert": "#7d5fc9"}
_LARGEST_CELL_FOR_TWO = 16  # mm; with larger squares a board takes a whole page
_BOARD_WIDTH = 188  # mm; fits both papers
_GAP = 4  # mm, for scissors
_SOLUTIONS_A_PAGE = 12


@dataclass(frozen=True)
class Order:
    levels: tuple[Level, ...]
    cell: float
    board_set: int
    parts: tuple[str, ...]  # of pieces, boards and solutions

    @property
    def two_sided(self) -> bool:
        return len(self.levels) > 1 and "boards" in self.parts

    @property
    def advice(self) -> str:
        sides = "both sides, flipped on the long edge" if self.two_sided else "one side"
        return f"Print on {sides}, at 100% (not “fit to page”)."


@dataclass(frozen=True)
class Part:
    name: str
    first: int  # pages
    last: int


def print_ubongo(sheet: Sheet, order: Order) -> list[Part]:
    """Each part starts on a sheet of its own, so the whole file can be printed on both sides."""
    parts = []
    if order.parts != ("solutions",):
        _instructions(sheet, order)
    for name, print_part in (("pieces", _pieces), ("boards", _boards), ("solutions", _solutions)):
        if name in order.parts:
            _end_sheet(sheet, order)
            first = sheet.pages + 1
            print_part(sheet, order)
            parts.append(Part(name, first, sheet.pages))
    return parts


def _end_sheet(sheet: Sheet, order: Order) -> None:
    if order.two_sided and sheet.pages % 2:
        sheet.new_page()


def _instructions(sheet: Sheet, order: Order) -> None:
    sheet.new_page()
    left = (sheet.width - 170) / 2
    sheet.text((left, 34), "Puzzles for Ubongo", 11, bold=True)
    levels = ", ".join(f"{level} ({PIECES_AT[level]} pieces)" for level in order.levels)
    sheet.text((left, 43), f"Set {order.board_set}: {levels}. Squares of {order.cell:g} mm.", 4, ink=GREY, room=170)
    play = "tablevoice play ubongo --boards printed" + f" --board-set {order.board_set}" * (order.board_set != 1)
    steps = (
        ("Paper", order.advice, "Card is best, or stick the pieces to a cereal box."),
        ("Cut", "Each player needs one of each of the 12 pieces.", "Pile the boards in order, with number 1 on top."),
        ("Play", play, "Roll an ordinary die, and take the pieces shown beside that face."),
        ("Solve", "Cover the white shape exactly. Pieces may be turned and flipped.", "Then shout “Ubongo!”"),
    )
    for index, (title, *lines) in enumerate(steps):
        top = 62 + 19 * index
        sheet.text((left, top), title, 5, bold=True)
        for row, line in enumerate(lines):
            sheet.text((left + 24, top + 6 * row), line, 3.9, room=146)
    sheet.text((left, 146), "This line should measure 100 mm. If it does not, the printer has scaled the page.", 3.6)
    ticks = (((left + at, 155), (left + at, 150 if at % 50 == 0 else 152)) for at in range(0, 101, 10))
    sheet.lines([((left, 155), (left + 100, 155)), *ticks])
    sheet.text((left, 174), "What the narrator calls the pieces", 5, bold=True)
    for index, (piece, cells) in enumerate(PIECES.items()):
        (rows, columns), x, y = extent(cells), left + 21.25 + index % 4 * 42.5, 190 + index // 4 * 26
        draw(sheet, (x - columns * 2.5, y - rows * 2.5), cells, 5, COLOURS[piece], 0.35, INK)
        sheet.text((x, y + 12.5), piece, 3.8, align="centre")
    note = "These puzzles are Tablevoice's own. It is an unofficial aid, with no tie to the game's publishers."
    sheet.text((sheet.width / 2, sheet.height - 13), note, 2.8, ink=GREY, align="centre")


def _pieces(sheet: Sheet, order: Order) -> None:
    """On shelves, the tallest first. Nothing is printed on their backs."""
    page, cell = sheet.printable.inset(1), order.cell
    x = y = shelf = sheet.height  # as if a page were full
    for player in range(1, _PLAYERS + 1):
        x = sheet.width
        for piece in sorted(PIECES, key=lambda each: -extent(PIECES[each])[0]):
            height, width = (side * cell for side in extent(PIECES[piece]))
            if x + width > page.x + page.width:
                x, y, shelf = page.x, y + shelf + _GAP, height
            if y + shelf > page.y + page.height:
                _end_sheet(sheet, order)
                sheet.new_page()
                y = page.y
            if (player, piece) == (1, "swan"):
                sheet.bookmark("Pieces")
            draw(sheet, (x, y), PIECES[piece], cell, paler(COLOURS[piece], 0.25), 0.4, paler(INK, 0.45))
            row, column = PIECES[piece][len(PIECES[piece]) // 2]
            middle = x + (column + 0.5) * cell
            sheet.text((middle, y + (row + 0.48) * cell), piece, cell / 5, bold=True, align="centre", room=cell * 0.88)
            sheet.text((middle, y + (row + 0.78) * cell), str(player), cell / 5, align="centre")
            x += width + _GAP


def _boards(sheet: Sheet, order: Order) -> None:
    """Levels go in pairs, one on the back of the other. Boards are centred, so that the two sides line up."""
    a_page = 2 if order.cell <= _LARGEST_CELL_FOR_TWO else 1
    height = 126 if a_page == 2 else 256
    top = (sheet.height - a_page * (height + _GAP) + _GAP) / 2
    for pair in (order.levels[at : at + 2] for at in range(0, len(order.levels), 2)):
        for first in range(1, BOARDS + 1, a_page):
            _end_sheet(sheet, order)
            for level in pair:
                sheet.new_page()
                if first == 1:
                    sheet.bookmark(f"Boards: {level}")
                for index in range(a_page):
                    card = Box((sheet.width - _BOARD_WIDTH) / 2, top + index * (height + _GAP), _BOARD_WIDTH, height)
                    _board(sheet, card, board(level, first + index, order.board_set), order)


def _board(sheet: Sheet, card: Box, shown: Board, order: Order) -> None:
    tint, whole_page = _TINTS[shown.level], card.height > card.width
    sheet.box(card, paler(tint, 0.8), GREY, 0.25, 5)
    sheet.disc((card.x + 13, card.y + 13), 8.5, WHITE, INK, 0.6)
    sheet.text((card.x + 13, card.y + 16.2), str(shown.number), 8.5, bold=True, align="centre")
    sheet.text((card.x + 25, card.y + 12.5), shown.level.upper(), 6, bold=True)
    sheet.text((card.x + 25, card.y + 18.5), f"{PIECES_AT[shown.level]} pieces", 3.6)
    sheet.text((card.x + card.width - 6, card.y + 8), f"set {order.board_set}", 2.8, ink=GREY, align="right")
    for index, pieces in enumerate(shown.sets):
        column, row = divmod(index, 3) if whole_page else (0, index)
        strip = Box(card.x + 4.5 + column * 91, card.y + 25 + row * 16.3, 88 if whole_page else 80, 14.8)
        _piece_set(sheet, strip, index + 1, pieces)
    field = Box(card.x, card.y + 74, card.width, 180) if whole_page else Box(card.x + 85, card.y + 8, 102, 116)
    rows, columns = extent(shown.cells)
    corner = field.middle[0] - columns * order.cell / 2, field.middle[1] - rows * order.cell / 2
    draw(sheet, corner, shown.cells, order.cell, WHITE, 0.7, FAINT)


def _piece_set(sheet: Sheet, strip: Box, face: int, pieces: Sequence[str]) -> None:
    sheet.box(strip, WHITE, radius=2.5)
    sheet.die((strip.x + 2.4, strip.y + 2.4), 10, face)
    room = strip.width - 17
    size = min(4.0, room / (3.6 * len(pieces) + 3))  # the same on every board of a level
    squares = sum(extent(PIECES[piece])[1] for piece in pieces)
    gap = min(6, (room - size * squares) / (len(pieces) - 1))
    x = strip.x + 15.5
    for piece in pieces:
        rows, columns = extent(PIECES[piece])
        draw(sheet, (x, strip.middle[1] - rows * size / 2), PIECES[piece], size, COLOURS[piece], 0.3, INK)
        x += columns * size + gap


def _solutions(sheet: Sheet, order: Order) -> None:
    left, size, pitch = (sheet.width - 180) / 2, 3.3, 19.6
    for level in order.levels:
        for index in range(BOARDS):
            if index % _SOLUTIONS_A_PAGE == 0:
                _solutions_heading(sheet, left, f"Solutions: {level}, set {order.board_set}", first=index == 0)
            shown, top = board(level, index + 1, order.board_set), 33 + index % _SOLUTIONS_A_PAGE * pitch
            sheet.lines([((left, top), (left + 180, top))], FAINT, 0.2)
            sheet.text((left + 9, top + 11.5), str(shown.number), 5, bold=True, align="right")
            rows, columns = extent(shown.cells)
            for face in range(1, len(shown.sets) + 1):
                corner = left + 28 * face - 2 - columns * size / 2, top + (pitch - rows * size) / 2
                for laid in solution(shown.puzzle(face)):
                    draw(sheet, corner, laid.cells, size, paler(COLOURS[laid.piece], 0.35), 0.35, None)


def _solutions_heading(sheet: Sheet, left: float, title: str, *, first: bool) -> None:
    sheet.new_page()
    if first:
        sheet.bookmark(title)
    sheet.text((left, 18), title, 6, bold=True)
    sheet.text((left + 180, 18), "There may be other ways too.", 3.2, ink=GREY, align="right")
    for face in range(1, 7):
        sheet.die((left + 28 * face - 6, 23), 8, face)
