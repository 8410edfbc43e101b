"""The base of whatever is read from a file: cards, episodes, and the set-up that a journal begins with."""

import re
from collections.abc import Mapping
from functools import cached_property
from typing import Annotated, Any, Literal

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    SerializerFunctionWrapHandler,
    StringConstraints,
    model_serializer,
    model_validator,
)

Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=2000)]
Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=40)]


def as_key(written: str) -> str:
    """`Hit Points`, `hit-points` and `hit_points` are one key."""
    return "_".join(written.casefold().replace("é", "e").replace("-", " ").split())


def _one_or_more(value: Any) -> Any:
    return value if isinstance(value, list | tuple) else [value]


def _lower(value: Any) -> Any:
    return value.strip().casefold() if isinstance(value, str) else value


OneOrMore = BeforeValidator(_one_or_more)
AnyCase = BeforeValidator(_lower)
Texts = Annotated[tuple[Text, ...], OneOrMore]
Names = Annotated[tuple[Name, ...], OneOrMore]
Words = Annotated[str, Field(max_length=200)]
PLACEHOLDER = re.compile(r"\{([^{}]*)\}")
SOUND = re.compile(r"<([^<>]*)>")
Dice = Literal["table", "virtual"]
MOST_EXTRA_TIME = 4  # steps; see `Company.seconds_for`


class Record(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True, allow_inf_nan=False)

    @model_validator(mode="before")
    @classmethod
    def _keys_in_any_case(cls, written: Any) -> Any:
        if not isinstance(written, Mapping):
            return written
        # A key with nothing after it is a key left out.
        return {as_key(str(key)): value for key, value in written.items() if value not in ("", None)}


class WrittenRecord(Record):
    """A saved game holds it much as its author wrote it, without every key that was left out."""

    @cached_property
    def _given(self) -> set[str]:
        return {name.rstrip("_") for name in self.model_fields_set if getattr(self, name) not in ((), {}, None)}

    @model_serializer(mode="wrap")
    def _as_written(self, dump: SerializerFunctionWrapHandler) -> dict[str, Any]:
        given = {name.rstrip("_") for name in self.model_fields_set}
        return {key: value for name, value in dump(self).items() if (key := name.rstrip("_")) in given}


def numbers_named(written: Any, allowed: range) -> list[int]:
    """`4-6`, `4 to 6`, `4, 5, 6` and a list all name the same numbers. The `ValueError` has the part that is wrong."""
    text = ",".join(map(str, written)) if isinstance(written, list | tuple) else str(written)
    text = re.sub(r"\s*(?:[-–—]|to)\s*", "-", text.casefold())
    numbers: set[int] = set()
    for part in filter(None, re.split(r"[\s,;]+|or|and", text)):
        span = re.fullmatch(r"([0-9]{1,6})(?:-([0-9]{1,6}))?", part)
        if not span or not allowed[0] <= int(span[1]) <= int(span[2] or span[1]) <= allowed[-1]:
            raise ValueError(part)
        numbers.update(range(int(span[1]), int(span[2] or span[1]) + 1))
    return sorted(numbers)


class Setup(Record):
    """All that a game needs to begin.

    Saved games replay through today's rules. So a rule that adds a question or a draw must hang on a new
    field here, whose default is the old behaviour.
    """

    players: tuple[Name, ...]
    dice: Dice = "table"
    rolled_for: tuple[Name, ...] = ()  # these players' dice are virtual, whatever the others' are
    extra_time: dict[Name, Annotated[int, Field(ge=0, le=MOST_EXTRA_TIME)]] = Field(default_factory=dict)
    seat_owners: dict[Name, Name] | None = None  # for each player who has taken over a seat, who began in it
