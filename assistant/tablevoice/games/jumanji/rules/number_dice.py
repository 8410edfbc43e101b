"""What moves the pawns: the eight-sided die, or two six-sided dice."""

from dataclasses import dataclass
from typing import Literal

from tablevoice.rules.engine.chance import DieThrown, Rolled, RollForMe, pick, reports_of, throw_die
from tablevoice.rules.engine.records import Dice
from tablevoice.rules.engine.steps import Command, Event, Offer, Play, offer

NumberDice = Literal["d8", "2d6", "choice"]  # with a choice, a player rolls one six-sided die or both
_SIX = range(1, 7)


@dataclass(frozen=True)
class RolledPair(Command):
    """For a child who cannot add them up yet."""

    tapped_by = "turn"
    number: int
    other: int | None = None


@dataclass(frozen=True)
class RollSoMany(Command):
    tapped_by = "turn"
    dice: int


@dataclass(frozen=True)
class PairLanded(Event):
    number: int
    other: int


@dataclass(frozen=True)
class NotOnTwoDice(Event):
    number: int


def thrown_for_player(kind: NumberDice) -> tuple[Offer, ...]:
    return offer(RollForMe), *([offer(RollSoMany, dice=(1, 2))] if kind == "choice" else [])


def rolls(kind: NumberDice, dice: Dice) -> tuple[Offer, ...]:
    """All the ways in which a player can give the game a number."""
    if dice == "virtual":
        return thrown_for_player(kind)
    spare = tuple(each.unlisted() for each in thrown_for_player(kind))
    if kind == "d8":
        return *reports_of(8), *spare
    lowest = 2 if kind == "2d6" else 1
    too_low = offer(Rolled, number=range(lowest)).refused(lambda rolled: NotOnTwoDice(rolled.number))
    pair = offer(RolledPair, number=_SIX, other=_SIX).unlisted()
    return offer(Rolled, number=range(lowest, 13)), pair, too_low, *spare


def number_from(command: Command, kind: NumberDice, player: str, to_go: int | None = None) -> Play[int]:
    """A plain "roll" with a choice of dice takes one die when that alone can reach the center."""
    match command:
        case Rolled(number):
            return number
        case RolledPair(number, other):
            return number + (other or 0)
        case RollSoMany(dice):
            both = dice == 2
        case _:
            both = kind == "2d6" or (kind == "choice" and to_go not in _SIX)
    if not both:
        return (yield from throw_die(8 if kind == "d8" else 6, player))
    number, other = (yield from pick("die", _SIX)), (yield from pick("die", _SIX))
    yield DieThrown(player, number + other)
    yield PairLanded(number, other)
    return number + other
