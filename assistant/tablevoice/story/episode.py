"""The episode format (docs/episodes.md). It is data only: nothing in it is ever run."""

import re
from collections.abc import Iterator, Sequence
from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from tablevoice.rules.engine.records import AnyCase, Name, OneOrMore, Record, Text, Texts, as_key
from tablevoice.rules.pokemon.cards import PowerCard

PLACEHOLDER = re.compile(r"\{([^{}]*)\}")
Names = Annotated[tuple[Name, ...], OneOrMore]

# Each kind of step, and the other keys that may go with it.
_STEP_KEYS = {
    "say": {"each"},
    "note": set(),
    "sound": set(),
    "ask": {"each", "reply"},
    "choose": {"options"},
    "starters": set(),
    "contest": set(),
    "center": set(),
    "go": set(),
    "end": set(),
}


class Foe(Record):
    pokemon: Name | None = None
    obstacle: Name | None = None
    hit_points: int | None = Field(default=None, ge=1, le=99)
    extra_per_trainer: int = Field(default=0, ge=0, le=99)
    flees_at: int | None = Field(default=None, ge=1, le=99)
    powers: Names = ()
    target: Annotated[Literal["random", "first", "strongest"], AnyCase] = "random"

    @model_validator(mode="before")
    @classmethod
    def _by_name(cls, written: Any) -> Any:
        return {"pokemon": written} if isinstance(written, str) else written

    @model_validator(mode="after")
    def _is_one_thing(self) -> Self:
        if bool(self.pokemon) == bool(self.obstacle):
            raise ValueError("a foe is either `pokemon: NAME` or `obstacle: NAME`")
        if self.obstacle and not self.hit_points:
            raise ValueError("an obstacle needs `hit_points`")
        return self


class StoryContest(Record):
    foes: Annotated[tuple[Foe, ...], OneOrMore] = Field(min_length=1, max_length=6)
    catch: bool = False
    win: Name | None = None  # without it, the scene goes on
    lose: Name | None = None
    draw: Name | None = None  # without it, a draw goes where a loss does


class Option(Record):
    words: Names = Field(min_length=1)
    go: Name


class Step(Record):
    say: Text | None = None
    note: Text | None = None
    sound: Name | None = None
    ask: Text | None = None
    choose: Text | None = None
    starters: Names = ()
    contest: StoryContest | None = None
    center: Text | None = None
    go: Name | None = None
    end: Text | None = None
    each: bool = False
    reply: Texts = ()
    options: tuple[Option, ...] = Field(default=(), max_length=6)

    @model_validator(mode="after")
    def _does_one_thing(self) -> Self:
        given = {name for name in type(self).model_fields if getattr(self, name)}
        kinds = sorted(given & _STEP_KEYS.keys())
        if not kinds:
            raise ValueError(f"this step does nothing: give it one of {', '.join(_STEP_KEYS)}")
        if len(kinds) > 1:
            raise ValueError(f"{' and '.join(kinds)} are steps of their own: start each with a dash")
        if stray := given - _STEP_KEYS[kinds[0]] - {kinds[0]}:
            raise ValueError(f"{' and '.join(sorted(stray))} cannot go with {kinds[0]}")
        if self.choose and len(self.options) < 2:
            raise ValueError("a choice needs at least two `options`")
        return self

    def texts(self) -> Iterator[tuple[str, str]]:
        for key in ("say", "ask", "choose", "center", "end"):
            if text := getattr(self, key):
                yield key, text
        yield from (("reply", text) for text in self.reply)

    def exits(self) -> list[str]:
        branches = (self.contest.win, self.contest.lose, self.contest.draw) if self.contest else ()
        return list(filter(None, (self.go, *branches, *(option.go for option in self.options))))

    @property
    def leaves_scene(self) -> bool:
        return bool(self.go or self.end or self.choose or (self.contest and self.contest.win))


class Episode(Record):
    version: int = 1
    number: int | None = Field(default=None, ge=1)
    title: Text
    scenes: dict[Name, tuple[Step, ...]] = Field(min_length=1)  # it begins with the first

    def scene(self, name: str) -> str | None:
        return next((each for each in self.scenes if as_key(each) == as_key(name)), None)


def find_card(cards: Sequence[PowerCard], name: str) -> PowerCard | None:
    """`Pikachu` is the first card of that name, and `Pikachu 2` the second."""
    written = re.fullmatch(r"(.*?)(?:\s+([1-9]))?", name.strip(), re.DOTALL)
    assert written
    alike = [card for card in cards if as_key(card.name) == as_key(written[1])]
    return next(iter(alike[int(written[2] or 1) - 1 :]), None)
