"""What happens in a game of Jumanji."""

from dataclasses import dataclass

from tablevoice.rules.engine.steps import Event, Result


@dataclass(frozen=True)
class JumanjiBegan(Event):
    players: tuple[str, ...]
    virtual_board: bool
    virtual_dice: bool  # everyone's


@dataclass(frozen=True)
class PawnPlaced(Event):
    player: str
    back: bool
    space: int | None  # None on the family's own board


@dataclass(frozen=True)
class DiceHeld(Event):
    players: tuple[str, ...]
    everyone: bool


class HourglassTamed(Event): ...


@dataclass(frozen=True)
class TurnToRoll(Event):
    player: str
    dice: str
    choice: bool  # of one die or two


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
class DangerAhead(Event):
    space: str
    reported: bool  # a player named the space, so the narrator says it back


class StillInJungle(Event): ...


@dataclass(frozen=True)
class DangerDrawn(Event):
    space: str
    riddle: str
    symbol: str
    number: int
    dire: bool  # the grid is nearly full


@dataclass(frozen=True)
class Crew(Event):
    players: tuple[str, ...]
    size: int
    all_but: str | None


@dataclass(frozen=True)
class Target(Event):
    symbol: str | None
    hourglass_wild: bool


@dataclass(frozen=True)
class RollToRescue(Event):
    rescuers: tuple[str, ...]
    symbol: str | None
    crew: Crew
    target: Target
    dice: str  # "virtual" only if all of them are


@dataclass(frozen=True)
class HowDidItGo(Event):
    players: tuple[str, ...]  # none when all the dice are real
    time_up: bool


@dataclass(frozen=True)
class Advanced(Event):
    players: tuple[str, ...]
    spaces: int | None


@dataclass(frozen=True)
class HeldByRhino(Event):
    player: str


@dataclass(frozen=True)
class Retreated(Event):
    player: str
    spaces: int | None
    rhino_follows: bool


@dataclass(frozen=True)
class RescueEnded(Event):
    saved: bool
    out_of_time: bool  # with virtual dice, so that nobody has said so yet


class ListenOn(Event): ...


@dataclass(frozen=True)
class GridGrew(Event):
    cards: int
    free: int


@dataclass(frozen=True)
class Sinking(Event):
    player: str
    reported: bool


@dataclass(frozen=True)
class RollFiveOrEight(Event):
    roller: str
    player: str
    dice: str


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


class RhinoSentHome(Event): ...


class NobodyToBlock(Event): ...


@dataclass(frozen=True)
class RollPastRhino(Event):
    player: str
    dice: str


@dataclass(frozen=True)
class RhinoRoll(Event):
    player: str
    number: int
    freed: bool


@dataclass(frozen=True)
class WhichSpace(Event):
    player: str


class NotYet(Event): ...


@dataclass(frozen=True)
class WhoIsAtCenter(Event):
    called: bool


class NobodyAtCenter(Event): ...


@dataclass(frozen=True)
class RaceToCall(Event):
    players: tuple[str, ...]


@dataclass(frozen=True)
class ShoutToWin(Event):
    players: tuple[str, ...]
    several: bool


@dataclass(frozen=True)
class Escaped(Event):
    player: str

    @property
    def called_first(self) -> str:
        return self.player

    @property
    def outcome(self) -> tuple[str, ...]:
        return (self.player,)


class JungleWon(Event):
    @property
    def outcome(self) -> tuple[str, ...]:
        return ()


@dataclass(frozen=True)
class GridStanding(Event):
    cards: int
    free: int


@dataclass(frozen=True)
class JumanjiResult(Result):
    grid: int
