"""What players say in Ubongo, and what happens."""

from dataclasses import dataclass

from tablevoice.rules.engine.steps import Command, Event, Result

CALL = "ubongo"


@dataclass(frozen=True)
class NextRound(Command): ...


@dataclass(frozen=True)
class SkipRound(Command): ...


@dataclass(frozen=True)
class GiveUp(Command):
    player: str | None = None


@dataclass(frozen=True)
class Wrong(Command):
    player: str


@dataclass(frozen=True)
class UbongoBegan(Event):
    players: tuple[str, ...]


@dataclass(frozen=True)
class SayNextRound(Event):
    number: int
    again: bool


@dataclass(frozen=True)
class RoundBegan(Event):
    number: int
    again: bool
    last: bool


@dataclass(frozen=True)
class RollForPieces(Event):
    player: str


@dataclass(frozen=True)
class PiecesChosen(Event):
    face: int


@dataclass(frozen=True)
class Puzzling(Event):
    players: tuple[str, ...]


@dataclass(frozen=True)
class StillPuzzling(Event):
    players: tuple[str, ...]


@dataclass(frozen=True)
class WhoGivesUp(Event):
    players: tuple[str, ...]


@dataclass(frozen=True)
class GaveUp(Event):
    player: str


@dataclass(frozen=True)
class Withdrawn(Event):
    player: str
    seconds: int | None


@dataclass(frozen=True)
class HasNotCalled(Event):
    player: str


@dataclass(frozen=True)
class NoRound(Event): ...


@dataclass(frozen=True)
class TooLate(Event): ...


@dataclass(frozen=True)
class RoundScored(Event):
    order: tuple[str, ...]


@dataclass(frozen=True)
class GemsChanged(Event): ...


@dataclass(frozen=True)
class GemsWon(Event):
    player: str
    place: int
    gems: tuple[str, ...]
    pair: str | None  # the kind, where both are alike


@dataclass(frozen=True)
class AmberToPouch(Event): ...


@dataclass(frozen=True)
class NobodySolved(Event): ...


@dataclass(frozen=True)
class RoundSkipped(Event):
    luck: bool


@dataclass(frozen=True)
class Score:
    player: str
    points: int


@dataclass(frozen=True)
class Scores(Event):
    scores: tuple[Score, ...]
    final: bool


@dataclass(frozen=True)
class Tied(Event):
    players: tuple[str, ...]


@dataclass(frozen=True)
class UbongoWon(Event):
    player: str


@dataclass(frozen=True)
class UbongoResult(Result):
    scores: dict[str, int]
