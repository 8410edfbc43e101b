"""What the session says for itself, whatever is being played."""

from dataclasses import dataclass

from tablevoice.rules.engine.steps import Event


@dataclass(frozen=True)
class CanSay(Event):
    phrases: tuple[str, ...]


@dataclass(frozen=True)
class CanSayNumber(Event):
    lowest: int
    highest: int


@dataclass(frozen=True)
class CanAlwaysSay(Event):
    about: str  # the intent that this page of help begins with


@dataclass(frozen=True)
class MoreHelp(Event): ...


@dataclass(frozen=True)
class DidYouSay(Event):
    phrase: str


@dataclass(frozen=True)
class IsIt(Event):
    phrase: str
    intent: str


@dataclass(frozen=True)
class LetsTryYesOrNo(Event): ...


@dataclass(frozen=True)
class SayItAgain(Event): ...


@dataclass(frozen=True)
class Undone(Event):
    phrase: str  # empty for a free answer, which is never spoken back


@dataclass(frozen=True)
class Redone(Event):
    phrase: str


@dataclass(frozen=True)
class NothingToUndo(Event): ...


@dataclass(frozen=True)
class NothingToRedo(Event): ...


@dataclass(frozen=True)
class Corrected(Event):
    wrong: str
    right: str


@dataclass(frozen=True)
class NotCorrected(Event): ...


@dataclass(frozen=True)
class Paused(Event):
    timer: bool


@dataclass(frozen=True)
class StillPaused(Event): ...


@dataclass(frozen=True)
class Unpaused(Event): ...


@dataclass(frozen=True)
class Resumed(Event): ...


@dataclass(frozen=True)
class NothingToSkip(Event): ...


@dataclass(frozen=True)
class TurnIs(Event):
    player: str | None


@dataclass(frozen=True)
class SecondsLeft(Event):
    seconds: int | None


@dataclass(frozen=True)
class TimeWarning(Event):
    seconds: int


@dataclass(frozen=True)
class TimeUp(Event): ...


@dataclass(frozen=True)
class MannerChanged(Event):
    change: str
    at_limit: bool


@dataclass(frozen=True)
class ReallyStop(Event): ...


@dataclass(frozen=True)
class Stopped(Event):
    saved: bool


@dataclass(frozen=True)
class MicrophoneClosed(Event): ...


@dataclass(frozen=True)
class MicrophoneOpened(Event): ...


@dataclass(frozen=True)
class GameNotSaved(Event): ...


@dataclass(frozen=True)
class ResultNotKept(Event): ...


@dataclass(frozen=True)
class SettingsNotKept(Event): ...
