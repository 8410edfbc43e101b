"""Boards, pieces and hints, for a player who has only the narrator's words to go by."""

from dataclasses import dataclass

from tablevoice.games.ubongo.rules.pieces import Placement, Puzzle, Shape, extent
from tablevoice.games.ubongo.rules.solver import solution
from tablevoice.rules.engine.steps import Event


@dataclass(frozen=True)
class BoardRow:
    row: int  # from 1 at the top; 0 is the bottom row
    gap: int  # between the shape's left edge and the row's first square
    squares: int


@dataclass(frozen=True)
class BoardDescribed(Event):
    player: str
    height: int
    rows: tuple[BoardRow, ...]


@dataclass(frozen=True)
class WhoseBoard(Event):
    example: str


@dataclass(frozen=True)
class PiecesListed(Event):
    player: str
    pieces: tuple[str, ...]


@dataclass(frozen=True)
class PieceDescribed(Event):
    piece: str


@dataclass(frozen=True)
class RowCovered:
    row: int  # as in `BoardRow`
    side: str  # all, left, right or middle
    skip: int  # of the row's own squares, from the left
    squares: int


@dataclass(frozen=True)
class HintGiven(Event):
    player: str
    piece: str
    rows: tuple[RowCovered, ...]
    last: bool


def _columns(cells: Shape, row: int) -> list[int]:
    return [column for each, column in cells if each == row]


def _row_number(row: int, shape: Shape) -> int:
    return (row + 1) % extent(shape)[0]


def board_described(player: str, shape: Shape) -> BoardDescribed:
    height = extent(shape)[0]
    rows = ((_row_number(row, shape), _columns(shape, row)) for row in range(height))
    return BoardDescribed(player, height, tuple(BoardRow(row, columns[0], len(columns)) for row, columns in rows))


def hints_for(puzzle: Puzzle) -> tuple[Placement, ...]:
    """Every piece but one. First come those that fill the most squares for each row that has to be said."""
    ordered = sorted(solution(puzzle), key=lambda laid: len({row for row, _ in laid.cells}) / len(laid.cells))
    return tuple(ordered[:-1])


def hint_given(player: str, puzzle: Puzzle, index: int) -> HintGiven:
    hints, rows = hints_for(puzzle), []
    for row in sorted({row for row, _ in hints[index].cells}):
        whole, covered = _columns(puzzle.cells, row), _columns(hints[index].cells, row)
        left, right = covered[0] == whole[0], covered[-1] == whole[-1]
        side = "all" if left and right else "left" if left else "right" if right else "middle"
        rows.append(RowCovered(_row_number(row, puzzle.cells), side, covered[0] - whole[0], len(covered)))
    return HintGiven(player, hints[index].piece, tuple(rows), last=index == len(hints) - 1)
