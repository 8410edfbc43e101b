"""Danger cards."""

from typing import Annotated, Literal

from pydantic import Field

from tablevoice.rules.engine.records import AnyCase, Record, Text

GRID_SPACES = 10
Symbol = Literal["rope", "saber", "die", "axe", "racquet", "open door", "raft"]


class DangerCard(Record):
    riddle: Text
    symbol: Annotated[Symbol, AnyCase]
    number: int = Field(ge=1, le=8)


class DangerDeck(Record):
    version: int = 1
    # With fewer, the grid could never fill.
    dangers: tuple[DangerCard, ...] = Field(min_length=GRID_SPACES, max_length=200)
