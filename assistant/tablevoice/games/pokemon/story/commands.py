"""What is said to a story."""

from dataclasses import dataclass

from tablevoice.rules.engine.steps import Command


@dataclass(frozen=True)
class Choose(Command):
    option: str


class ReadOn(Command): ...
