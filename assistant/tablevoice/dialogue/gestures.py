"""What a player does on the page that is no move and no command."""

from dataclasses import dataclass

from tablevoice.rules.engine.steps import Event


@dataclass(frozen=True)
class ButtonExplained(Event):
    words: str


@dataclass(frozen=True)
class Explain:
    """A child wants to hear what a button does, without pressing it."""

    words: str


@dataclass(frozen=True)
class StillTyping:
    """The time for an answer begins again."""


Gesture = Explain | StillTyping
