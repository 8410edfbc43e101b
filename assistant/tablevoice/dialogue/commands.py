"""The commands that work at any moment of any game."""

from tablevoice.rules.engine.answers import Skip
from tablevoice.rules.engine.steps import Command, offer


class Repeat(Command):
    tapped_by = "anyone"


class Help(Command):
    tapped_by = "anyone"


class Undo(Command): ...


class Redo(Command): ...


class Pause(Command):
    tapped_by = "anyone"


class GoOn(Command):
    tapped_by = "anyone"


class WhoseTurn(Command):
    tapped_by = "anyone"


class AskScore(Command):
    tapped_by = "anyone"


class TimeLeft(Command):
    tapped_by = "anyone"


class Slower(Command): ...


class Faster(Command): ...


class Louder(Command): ...


class Quieter(Command): ...


class TalkLess(Command): ...


class TalkMore(Command): ...


class ChangeVoice(Command): ...


class Stop(Command): ...


class StopListening(Command): ...


class StartListening(Command):
    button_style = "large"


ALWAYS = tuple(
    offer(kind).unlisted()
    for kind in (
        *(Repeat, Help, Undo, Redo, Pause, GoOn, Skip, WhoseTurn, AskScore, TimeLeft),
        *(Slower, Faster, Louder, Quieter, TalkLess, TalkMore, ChangeVoice, Stop),
    )
)
