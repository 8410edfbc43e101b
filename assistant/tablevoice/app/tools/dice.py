"""Dice of any kind, some of which can be kept while the rest are rolled again, and a coin."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from tablevoice.app.tools.tool import Known, Tool, ToolCommand
from tablevoice.dialogue.events import NumberRefused
from tablevoice.rules.engine.chance import COIN_SIDES, CoinThrown, DieThrown, pick
from tablevoice.rules.engine.steps import Command, Event, Move, Offer, Play, offer

MOST_DICE = 20
SIDES = range(2, 10_000)
_SINGLES = "face", "face2", "face3", "face4", "face5"
_HIGHEST_FACE_LISTENED_FOR = 12  # whether it is showing or not, so that one is not taken for another


@dataclass(frozen=True)
class RollDice(ToolCommand):
    other_slots = ("sides",)

    number: int = 1
    sides: int = 6
    bonus: int | None = None
    penalty: int | None = None


@dataclass(frozen=True)
class PickedDice(ToolCommand):
    """Some of the dice that are showing, as in "the two sixes and the five"."""

    face: int | None = None
    face2: int | None = None
    face3: int | None = None
    face4: int | None = None
    face5: int | None = None
    every: int | None = None
    also: int | None = None  # a second face, of which every die is meant
    count: int | None = None  # of `every`, if not all


class KeepDice(PickedDice): ...


class KeepAndRoll(PickedDice): ...


class RerollDice(PickedDice): ...


class RollTheRest(ToolCommand): ...


class RollAllAgain(ToolCommand): ...


@dataclass(frozen=True)
class HoldDie(ToolCommand):
    """A tap on a die keeps it, and another lets it go."""

    place: int


class FlipCoin(ToolCommand): ...


@dataclass(frozen=True)
class DiceShow(Event):
    faces: tuple[int, ...]
    total: int
    count: int
    bonus: int | None = None
    penalty: int | None = None
    kept: tuple[int, ...] = ()
    rolled: tuple[int, ...] = ()  # the others


@dataclass(frozen=True)
class DiceKept(Event):
    kept: tuple[int, ...]


@dataclass(frozen=True)
class NotShowing(Event):
    faces: tuple[int, ...]


class AllDiceKept(Event): ...


@dataclass(frozen=True)
class CoinShows(Event):
    side: str


@dataclass
class Dice(Tool):
    commands = (RollDice, KeepDice, KeepAndRoll, RerollDice, RollTheRest, RollAllAgain, HoldDie, FlipCoin)

    last: RollDice = field(default_factory=RollDice)
    faces: list[int] = field(default_factory=list)
    kept: set[int] = field(default_factory=set)  # places among the faces
    _keeping: bool = False  # some have been kept since the last roll, so "keep" adds to those

    def offers(self, known: Known) -> Iterator[Offer]:
        yield offer(RollDice, number=range(1, 7), sides=(4, 6, 8, 10, 12, 20)).tapped_only()
        modifiers = range(1, 1000)
        yield offer(
            RollDice, number=range(1, 101), sides=range(10_000), bonus=modifiers, penalty=modifiers
        ).spoken_only()
        yield offer(FlipCoin)
        if self.faces:
            yield offer(RollAllAgain)
        if self.faces[1:]:
            faces = sorted({*self.faces, *range(1, min(self.last.sides, _HIGHEST_FACE_LISTENED_FOR) + 1)})
            slots = dict.fromkeys((*_SINGLES, "every", "also"), faces) | {"count": list(range(2, len(self.faces) + 1))}
            yield from (offer(kind, **slots).spoken_only() for kind in (KeepDice, KeepAndRoll, RerollDice))
            yield offer(RollTheRest)
            yield offer(HoldDie, place=range(1, len(self.faces) + 1))

    def _places(self, picked: PickedDice) -> set[int] | None:
        """None unless all of them are showing. Dice that are kept already are the last to be picked."""
        wanted = [face for slot in _SINGLES if (face := getattr(picked, slot))]
        for face, count in ((picked.every, picked.count), (picked.also, None)):
            wanted += [face] * (count or self.faces.count(face) or 1) if face else []
        free = sorted(range(len(self.faces)), key=lambda place: place in self.kept)
        places = set[int]()
        for face in wanted:
            places |= set([place for place in free if self.faces[place] == face and place not in places][:1])
        return places if wanted and len(places) == len(wanted) else None

    def answer(self, command: Command, now: float) -> Event | None:
        match command:
            case RollDice(number) if number > MOST_DICE:
                return NumberRefused(number, 1, MOST_DICE, gaps=False)
            case RollDice(_, sides) if sides not in SIDES:
                return NumberRefused(sides, SIDES[0], SIDES[-1], gaps=False)
            case PickedDice() if not self._places(command):
                return NotShowing(tuple(self.faces))
            case RollTheRest() if len(self.kept) == len(self.faces):
                return AllDiceKept()
        return None

    def use(self, move: Move) -> Play[None]:
        match command := move.command:
            case FlipCoin():
                yield CoinThrown(None)
                yield CoinShows((yield from pick("coin", COIN_SIDES)))
                return
            case RollDice():
                self.last, self.faces, self.kept = command, [0] * command.number, set()
            case RollAllAgain():
                self.kept = set()
            case HoldDie(place):
                self.kept ^= {place - 1}
            case RerollDice():
                self.kept = set(range(len(self.faces))) - (self._places(command) or set())
            case PickedDice():
                self.kept = self.kept if self._keeping else set()
                self.kept |= self._places(command) or set()
        self._keeping = isinstance(command, KeepDice | HoldDie)
        yield from [DiceKept(self._showing(kept=True))] if self._keeping else self._roll()

    def _showing(self, *, kept: bool) -> tuple[int, ...]:
        return tuple(face for place, face in enumerate(self.faces) if (place in self.kept) == kept)

    def _roll(self) -> Play[None]:
        if len(self.kept) == len(self.faces):
            yield AllDiceKept()
            return
        yield DieThrown(None)
        for place in (each for each in range(len(self.faces)) if each not in self.kept):
            self.faces[place] = yield from pick("die", range(1, self.last.sides + 1))
        bonus, penalty = self.last.bonus, self.last.penalty
        total, kept = sum(self.faces) + (bonus or 0) - (penalty or 0), self._showing(kept=True)
        yield DiceShow(tuple(self.faces), total, len(self.faces), bonus, penalty, kept, self._showing(kept=False))
