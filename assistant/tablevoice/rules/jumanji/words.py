"""What players say in Jumanji, and what happens."""

from dataclasses import dataclass

from tablevoice.rules.engine.steps import Command, Event, Result

CALL = "jumanji"


@dataclass(frozen=True)
class Landed(Command):
    space: str


@dataclass(frozen=True)
class Rescued(Command): ...


@dataclass(frozen=True)
class Failed(Command): ...


@dataclass(frozen=True)
class Block(Command):
    player: str


@dataclass(frozen=True)
class AtStart(Command): ...


@dataclass(frozen=True)
class AtCenter(Command):
    player: str | None = None
    second: str | None = None


@dataclass(frozen=True)
class JumanjiBegan(Event):
    players: tuple[str, ...]
    hourglass_wild: bool


@dataclass(frozen=True)
class RollAndMove(Event):
    player: str


@dataclass(frozen=True)
class MovePawn(Event):
    player: str
    spaces: int


@dataclass(frozen=True)
class WhereLanded(Event):
    player: str


@dataclass(frozen=True)
class DangerDrawn(Event):
    space: str
    riddle: str
    symbol: str
    number: int


@dataclass(frozen=True)
class RollToRescue(Event):
    rescuers: tuple[str, ...]
    symbol: str
    hourglass_wild: bool
    everyone: bool


@dataclass(frozen=True)
class HowDidItGo(Event):
    symbol: str


@dataclass(frozen=True)
class Advanced(Event):
    players: tuple[str, ...]
    spaces: int


@dataclass(frozen=True)
class HeldByRhino(Event):
    player: str


@dataclass(frozen=True)
class Retreated(Event):
    player: str
    spaces: int
    rhino_follows: bool


@dataclass(frozen=True)
class RescueEnded(Event):
    saved: bool


@dataclass(frozen=True)
class GridGrew(Event):
    cards: int
    free: int


@dataclass(frozen=True)
class Sinking(Event):
    player: str


@dataclass(frozen=True)
class RollFiveOrEight(Event):
    roller: str
    player: str


@dataclass(frozen=True)
class AskToRoll(Event):
    roller: str
    player: str


@dataclass(frozen=True)
class SinkingRoll(Event):
    number: int
    player: str
    freed: bool
    rhino_follows: bool


@dataclass(frozen=True)
class BackAtStart(Event):
    player: str


@dataclass(frozen=True)
class WhomToBlock(Event):
    player: str
    players: tuple[str, ...]


@dataclass(frozen=True)
class RhinoPlaced(Event):
    player: str | None


@dataclass(frozen=True)
class RollPastRhino(Event):
    player: str


@dataclass(frozen=True)
class RhinoRoll(Event):
    player: str
    number: int
    freed: bool


@dataclass(frozen=True)
class WhichSpace(Event):
    player: str


@dataclass(frozen=True)
class NotYet(Event): ...


@dataclass(frozen=True)
class WhoIsAtCenter(Event):
    called: bool


@dataclass(frozen=True)
class NobodyAtCenter(Event): ...


@dataclass(frozen=True)
class ShoutToWin(Event):
    players: tuple[str, ...]
    several: bool


@dataclass(frozen=True)
class Escaped(Event):
    player: str


@dataclass(frozen=True)
class JungleWon(Event): ...


@dataclass(frozen=True)
class GridStanding(Event):
    cards: int
    free: int


@dataclass(frozen=True)
class JumanjiResult(Result):
    grid: int
