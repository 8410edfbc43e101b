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


class MoreHelp(Event): ...


@dataclass(frozen=True)
class DidYouSay(Event):
    phrase: str


@dataclass(frozen=True)
class IsIt(Event):
    phrase: str
    intent: str


class LetsTryYesOrNo(Event): ...


class SayItAgain(Event): ...


@dataclass(frozen=True)
class Undone(Event):
    phrase: str  # empty for a free answer, which is never spoken back


@dataclass(frozen=True)
class Redone(Event):
    phrase: str


class NothingToUndo(Event): ...


class NothingToRedo(Event): ...


@dataclass(frozen=True)
class Corrected(Event):
    wrong: str
    right: str


class NotCorrected(Event): ...


@dataclass(frozen=True)
class Paused(Event):
    timer: bool


class StillPaused(Event): ...


class Unpaused(Event): ...


class Resumed(Event): ...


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


class TimeUp(Event): ...


@dataclass(frozen=True)
class MannerChanged(Event):
    change: str
    at_limit: bool


class ReallyStop(Event): ...


@dataclass(frozen=True)
class Stopped(Event):
    saved: bool


class MicrophoneClosed(Event): ...


class MicrophoneOpened(Event): ...


class GameNotSaved(Event): ...


class ResultNotKept(Event): ...


class SettingsNotKept(Event): ...


@dataclass(frozen=True)
class DoYouMean(Event):
    phrase: str


@dataclass(frozen=True)
class AreYouSure(Event):
    intent: str


class Nudge(Event): ...


class CannotDoThat(Event): ...


class CannotAnswer(Event): ...


class Attending(Event): ...


class Pleased(Event): ...


@dataclass(frozen=True)
class NumberRefused(Event):
    number: int
    lowest: int
    highest: int
    gaps: bool  # not every number between those is allowed


class NarratorChose(Event): ...


class OnlyYouKnow(Event): ...


class OrLetMeChoose(Event): ...


class JustOne(Event): ...


@dataclass(frozen=True)
class ThrowAgain(Event):
    coin: bool


class Sympathy(Event): ...


@dataclass(frozen=True)
class Abilities(Event):
    playing: bool


class Comforted(Event): ...


class PartSkipped(Event): ...


@dataclass(frozen=True)
class GentleNow(Event):
    gentle: bool


@dataclass(frozen=True)
class NoStoryteller(Event):
    why: str  # missing, slow or broken


class WakeWordTip(Event): ...
