"""What Trainers say in a contest."""

from dataclasses import dataclass

from tablevoice.rules.engine.steps import Command


@dataclass(frozen=True)
class UsePower(Command):
    tapped_by = "turn"
    target_slots = ("target",)
    power: str
    pokemon: str | None = None
    target: str | None = None


@dataclass(frozen=True)
class UseAndRoll(Command):
    """The power and its roll in one breath."""

    power: str
    number: int


@dataclass(frozen=True)
class ChoosePokemon(Command):
    tapped_by = "turn"
    pokemon: str


class SomebodyElse(Command): ...
