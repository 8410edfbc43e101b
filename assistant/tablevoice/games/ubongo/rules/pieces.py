"""The 12 pieces, and what it is to solve a puzzle with them."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from typing import Literal

Cell = tuple[int, int]  # row from the top, column from the left
Shape = tuple[Cell, ...]  # in reading order
Level = Literal["easy", "hard", "expert"]
PIECES_AT: dict[Level, int] = {"easy": 3, "hard": 4, "expert": 5}


def drawn(picture: str) -> Shape:
    """`##/#.` is two squares over one."""
    rows = enumerate(picture.split("/"))
    return tuple((row, column) for row, line in rows for column, mark in enumerate(line) if mark == "#")


# Named for what a child sees in them. Their order is part of how a set of boards is made, so it never changes.
PIECES: dict[str, Shape] = {
    "domino": drawn("##"),
    "stick": drawn("###"),
    "corner": drawn("#./##"),
    "pole": drawn("####"),
    "block": drawn("##/##"),
    "hat": drawn(".#./###"),
    "zigzag": drawn(".##/##."),
    "boot": drawn("#../###"),
    "mitten": drawn("##./###"),
    "hook": drawn("#.../####"),
    "branch": drawn(".#../####"),
    "swan": drawn("##./.#./.##"),
}


@dataclass(frozen=True)
class Placement:
    piece: str
    cells: Shape  # of the board, which the piece covers


@dataclass(frozen=True)
class Puzzle:
    level: Level
    board: int  # from 1
    face: int  # of the die, from 1
    cells: Shape
    pieces: tuple[str, ...]


def in_corner(cells: Iterable[Cell]) -> Shape:
    """Slid up and to the left as far as it goes."""
    ordered = sorted(cells)
    top, left = ordered[0][0], min(column for _, column in ordered)
    return tuple((row - top, column - left) for row, column in ordered)


def extent(cells: Shape) -> tuple[int, int]:
    """How many rows and columns a shape in the corner has."""
    return max(row for row, _ in cells) + 1, max(column for _, column in cells) + 1


@cache
def poses(cells: Shape) -> tuple[Shape, ...]:
    """Every different way in which it can be turned and flipped."""
    found = set()
    for _ in range(4):
        cells = tuple((column, -row) for row, column in cells)
        found |= {in_corner(cells), in_corner((row, -column) for row, column in cells)}
    return tuple(sorted(found))


def solves(puzzle: Puzzle, placements: Iterable[Placement]) -> bool:
    """True if they are the puzzle's own pieces, each used once, and cover its shape exactly."""
    laid = tuple(placements)
    return (
        sorted(each.piece for each in laid) == sorted(puzzle.pieces)
        and sorted(cell for each in laid for cell in each.cells) == sorted(puzzle.cells)
        and all(each.cells and in_corner(each.cells) in poses(PIECES[each.piece]) for each in laid)
    )
