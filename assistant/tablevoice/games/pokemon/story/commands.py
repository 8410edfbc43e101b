"""What is said to a story."""

from dataclasses import dataclass

from tablevoice.rules.engine.steps import Command


@dataclass(frozen=True)
class Suggest(Command):
    """One of the ideas that the author has foreseen."""

    by_topic = True

    idea: str


class Disagree(Command): ...


class ListStories(Command):
    harmless = True
