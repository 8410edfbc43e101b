"""The commands that work at any moment of any game."""

from tablevoice.rules.engine.answers import Skip, SkipPart
from tablevoice.rules.engine.steps import Command, offer


class Repeat(Command):
    harmless = True
    tapped_by = "anyone"


class Help(Command):
    harmless = True
    tapped_by = "anyone"


class Undo(Command): ...


class Redo(Command): ...


class Pause(Command):
    harmless = urgent = True
    tapped_by = "anyone"


class GoOn(Command):
    tapped_by = "anyone"


class WhoseTurn(Command):
    harmless = True
    tapped_by = "anyone"


class AskScore(Command):
    harmless = True
    tapped_by = "anyone"


class TimeLeft(Command):
    harmless = True
    tapped_by = "anyone"


class Slower(Command):
    harmless = True


class Faster(Command):
    harmless = True


class Louder(Command):
    harmless = True


class Quieter(Command):
    harmless = True


class TalkLess(Command):
    harmless = True


class TalkMore(Command):
    harmless = True


class ChangeVoice(Command): ...


class UseStoryteller(Command):
    button_style = "none"


class UseUsualVoice(Command):
    button_style = "none"


class Stop(Command):
    harmless = urgent = True


class StopListening(Command): ...


class StartListening(Command):
    button_style = "large"


class Upset(Command):
    """A child is frightened, or pleads for it to stop."""

    harmless = urgent = True
    tapped_by = "anyone"


class Gentler(Command): ...


class AllSounds(Command): ...


class YouChoose(Command):
    conversational = True


class Both(Command):
    conversational = True


class SameAgain(Command):
    conversational = True


class DieFell(Command):
    conversational = True


class Grumble(Command):
    conversational = True


class WhatCanYouDo(Command):
    conversational = True


class WhereWereWe(Command):
    conversational = True


ALWAYS = tuple(
    offer(kind).unlisted()
    for kind in (
        *(Repeat, Help, Undo, Redo, Pause, GoOn, Skip, WhoseTurn, AskScore, TimeLeft),
        *(Slower, Faster, Louder, Quieter, TalkLess, TalkMore, ChangeVoice, Stop, Upset, SkipPart),
    )
)
