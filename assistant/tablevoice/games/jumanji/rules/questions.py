"""What a player who cannot see the board may ask at any moment. Each answer is one sentence."""

from dataclasses import dataclass

from tablevoice.games.jumanji.rules.board import Board
from tablevoice.games.jumanji.rules.events import Target
from tablevoice.games.jumanji.rules.virtual_board import VirtualBoard
from tablevoice.rules.engine.steps import Command, Event

_SPACES_DESCRIBED = 3


@dataclass(frozen=True)
class WhereIs(Command):
    player: str | None = None


class WhereIsEveryone(Command): ...


class WhereIsRhino(Command): ...


@dataclass(frozen=True)
class HowFar(Command):
    player: str | None = None


@dataclass(frozen=True)
class WhyStuck(Command):
    player: str | None = None


@dataclass(frozen=True)
class WhichColor(Command):
    player: str | None = None


@dataclass(frozen=True)
class WhatIsAhead(Command):
    player: str | None = None


class HowManySpaces(Command): ...


@dataclass(frozen=True)
class PawnIs(Event):
    player: str
    space: int
    kind: str
    to_go: int
    blocked: bool


@dataclass(frozen=True)
class PawnAt(Event):
    player: str
    space: int


@dataclass(frozen=True)
class PawnsAre(Event):
    pawns: tuple[PawnAt, ...]


class PawnsUnseen(Event): ...


@dataclass(frozen=True)
class RhinoIs(Event):
    blocking: str | None


@dataclass(frozen=True)
class Leading(Event):
    players: tuple[str, ...]
    several: bool
    to_go: int
    cards: int


@dataclass(frozen=True)
class NeedsMatch(Event):
    target: Target


@dataclass(frozen=True)
class NeedsNumber(Event):
    player: str
    need: str  # "five or eight", "even", "exact" or "call"
    to_go: int | None


@dataclass(frozen=True)
class StuckBecause(Event):
    player: str
    cause: str  # "rhino", "five or eight", "rescue", "turn" or "nothing"
    active: str


@dataclass(frozen=True)
class ColorIs(Event):
    player: str
    color: str


@dataclass(frozen=True)
class SpacesAhead(Event):
    player: str
    spaces: tuple[str, ...]


class NoMoveYet(Event): ...


def color_of(board: Board, player: str) -> Event:
    return ColorIs(player, board.pawns.path_of(player).color) if isinstance(board, VirtualBoard) else PawnsUnseen()


def what_is_ahead(board: Board, player: str) -> Event:
    if not isinstance(board, VirtualBoard):
        return PawnsUnseen()
    path, here = board.pawns.path_of(player), board.pawns.spaces[player]
    return SpacesAhead(player, tuple(map(path.kind_of, range(here + 1, path.center + 1)))[:_SPACES_DESCRIBED])


def where_is(board: Board, player: str) -> Event:
    if not isinstance(board, VirtualBoard):
        return PawnsUnseen()
    pawns = board.pawns
    return PawnIs(player, pawns.spaces[player], pawns.kind_under(player), pawns.to_go(player), player == board.blocked)


def where_is_everyone(board: Board) -> Event:
    if not isinstance(board, VirtualBoard):
        return PawnsUnseen()
    return PawnsAre(tuple(PawnAt(each, board.pawns.spaces[each]) for each in board.company.present))


def who_leads(board: VirtualBoard, cards: int) -> Event:
    leaders = board.pawns.leaders()
    return Leading(leaders, len(leaders) > 1, board.to_go(leaders[0]), cards)


def need_on_board(board: Board, player: str) -> Event:
    to_go = board.to_go(player)
    return NeedsNumber(player, "call" if to_go == 0 else "even" if player == board.blocked else "exact", to_go)
