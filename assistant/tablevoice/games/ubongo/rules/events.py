"""What happens in a game of Ubongo."""

from dataclasses import dataclass

from tablevoice.rules.engine.steps import Event, Result


@dataclass(frozen=True)
class UbongoBegan(Event):
    players: tuple[str, ...]
    boards: str
    alone: bool


@dataclass(frozen=True)
class Plate:
    player: str
    level: str
    board: int | None  # None for a plate from the box


@dataclass(frozen=True)
class SayNextRound(Event):
    number: int
    again: bool
    boards: str
    plates: tuple[Plate, ...] = ()
    page: bool = False  # it could be played on the table page


@dataclass(frozen=True)
class RoundBegan(Event):
    number: int
    again: bool
    last: bool


@dataclass(frozen=True)
class RollForPieces(Event):
    player: str


@dataclass(frozen=True)
class RollForFace(Event):
    player: str


@dataclass(frozen=True)
class PiecesChosen(Event):
    face: int
    alone: bool


@dataclass(frozen=True)
class Puzzling(Event):
    players: tuple[str, ...]
    boards: str
    alone: bool


@dataclass(frozen=True)
class StillPuzzling(Event):
    players: tuple[str, ...]


@dataclass(frozen=True)
class WhoAsks(Event):
    players: tuple[str, ...]
    intent: str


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
class NotFittedYet(Event):
    player: str


class NoRound(Event): ...


class TooLate(Event): ...


@dataclass(frozen=True)
class RoundScored(Event):
    order: tuple[str, ...]


@dataclass(frozen=True)
class GemsChanged(Event):
    real: bool


@dataclass(frozen=True)
class GemsWon(Event):
    player: str
    place: int
    gems: tuple[str, ...]
    pair: str | None  # the kind, where both are alike
    real: bool  # there are gems on the table to pick up


@dataclass(frozen=True)
class WhichGem(Event):
    player: str
    from_track: str | None


@dataclass(frozen=True)
class GemDrawn(Event):
    gem: str
    reported: bool


@dataclass(frozen=True)
class NotInPouch(Event):
    gem: str


class AmberToPouch(Event): ...


class NobodySolved(Event): ...


@dataclass(frozen=True)
class RoundSkipped(Event):
    to_pouch: bool


@dataclass(frozen=True)
class InTheLead(Event):
    rounds: int
    players: tuple[str, ...]
    points: int
    level: bool


class CountingGems(Event): ...


@dataclass(frozen=True)
class GemPile:
    gem: str
    count: int
    total: int  # points so far, with this pile's
    first: bool


@dataclass(frozen=True)
class GemsCounted(Event):
    player: str
    piles: tuple[GemPile, ...]
    points: int


@dataclass(frozen=True)
class Tied(Event):
    players: tuple[str, ...]
    boards: str
    plates: tuple[Plate, ...]


@dataclass(frozen=True)
class UbongoWon(Event):
    player: str
    alone: bool

    @property
    def outcome(self) -> tuple[str, ...]:
        return (self.player,)


@dataclass(frozen=True)
class UbongoResult(Result):
    scores: dict[str, int]


@dataclass(frozen=True)
class LevelChanged(Event):
    player: str | None
    level: str
    pieces: int


class NoExpertPlates(Event): ...


@dataclass(frozen=True)
class RoundTimeChanged(Event):
    player: str | None
    seconds: int


@dataclass(frozen=True)
class BoardsChanged(Event):
    boards: str


@dataclass(frozen=True)
class GemRuleChanged(Event):
    luck: bool


@dataclass(frozen=True)
class BoardChanged(Event):
    player: str
    number: int


@dataclass(frozen=True)
class WhoHasBoard(Event):
    example: str
    number: int


class CannotSeePlate(Event): ...


class PiecesOnPlate(Event): ...


@dataclass(frozen=True)
class RoundIs(Event):
    number: int
    left: int


@dataclass(frozen=True)
class Encouraged(Event):
    boards: str
    example: str


@dataclass(frozen=True)
class InNextRound(Event):
    player: str
    gems: bool  # from before they left
