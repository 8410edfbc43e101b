"""Power Cards."""

import re
from collections.abc import Sequence
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, model_validator

from tablevoice.rules.engine.records import Name, Record, Texts, as_key, numbers_named

DIE_SIDES = 6


def faces_in(written: Any) -> list[int]:
    try:
        return numbers_named(written, range(1, DIE_SIDES + 1))
    except ValueError as wrong:
        raise ValueError(f"{str(wrong)!r} is not on the die: write faces as 4-6, or as 1, 3, 5") from wrong


Faces = Annotated[tuple[int, ...], BeforeValidator(faces_in), Field(min_length=1)]


class Effect(Record):
    hits: int = Field(default=0, ge=0, le=99)
    heal: int = Field(default=0, ge=0, le=99)
    attack_again: bool = False


class Power(Effect):
    name: Name
    faces: Faces
    yellow: Effect | None = None

    @model_validator(mode="after")
    def _can_end(self) -> Self:
        if self.attack_again and len(self.faces) == DIE_SIDES:
            raise ValueError("a power that attacks again on every face would never stop: take a face away")
        return self

    @property
    def effects(self) -> tuple[Effect, ...]:
        return (self, self.yellow) if self.yellow else (self,)

    @property
    def most_hits(self) -> int:
        return sum(each.hits for each in self.effects)


class PowerCard(Record):
    name: Name
    hit_points: int = Field(ge=1, le=99)
    powers: tuple[Power, ...] = Field(min_length=2, max_length=2)
    also: Texts = ()  # what a child who has forgotten the name might say
    can: Texts = ()  # what it can do in a story, such as `fly`

    @model_validator(mode="after")
    def _can_play(self) -> Self:
        if self.powers[0].name.casefold() == self.powers[1].name.casefold():
            raise ValueError("the two powers need different names")
        if not any(power.most_hits for power in self.powers):
            raise ValueError("neither power makes a hit, so this Pokémon could never win")
        return self


class CardBox(Record):
    version: int = 1
    cards: tuple[PowerCard, ...] = Field(min_length=1, max_length=300)


def find_card(cards: Sequence[PowerCard], name: str) -> PowerCard | None:
    """`Pikachu` is the first card of that name, and `Pikachu 2` the second."""
    written = re.fullmatch(r"(.*?)(?:\s+([1-9]))?", name.strip(), re.DOTALL)
    assert written
    wanted = as_key(written[1])
    alike = [card for card in cards if as_key(card.name) == wanted]
    return next(iter(alike[int(written[2] or 1) - 1 :]), None)


def card_label(cards: Sequence[PowerCard], card: PowerCard) -> str:
    """The name that `find_card` finds it by."""
    alike = [each for each in cards if each.name == card.name]
    return f"{card.name} {alike.index(card) + 1}" if card in alike[1:] else card.name
