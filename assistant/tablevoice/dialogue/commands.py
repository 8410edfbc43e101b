"""The commands that work at any moment of any game."""

from dataclasses import dataclass

from tablevoice.rules.engine.answers import Skip
from tablevoice.rules.engine.steps import Command, offer


@dataclass(frozen=True)
class Repeat(Command):
    tapped_by = "anyone"


@dataclass(frozen=True)
class Help(Command):
    tapped_by = "anyone"


@dataclass(frozen=True)
class Undo(Command): ...


@dataclass(frozen=True)
class Redo(Command): ...


@dataclass(frozen=True)
class Pause(Command):
    tapped_by = "anyone"


@dataclass(frozen=True)
class GoOn(Command):
    tapped_by = "anyone"


@dataclass(frozen=True)
class WhoseTurn(Command):
    tapped_by = "anyone"


@dataclass(frozen=True)
class AskScore(Command):
    tapped_by = "anyone"


@dataclass(frozen=True)
class TimeLeft(Command):
    tapped_by = "anyone"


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
class StartListening(Command):
    button_style = "large"


ALWAYS = tuple(
    offer(kind).unlisted()
    for kind in (
        *(Repeat, Help, Undo, Redo, Pause, GoOn, Skip, WhoseTurn, AskScore, TimeLeft),
        *(Slower, Faster, Louder, Quieter, TalkLess, TalkMore, ChangeVoice, Stop),
    )
)
