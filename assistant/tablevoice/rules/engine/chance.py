"""Dice, coins, decks and bags. A real die is reported by a player; a virtual one is drawn."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Generic

from tablevoice.rules.engine.records import Dice
from tablevoice.rules.engine.steps import Ask, Chance, Command, Event, Offer, Play, T, Wait, ask, offer

COIN_SIDES = ("yellow", "red")
_HIGHEST_MISTAKE = 12  # numbers up to this are corrected; higher ones are table talk


@dataclass(frozen=True)
class Rolled(Command):
    number: int


class RollForMe(Command):
    button_style = "large"
    pressable = True


@dataclass(frozen=True)
class Flipped(Command):
    side: str


class FlipForMe(Command):
    button_style = "large"
    pressable = True


@dataclass(frozen=True)
class DieThrown(Event):
    player: str | None
    number: int | None = None


@dataclass(frozen=True)
class CoinThrown(Event):
    player: str | None
    side: str | None = None


@dataclass(frozen=True)
class NotOnDie(Event):
    number: int
    sides: int


def pick(stream: str, options: Sequence[T]) -> Play[T]:
    index: int = yield Chance(stream, len(options))
    return options[index]


def throw_die(sides: int, player: str | None) -> Play[int]:
    number = yield from pick("die", range(1, sides + 1))
    yield DieThrown(player, number)
    return number


def reports_of(sides: int) -> tuple[Offer, ...]:
    """The numbers on a real die, and those that it cannot have shown."""
    impossible = offer(Rolled, number=(0, *range(sides + 1, _HIGHEST_MISTAKE + 1)))
    return offer(Rolled, number=range(1, sides + 1)), impossible.refused(lambda rolled: NotOnDie(rolled.number, sides))


def asking_for_roll(wait: Wait, sides: int) -> Wait:
    return replace(wait, offers=(*reports_of(sides), offer(RollForMe).unlisted(), *wait.offers))


def roll(wait: Wait, sides: int, dice: Dice, ask: Ask = ask) -> Play[int]:
    """Whatever else `wait` offers must have a reply, or be taken by `ask`."""
    if dice == "table":
        move = yield from ask(asking_for_roll(wait, sides))
        if isinstance(move.command, Rolled):
            return move.command.number
    return (yield from throw_die(sides, wait.turn))


def flip(wait: Wait, dice: Dice) -> Play[str]:
    if dice == "table":
        offers = offer(Flipped, side=COIN_SIDES), offer(FlipForMe).unlisted()
        move = yield from ask(replace(wait, offers=offers + wait.offers))
        if isinstance(move.command, Flipped):
            return move.command.side
    side = yield from pick("coin", COIN_SIDES)
    yield CoinThrown(wait.turn, side)
    return side


@dataclass
class Bag(Generic[T]):
    """Things drawn blind, without replacement."""

    stream: str
    contents: list[T]

    def draw(self) -> Play[T]:
        index: int = yield Chance(self.stream, len(self.contents))
        return self.contents.pop(index)


@dataclass
class Deck(Bag[T]):
    """A bag that is refilled from its discards. Drawing blind is the same as shuffling first."""

    discards: list[T] = field(default_factory=list)

    def draw(self) -> Play[T]:
        if not self.contents:
            self.contents, self.discards = self.discards, []
        return (yield from super().draw())
