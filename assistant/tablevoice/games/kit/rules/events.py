"""What the narrator says for a game that is written in YAML, besides that game's own lines."""

from dataclasses import dataclass

from tablevoice.rules.engine.scores import Score
from tablevoice.rules.engine.steps import Event, Result
from tablevoice.rules.engine.timers import TimePart


@dataclass(frozen=True)
class GameLine(Event):
    text: str


@dataclass(frozen=True)
class GameSound(Event):
    sound: str


@dataclass(frozen=True)
class GameChoice(Event):
    text: str
    options: tuple[str, ...]  # none for a yes or a no


@dataclass(frozen=True)
class GameTask(Event):
    text: str


@dataclass(frozen=True)
class GameRoll(Event):
    text: str
    dice: int


@dataclass(frozen=True)
class GameRolled(Event):
    faces: tuple[int, ...]
    total: int
    dice: int


@dataclass(frozen=True)
class GameTimer(Event):
    text: str


class GameTimeUp(Event): ...


@dataclass(frozen=True)
class ListeningForCall(Event):
    text: str  # the line that was said last
    word: str


@dataclass(frozen=True)
class PauseChanged(Event):
    length: tuple[TimePart, ...]


@dataclass(frozen=True)
class CallOverruled(Event):
    player: str

    @property
    def called_first(self) -> str:
        return self.player


@dataclass(frozen=True)
class WasThatYourAnswer(Event):
    player: str | None
    answer: str | None


@dataclass(frozen=True)
class AnswerWas(Event):
    answer: str


@dataclass(frozen=True)
class TicketHeld(Event):
    player: str
    number: int


@dataclass(frozen=True)
class TicketsDealt(Event):
    tickets: tuple[TicketHeld, ...]


@dataclass(frozen=True)
class ReadyWithTickets(Event):
    own: bool


@dataclass(frozen=True)
class ReadYourTicket(Event):
    player: str
    count: int
    first: bool


@dataclass(frozen=True)
class DrawnOrNot(Event):
    card: str
    drawn: bool


@dataclass(frozen=True)
class ReadTwice(Event):
    card: str


@dataclass(frozen=True)
class TicketChecked(Event):
    player: str
    cards: tuple[str, ...]  # those that make the claim good, or none
    missing: int


@dataclass(frozen=True)
class DrawnSoFar(Event):
    count: int
    latest: tuple[str, ...]


@dataclass(frozen=True)
class HowToWin(Event):
    about: str | None
    play_to: int | None
    rounds: int | None
    lowest_wins: bool


@dataclass(frozen=True)
class GameWon(Event):
    winners: tuple[str, ...]
    level: bool
    alone: bool
    scores: tuple[Score, ...]  # none for a game with no points

    @property
    def outcome(self) -> tuple[str, ...] | None:
        return self.winners or None


@dataclass(frozen=True)
class KitResult(Result):
    scores: dict[str, int]
