"""Danger cards, and the faces of a rescue die."""

import re
from typing import Annotated, Any, Literal, get_args

from pydantic import BeforeValidator, Field

from tablevoice.rules.engine.records import Name, Record, Text, as_key

GRID_SPACES = 10
MOST_CHALLENGE_CARDS = 6
HIGHEST_NUMBER = 8  # that a card may show
Symbol = Literal["rope", "saber", "die", "axe", "racquet", "open door", "raft"]
SYMBOLS: tuple[str, ...] = get_args(Symbol)
HOURGLASS = "hourglass"
RESCUE_FACES = (*SYMBOLS, HOURGLASS)

_SPELLINGS = {"sabre": "saber", "sword": "saber", "dice": "die", "ax": "axe", "racket": "racquet", "door": "open door"}
_BETWEEN_SENTENCES = re.compile(r"(?<=[.!?])\s+|\n")


def _symbol(written: Any) -> Any:
    if not isinstance(written, str):
        return written
    plain = as_key(written).replace("_", " ")
    return _SPELLINGS.get(plain, plain)


class DangerCard(Record):
    riddle: Text
    symbol: Annotated[Symbol, BeforeValidator(_symbol)]
    number: int = Field(ge=1, le=HIGHEST_NUMBER)
    sound: Name | None = None

    def halves(self) -> tuple[str, str]:
        """The riddle, cut at the end of the sentence nearest its middle. The danger is heard in the gap."""
        gaps = [each.end() for each in _BETWEEN_SENTENCES.finditer(self.riddle)]
        cut = min(gaps, key=lambda gap: abs(gap - len(self.riddle) / 2), default=0)
        return self.riddle[:cut].strip(), self.riddle[cut:]


class DangerDeck(Record):
    version: int = 1
    # With fewer, the grid could never fill.
    dangers: tuple[DangerCard, ...] = Field(min_length=GRID_SPACES, max_length=200)
