"""The episode format (docs/episodes.md). It is data only: nothing in it is ever run."""

from collections.abc import Iterator
from functools import cached_property
from typing import Annotated, Self

from pydantic import Field, model_validator

from tablevoice.files.document import Place
from tablevoice.games.pokemon.story.step import Step
from tablevoice.rules.engine.records import (
    PLACEHOLDER,
    AnyCase,
    Name,
    Names,
    OneOrMore,
    Text,
    Words,
    WrittenRecord,
    as_key,
)

# Each is several times what any of ours needs. They keep the checker quick.
MOST_SCENES, MOST_STEPS, MOST_FACTS = 200, 1000, 100


class Episode(WrittenRecord):
    version: int = 1
    number: int | None = Field(default=None, ge=1, le=999)
    title: Text
    about: Text | None = None
    also: Names = ()
    recap: Text | None = None
    cast: dict[Name, Annotated[Name, AnyCase]] = Field(default_factory=dict)
    keep: Names = ()
    earlier: dict[Name, Words] = Field(default_factory=dict)
    scenes: dict[Name, Annotated[tuple[Step, ...], OneOrMore]] = Field(min_length=1, max_length=MOST_SCENES)

    @model_validator(mode="after")
    def _is_within_limits(self) -> Self:
        if len(self.steps) > MOST_STEPS or len(self.facts) > MOST_FACTS:
            raise ValueError(f"an episode has at most {MOST_STEPS} steps and {MOST_FACTS} facts: make two of this one")
        return self

    @cached_property
    def facts(self) -> set[str]:
        remembered = (name for step in self.steps.values() for name in step.remember)
        return set(map(as_key, (*remembered, *self.earlier)))

    @property
    def needs_pokemon(self) -> bool:
        """Whether a Trainer with none must choose one before it begins."""
        steps = self.steps.values()
        named = {as_key(name) for step in steps for _, text in step.texts() for name in PLACEHOLDER.findall(text)}
        tested = (as_key(each).removeprefix("not_") for step in steps for _, each in step.conditions())
        asks = any(each.startswith("can_") and each not in self.facts for each in tested)
        return asks or bool(named & {"pokemon", "helper"}) or any(step.contest for step in steps)

    def scene(self, name: str) -> str | None:
        return self._scene_names.get(as_key(name))

    @cached_property
    def _scene_names(self) -> dict[str, str]:
        return {as_key(name): name for name in self.scenes}

    @property
    def kept(self) -> set[str]:
        return set(map(as_key, self.keep))

    def voice_of(self, character: str | None) -> str | None:
        return next((voice for name, voice in self.cast.items() if as_key(name) == as_key(character or "")), None)

    @cached_property
    def steps(self) -> dict[Place, Step]:
        """Every step, however deep, by its place in the file."""

        def under(place: Place, steps: tuple[Step, ...]) -> Iterator[tuple[Place, Step]]:
            for index, step in enumerate(steps):
                yield (*place, index), step
                for way, inner in step.branches().items():
                    yield from under((*place, index, *way), inner)
                if step.contest:
                    yield from under((*place, index, "contest", "between"), step.contest.between)

        return {place: step for name, steps in self.scenes.items() for place, step in under(("scenes", name), steps)}
