"""Makes sets of boards. Families print them, so a set's number must give the same boards in every release."""

import hashlib
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import combinations, count, islice, pairwise, product
from math import prod
from typing import TypeVar

from tablevoice.games.ubongo.rules.pieces import PIECES, PIECES_AT, Level, Puzzle, Shape, extent, in_corner, poses
from tablevoice.games.ubongo.rules.solver import Solver

BOARDS = 36  # at each level, as in the box
FACES = 6
SETS = range(1, 100)
_MOST_FACES_WITH_A_PIECE = 4  # so that a board's six sets feel different
T = TypeVar("T")


@dataclass(frozen=True)
class Board:
    level: Level
    number: int
    cells: Shape
    sets: tuple[tuple[str, ...], ...]  # of pieces, one for each face of the die

    def puzzle(self, face: int) -> Puzzle:
        return Puzzle(self.level, self.number, face, self.cells, self.sets[face - 1])


@dataclass(frozen=True)
class Recipe:
    squares: int
    frames: tuple[tuple[int, int], ...]  # the rows and columns that a shape is cut from
    effort: tuple[int, int]  # the least and the most; see `Search.effort`


# Within a level the hardest puzzle takes twice the effort of the easiest at most, and the levels do not overlap.
RECIPES: dict[Level, Recipe] = {
    "easy": Recipe(12, ((3, 5), (4, 4), (4, 5)), (9, 18)),
    "hard": Recipe(16, ((4, 5), (4, 6), (5, 5)), (30, 60)),
    "expert": Recipe(20, ((4, 6), (5, 5), (5, 6)), (80, 160)),
}


def _shuffled(things: Iterable[T], key: str) -> list[T]:
    """By SHA-256, which no release of Python will change, as one may change `random`."""
    places = sorted(enumerate(things), key=lambda each: hashlib.sha256(f"{key} {each[0]}".encode()).digest())
    return [thing for _, thing in places]


def _compact(cells: Shape) -> bool:
    """Every row and column is one run of squares, which rules out holes and bays, and there is no thin neck or arm."""
    for axis in (0, 1):
        lines = [[cell[1 - axis] for cell in cells if cell[axis] == line] for line in range(extent(cells)[axis])]
        if not all(lines) or any(line[-1] - line[0] >= len(line) for line in lines):
            return False
        for line, following in pairwise(lines):
            joined = len(set(line) & set(following))
            if joined < 2 and not (joined and (len(line) == 1) != (len(following) == 1)):
                return False
    return True


@lru_cache(maxsize=1024)
def _one_smaller(cells: Shape) -> tuple[Shape, ...]:
    """The compact shapes that are one square smaller."""
    inner = {(row, column) for row, column in cells if {(row, column - 1), (row, column + 1)} <= set(cells)}
    return tuple(filter(_compact, (in_corner(set(cells) - {cell}) for cell in cells if cell not in inner)))


def _shapes(recipe: Recipe, key: str) -> Iterator[Shape]:
    """Squares are removed from a frame for as long as what is left is compact."""
    for attempt in count():
        rows, columns = recipe.frames[attempt % len(recipe.frames)]
        cells = tuple(product(range(rows), range(columns)))
        while len(cells) > recipe.squares:
            cells = next(iter(_shuffled(_one_smaller(cells), f"{key} {attempt} {len(cells)}")), ())
        if cells and len(cells) < prod(extent(cells)):  # a plain rectangle is dull
            yield cells


def _sets(shape: Shape, level: Level, key: str) -> tuple[tuple[str, ...], ...]:
    """Up to six that fill the shape, and are as hard as the level asks."""
    solver, (least, most) = Solver(shape), RECIPES[level].effort
    possible = (
        pieces
        for pieces in combinations(PIECES, PIECES_AT[level])
        if sum(len(PIECES[piece]) for piece in pieces) == len(shape)
    )
    sets: list[tuple[str, ...]] = []
    used: Counter[str] = Counter()
    for pieces in _shuffled(possible, key):
        if len(sets) < FACES and all(used[piece] < _MOST_FACES_WITH_A_PIECE for piece in pieces):
            search = solver.search(pieces)
            if search.solutions and least <= search.effort <= most:
                sets.append(pieces)
                used.update(pieces)
    return tuple(sets)


def generate(level: Level, board_set: int) -> Iterator[Board]:
    """The 36 boards of a level. Levels differ in size, so no two boards of a set are alike."""
    seen: set[Shape] = set()
    made = 0
    for shape in _shapes(RECIPES[level], f"{board_set} {level}"):
        if shape in seen:
            continue
        seen.update(poses(shape))
        if len(sets := _sets(shape, level, f"{board_set} {level} {len(seen)}")) == FACES:
            made += 1
            yield Board(level, made, shape, sets)
            if made == BOARDS:
                return


@cache
def _in_the_making(level: Level, board_set: int) -> tuple[list[Board], Iterator[Board]]:
    return [], generate(level, board_set)


def board(level: Level, number: int, board_set: int = 1) -> Board:
    """Boards are made only as far as they are wanted, so a game starts at once."""
    made, more = _in_the_making(level, board_set)
    made += islice(more, max(0, number - len(made)))
    return made[number - 1]
