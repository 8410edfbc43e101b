"""An exact-cover search: every square is covered once, and every piece is used once."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from tablevoice.games.ubongo.rules.pieces import PIECES, Placement, Puzzle, Shape, poses


@dataclass(frozen=True)
class Search:
    solutions: tuple[tuple[Placement, ...], ...]
    tries: int  # how many times a piece was laid down

    @property
    def effort(self) -> float:
        """Tries for each solution: how long someone who tries everything in turn takes to find one."""
        return self.tries / len(self.solutions)


class Solver:
    """For one shape. A set of its squares is an integer, with a bit for each in reading order."""

    def __init__(self, shape: Shape) -> None:
        self._shape = shape
        bits = {cell: 1 << index for index, cell in enumerate(shape)}
        # For each square, and each piece, the ways to lay it so that this is the first square that it covers.
        self._ways: dict[int, dict[str, list[int]]] = {bit: {piece: [] for piece in PIECES} for bit in bits.values()}
        for piece, cells in PIECES.items():
            for pose in poses(cells):
                for (row, column), bit in bits.items():
                    covered = [bits.get((row + down, column + across - pose[0][1]), 0) for down, across in pose]
                    if all(covered):
                        self._ways[bit][piece].append(sum(covered))

    def search(self, pieces: Iterable[str]) -> Search:
        solutions, tries = [], 0

        def fill(empty: int, left: tuple[str, ...], laid: tuple[tuple[str, int], ...]) -> None:
            nonlocal tries
            if not empty:
                if not left:
                    solutions.append(tuple(Placement(piece, self._cells(squares)) for piece, squares in laid))
                return
            ways = self._ways[empty & -empty]  # something must cover the first empty square
            for index, piece in enumerate(left):
                for squares in ways[piece]:
                    if squares & empty == squares:
                        tries += 1
                        fill(empty ^ squares, left[:index] + left[index + 1 :], (*laid, (piece, squares)))

        fill((1 << len(self._shape)) - 1, tuple(pieces), ())
        return Search(tuple(solutions), tries)

    def _cells(self, squares: int) -> Shape:
        return tuple(cell for index, cell in enumerate(self._shape) if squares >> index & 1)


_solver_for = lru_cache(maxsize=4)(Solver)


@lru_cache(maxsize=64)
def solution(puzzle: Puzzle) -> tuple[Placement, ...]:
    """The one that is printed, and that hints follow. Its pieces are in the reading order of their first squares."""
    return _solver_for(puzzle.cells).search(puzzle.pieces).solutions[0]
