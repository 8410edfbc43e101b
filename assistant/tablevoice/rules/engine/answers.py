"""Commands that mean the same in every game."""

from dataclasses import dataclass

from tablevoice.rules.engine.steps import Command, Event, Play, Wait, ask, offer


class Yes(Command): ...


class No(Command): ...


class Nobody(Command): ...


class Skip(Command): ...


class SkipPart(Command):
    """Passes over a stretch of story, or anything else that frightens or bores."""


class NoIdea(Command):
    conversational = harmless = True


@dataclass(frozen=True)
class WhatIsNeeded(Command):
    harmless = True

    player: str | None = None


class Enough(Command):
    """Ends a lesson, or anything else that is not a game."""


@dataclass(frozen=True)
class Choose(Command):
    option: str


class ReadOn(Command):
    """Somebody has finished reading, or doing whatever they were asked to."""


@dataclass(frozen=True)
class Named(Command):
    tapped_by = "named"
    player: str
    second: str | None = None
    third: str | None = None
    fourth: str | None = None

    @property
    def players(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(filter(None, (self.player, self.second, self.third, self.fourth))))


@dataclass(frozen=True)
class Answered(Command):
    """Any words at all. While this is offered, nothing is table talk."""

    button_style = "text box"
    text: str = ""
    sure: bool = True  # a doubtful transcript is not to be spoken back as if it were right


def agrees(question: Event) -> Play[bool]:
    return isinstance((yield from ask(Wait(question, (offer(Yes), offer(No))))).command, Yes)
