"""What lies on the table in Ubongo, for a view to draw."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from tablevoice.games.ubongo.rules.pieces import Level, Placement, Puzzle, Shape, solves
from tablevoice.rules.engine.table_game import Picture

Boards = Literal["box", "printed", "page"]
FITTED = "fitted"  # the evidence for a call that the page makes, once it has checked the player's pieces


@dataclass(frozen=True)
class Puzzler:
    player: str
    level: Level
    gems: tuple[str, ...] = ()
    score: int = 0  # in a solo game, the puzzles solved
    place: int | None = None  # in this round, from 1
    puzzling: bool = False  # may move pieces and call
    seconds: float | None = None  # the length of their timer, while it runs
    deadline: float | None = None  # on the game's clock
    puzzle: Puzzle | None = None  # with our boards, from "Go!" until the next is dealt
    hints: tuple[Placement, ...] = ()  # the pieces that hints have placed


@dataclass(frozen=True)
class UbongoPicture(Picture):
    boards: Boards
    round: int  # 0 before the first; in a solo game, the puzzle's number
    rounds: int | None  # None in a solo game against the clock
    puzzlers: tuple[Puzzler, ...]  # in seating order
    next_deadline: float | None = None  # the one that the table's sandglass shows
    solo: bool = False
    tie_break: bool = False
    podium: tuple[str, ...] = ()  # best first, once the game is won
    began: float | None = None  # in a solo game with no timer, when its clock started
    best: tuple[int, int | None] | None = None  # a solo player's puzzles, and their seconds if that is the measure
    seconds: int | None = None  # that such a game took, once it is over

    def evidence_for_call(self, player: str, pieces: Mapping[str, Shape]) -> str | None:
        laid = [Placement(piece, cells) for piece, cells in pieces.items()]
        puzzles = (each.puzzle for each in self.puzzlers if each.player == player and each.puzzle)
        return FITTED if any(solves(puzzle, laid) for puzzle in puzzles) else None
