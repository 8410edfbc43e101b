"""The format of a game. It is data only: nothing in it is ever run."""

import re
from collections.abc import Iterator
from functools import cached_property
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from tablevoice.rules.engine.cards import Cards
from tablevoice.rules.engine.records import (
    AnyCase,
    Name,
    Names,
    OneOrMore,
    Setup,
    Text,
    Texts,
    WrittenRecord,
    as_key,
    numbers_named,
)

MOST_PLAYERS, MOST_STEPS, MOST_DECKS, MOST_ROUNDS = 8, 200, 10, 500
_LONGEST_SECONDS = 3 * 3600
_UNITS = {"h": 3600, "m": 60, "s": 1}
# Each kind of step, and the other keys that may go with it. So may `if` and `each`.
STEP_KEYS = {
    "draw": {"say", "empty"},
    "say": set(),
    "sound": set(),
    "deal": {"size"},
    "roll": {"results"},
    "timer": {"win", "lose"},
    "call": {"within", "win", "lose"},
    "ask": {"answer", "win", "lose"},
    "claim": {"win", "lose"},
    "choose": {"options", "yes", "no"},
    "do": set(),
    "score": set(),
    "remember": set(),
    "forget": set(),
    "wins": set(),
    "end": set(),
    "if": {"then", "else"},
}
PARTS = "start", "round", "turn"
Place = tuple[str | int, ...]


def _seconds_in(written: Any) -> Any:
    """`10`, `10 seconds`, `1.5 minutes`, `2 min 30 s` and `2:30`."""
    text = re.sub(r"^([0-9]+):([0-5][0-9])$", r"\1m\2s", str(written).casefold().strip())
    part = (
        r"([0-9]{1,5}(?:[.,][0-9]+)?) ?(?:(h)(?:ours?|rs?)?|(m)(?:inutes?|ins?)?|s(?:econds?|ecs?)?)?(?:,? and |,? ?)"
    )
    parts = [re.fullmatch(part, each) for each in re.findall(r"[0-9][0-9.,]*[^0-9]*|[^0-9]+", text)]
    seconds = round(sum(float(x[1].replace(",", ".")) * _UNITS[x[2] or x[3] or "s"] for x in parts if x))
    if not all(parts) or not 1 <= seconds <= _LONGEST_SECONDS:
        raise ValueError(f"{written!r} is no time from 1 second to 3 hours: write it as 10 seconds, or 1.5 minutes")
    return seconds


def _seats_in(written: Any) -> Any:
    try:
        return numbers_named(written, range(1, MOST_PLAYERS + 1))
    except ValueError as wrong:
        raise ValueError(f"a game is for 1 to {MOST_PLAYERS} players: write `players: 2-4`, not {written!r}") from wrong


def _dice_in(written: Any) -> Any:
    """`2d6`, `d20`, or `3` for three of six sides."""
    dice = re.fullmatch(r"([1-9]|10)? ?(?:d ?([2-9]|[1-9][0-9]|100)|dice|die)?", str(written).casefold().strip())
    if not dice:
        raise ValueError(f"write the dice as 2d6 or d20, with up to 10 dice of up to 100 sides, not {written!r}")
    return f"{dice[1] or 1}d{dice[2] or 6}"


def _points_in(written: Any) -> Any:
    points = re.fullmatch(r"([-+−–]?) ?([0-9]{1,5}|\{number\})(?: points?)?", str(written).casefold().strip())
    if not points:
        raise ValueError(f'`score` takes a whole number such as 1 or -2, or "{{number}}" for a roll, not {written!r}')
    return f"{'' if points[1] in ('', '+') else '-'}{points[2]}"


Seconds = Annotated[int, BeforeValidator(_seconds_in)]
Steps = Annotated[tuple["Step", ...], OneOrMore]


class Option(WrittenRecord):
    words: Names = Field(min_length=1, max_length=10)
    then: Steps = ()

    @model_validator(mode="before")
    @classmethod
    def _just_words(cls, written: Any) -> Any:
        return {"words": written} if isinstance(written, str) else written


class Step(WrittenRecord):
    say: Texts = ()
    sound: Name | None = None
    draw: Name | None = None
    deal: Name | None = None
    roll: Text | None = None
    timer: Seconds | None = None
    call: Name | None = None
    ask: Text | None = None
    claim: Annotated[Literal["line", "full"], AnyCase] | None = None
    choose: Text | None = None
    do: Text | None = None
    score: Annotated[str, BeforeValidator(_points_in)] | None = None
    remember: Names = ()
    forget: Names = ()
    wins: Text | None = None
    end: Text | None = None
    if_: Names = Field(default=(), alias="if")
    then: Steps = ()
    else_: Steps = Field(default=(), alias="else")
    each: bool = False
    empty: Steps = ()
    size: int = Field(default=3, ge=2, le=5)
    results: dict[Name, Steps] = Field(default_factory=dict)
    within: Seconds | None = None
    answer: Texts = ()
    options: tuple[Option, ...] = Field(default=(), max_length=3)
    yes: Steps = ()
    no: Steps = ()
    win: Steps = ()
    lose: Steps = ()

    @model_validator(mode="before")
    @classmethod
    def _just_a_line(cls, written: Any) -> Any:
        return {"say": written} if isinstance(written, str) else written

    @cached_property
    def kind(self) -> str:
        return next(kind for kind in STEP_KEYS if kind in self._given)

    @model_validator(mode="after")
    def _does_one_thing(self) -> Self:
        if not self._given & STEP_KEYS.keys() or self._given <= {"if", "each"}:
            raise ValueError(f"this step does nothing: give it one of {', '.join(list(STEP_KEYS)[:-1])} or then")
        stray = self._given - STEP_KEYS[self.kind] - {self.kind, "if", "each"}
        if others := stray & STEP_KEYS.keys():
            raise ValueError(
                f"{' and '.join(sorted({self.kind, *others}))} are steps of their own: start each with a dash"
            )
        if stray:
            raise ValueError(f"{' and '.join(sorted(stray))} cannot go with {self.kind}")
        if self.choose and (bool(self.options) == bool(self.yes or self.no) or len(self.options) == 1):
            raise ValueError("a choice needs either two or three `options`, or `yes` and `no`")
        return self

    def texts(self) -> Iterator[tuple[Place, str]]:
        yield from (((key, index), text) for key in ("say", "answer") for index, text in enumerate(getattr(self, key)))
        told = "roll", "ask", "choose", "do", "score", "wins", "end"
        yield from (((key,), text) for key in told if (text := getattr(self, key)))

    def branches(self) -> dict[Place, tuple["Step", ...]]:
        keys = "then", "else_", "empty", "yes", "no", "win", "lose"
        ways: dict[Place, tuple[Step, ...]] = {(key.rstrip("_"),): getattr(self, key) for key in keys}
        ways |= {("results", totals): steps for totals, steps in self.results.items()}
        return ways | {("options", index, "then"): each.then for index, each in enumerate(self.options)}


class GameFile(WrittenRecord):
    version: int = 1
    title: Name
    also: Names = Field(default=(), max_length=10)
    about: Text | None = None
    picture: Annotated[Name, AnyCase] | None = None
    players: Annotated[tuple[int, ...], BeforeValidator(_seats_in)] = Field(tuple(range(1, 7)), min_length=1)
    decks: dict[Name, Cards] = Field(default_factory=dict, max_length=MOST_DECKS)
    dice: Annotated[str, BeforeValidator(_dice_in)] = "1d6"
    rounds: int | None = Field(default=None, ge=1, le=MOST_ROUNDS)
    play_to: int | None = Field(default=None, ge=1, le=99_999)
    lowest_wins: bool = False
    lesson: Annotated[tuple[Text, ...], OneOrMore] = Field(default=(), max_length=10)
    start: Steps = ()
    round: Steps = ()
    turn: Steps = ()

    @model_validator(mode="after")
    def _is_within_limits(self) -> Self:
        if len(self.steps) > MOST_STEPS:
            raise ValueError(f"a game has {MOST_STEPS} steps at most: put long lists of words into a deck")
        return self

    @cached_property
    def steps(self) -> dict[Place, Step]:
        """Every step, however deep, by its place in the file."""

        def under(place: Place, steps: tuple[Step, ...]) -> Iterator[tuple[Place, Step]]:
            for index, step in enumerate(steps):
                yield (*place, index), step
                for way, inner in step.branches().items():
                    yield from under((*place, index, *way), inner)

        return {place: step for part in PARTS for place, step in under((part,), getattr(self, part))}

    def uses(self, kind: str) -> list[Step]:
        return [step for step in self.steps.values() if step.kind == kind]

    @property
    def deck_names(self) -> tuple[str, ...]:
        """Those that its steps use, in the order in which they first do."""
        return tuple(dict.fromkeys(as_key(name) for step in self.steps.values() if (name := step.draw or step.deal)))

    @property
    def dice_and_sides(self) -> tuple[int, int]:
        count, _, sides = self.dice.partition("d")
        return int(count), int(sides)

    @property
    def totals(self) -> range:
        count, sides = self.dice_and_sides
        return range(count, count * sides + 1)


class KitSetup(Setup):
    """A saved game holds its own copy of the rules and of the cards."""

    written: GameFile
    decks: tuple[tuple[str, Cards], ...] = ()  # those from files of their own, by name
