"""Power Cards."""

import re
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, model_validator

from tablevoice.rules.engine.records import Name, Record, Texts

DIE_SIDES = 6


def _faces(written: Any) -> list[int]:
    """`4-6`, `4 to 6`, `4, 5, 6` and a list all name the same faces."""
    text = ",".join(map(str, written)) if isinstance(written, list | tuple) else str(written)
    text = re.sub(r"\s*(?:[-–—]|to)\s*", "-", text.casefold())
    faces: set[int] = set()
    for part in filter(None, re.split(r"[\s,;]+|or|and", text)):
        span = re.fullmatch(r"([1-6])(?:-([1-6]))?", part)
        if not span or int(span[1]) > int(span[2] or span[1]):
            raise ValueError(f"{part!r} is not on the die: write faces as 4-6, or as 1, 3, 5")
        faces.update(range(int(span[1]), int(span[2] or span[1]) + 1))
    return sorted(faces)


Faces = Annotated[tuple[int, ...], BeforeValidator(_faces), Field(min_length=1)]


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
    def hurts(self) -> bool:
        return bool(self.hits or (self.yellow and self.yellow.hits))


class PowerCard(Record):
    name: Name
    hit_points: int = Field(ge=1, le=99)
    powers: tuple[Power, ...] = Field(min_length=2, max_length=2)
    also: Texts = ()  # what a child who has forgotten the name might say

    @model_validator(mode="after")
    def _can_play(self) -> Self:
        if self.powers[0].name.casefold() == self.powers[1].name.casefold():
            raise ValueError("the two powers need different names")
        if not any(power.hurts for power in self.powers):
            raise ValueError("neither power makes a hit, so this Pokémon could never win")
        return self


class CardBox(Record):
    version: int = 1
    cards: tuple[PowerCard, ...] = Field(min_length=1, max_length=300)
