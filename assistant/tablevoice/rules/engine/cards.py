"""Cards of the family's own, and the piles that they lie in."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field, StringConstraints, model_validator

from tablevoice.rules.engine.chance import Deck
from tablevoice.rules.engine.records import AnyCase, Name, WrittenRecord
from tablevoice.rules.engine.steps import Play

MOST_CARDS = 1000  # in a deck, with its copies
CardText = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=300)]


class Card(WrittenRecord):
    say: CardText
    answer: CardText | None = None  # any others that would do follow, each after a slash
    sound: Name | None = None
    picture: Annotated[Name, AnyCase] | None = None
    copies: int = Field(default=1, ge=1, le=MOST_CARDS)

    @model_validator(mode="before")
    @classmethod
    def _just_words(cls, written: Any) -> Any:
        return {"say": written} if isinstance(written, str) else written

    @property
    def answers(self) -> tuple[str, ...]:
        """A slash with no spaces round it, as in 1/2, is part of one answer."""
        return tuple(filter(None, map(str.strip, (self.answer or "").split(" / "))))


def _numbered(written: object) -> object:
    """`1-75` is a card for each of those numbers."""
    span = re.fullmatch(r"([0-9]{1,4})\s*(?:[-–—]|to)\s*([0-9]{1,4})", written) if isinstance(written, str) else None
    return [str(number) for number in range(int(span[1]), int(span[2]) + 1)] if span else written


def _within_limit(cards: tuple[Card, ...]) -> tuple[Card, ...]:
    if not 0 < sum(each.copies for each in cards) <= MOST_CARDS:
        raise ValueError(f"a deck has 1 to {MOST_CARDS} cards, counting their copies")
    return cards


Cards = Annotated[tuple[Card, ...], BeforeValidator(_numbered), AfterValidator(_within_limit)]


@dataclass
class Piles(Deck[Card]):
    """A deck whose drawn cards stay out until they are discarded."""

    out: list[Card] = field(default_factory=list)

    @classmethod
    def of(cls, name: str, cards: Sequence[Card]) -> "Piles":
        return cls(f"deck {name}", [card for card in cards for _ in range(card.copies)])

    def draw(self) -> Play[Card]:
        self.out.append(card := (yield from super().draw()))
        return card

    def discard(self, cards: Sequence[Card]) -> None:
        for card in tuple(cards):
            self.out.remove(card)
            self.discards.append(card)
