"""The words that always work, and the host's own remarks."""

from dataclasses import dataclass

from tablevoice.rules.engine.answers import Skip
from tablevoice.rules.engine.steps import Command, Event, offer


@dataclass(frozen=True)
class Repeat(Command): ...


@dataclass(frozen=True)
class Help(Command): ...


@dataclass(frozen=True)
class Undo(Command): ...


@dataclass(frozen=True)
class Redo(Command): ...


@dataclass(frozen=True)
class Pause(Command): ...


@dataclass(frozen=True)
class GoOn(Command): ...


@dataclass(frozen=True)
class WhoseTurn(Command): ...


@dataclass(frozen=True)
class AskScore(Command): ...


@dataclass(frozen=True)
class TimeLeft(Command): ...


@dataclass(frozen=True)
class Slower(Command): ...


@dataclass(frozen=True)
class Faster(Command): ...


@dataclass(frozen=True)
class Louder(Command): ...


@dataclass(frozen=True)
class Quieter(Command): ...


@dataclass(frozen=True)
class TalkLess(Command): ...


@dataclass(frozen=True)
class TalkMore(Command): ...


@dataclass(frozen=True)
class ChangeVoice(Command): ...


@dataclass(frozen=True)
class Stop(Command): ...


@dataclass(frozen=True)
class StopListening(Command): ...


@dataclass(frozen=True)
class StartListening(Command): ...


ALWAYS = tuple(
    offer(kind).unlisted()
    for kind in (
        *(Repeat, Help, Undo, Redo, Pause, GoOn, Skip, WhoseTurn, AskScore, TimeLeft),
        *(Slower, Faster, Louder, Quieter, TalkLess, TalkMore, ChangeVoice, Stop),
    )
)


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
