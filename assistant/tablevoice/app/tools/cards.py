"""A standard pack, or any deck from the family's folder."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from tablevoice.app.tools.tool import Known, Tool, ToolCommand
from tablevoice.language.normalise import spelling_in
from tablevoice.rules.engine.cards import Card, Piles
from tablevoice.rules.engine.steps import Command, Event, Move, Offer, Play, Wait, answer_to, offer

STANDARD = "standard"
MOST_AT_ONCE = 13
_LONGEST_NAME = 40  # a card with more words than that is not discarded by name
_MOST_NAMED = 26


@dataclass(frozen=True)
class DeckCommand(ToolCommand):
    open_slot = "deck"

    deck: str | None = None  # the one that was used last, if none is named


class ShuffleDeck(DeckCommand): ...


@dataclass(frozen=True)
class DrawFromDeck(DeckCommand):
    number: int = 1


class CountDeck(DeckCommand):
    harmless = True


@dataclass(frozen=True)
class DiscardCard(ToolCommand):
    card: str | None = None  # the last that was drawn, if none is named


class DiscardAll(ToolCommand): ...


class TellAnswer(ToolCommand): ...


@dataclass(frozen=True)
class GiveDeck(Command):
    """The cards are saved with the move, so that it replays whatever becomes of their file."""

    automatic = True

    cards: tuple[dict[str, Any], ...] = ()  # none if they are as before


@dataclass(frozen=True)
class DeckNeeded(Event):
    deck: str


@dataclass(frozen=True)
class DeckShuffled(Event):
    deck: str
    cards: int


@dataclass(frozen=True)
class CardDrawn(Event):
    card: str
    sound: str | None = None


@dataclass(frozen=True)
class CardsDiscarded(Event):
    cards: tuple[str, ...]
    count: int


@dataclass(frozen=True)
class DeckCounted(Event):
    deck: str
    left: int
    drawn: int
    discarded: int


@dataclass(frozen=True)
class CardAnswer(Event):
    answer: str


@dataclass(frozen=True)
class NoSuchDeck(Event):
    deck: str
    decks: tuple[str, ...]


class DiscardsShuffled(Event): ...


class DeckEmpty(Event): ...


class NothingDrawn(Event): ...


@dataclass
class Cards(Tool):
    commands = (ShuffleDeck, DrawFromDeck, CountDeck, DiscardCard, DiscardAll)

    current: str = STANDARD
    decks: dict[str, tuple[Card, ...]] = field(default_factory=dict)
    piles: dict[str, Piles] = field(default_factory=dict)

    @property
    def out(self) -> list[Card]:
        return self.piles[self.current].out if self.current in self.piles else []

    def offers(self, known: Known) -> Iterator[Offer]:
        decks = (*known.decks, *self.decks)
        yield offer(DrawFromDeck).tapped_only()
        yield offer(ShuffleDeck, deck=decks)
        yield offer(DrawFromDeck, deck=decks, number=range(1, MOST_AT_ONCE + 1)).spoken_only()
        yield offer(CountDeck, deck=decks).spoken_only()
        if self.out:
            named = [each.say for each in self.out[-_MOST_NAMED:] if len(each.say) <= _LONGEST_NAME]
            yield offer(DiscardCard)
            yield offer(DiscardCard, card=named).spoken_only()
            yield offer(DiscardAll).spoken_only()
            yield from [offer(TellAnswer)] if self.out[-1].answer else []

    def name_of(self, command: DeckCommand) -> str:
        return spelling_in(self.decks, command.deck or self.current) or command.deck or self.current

    def _count(self, deck: str) -> DeckCounted:
        piles = self.piles[deck]
        return DeckCounted(deck, len(piles.contents), len(piles.out), len(piles.discards))

    def answer(self, command: Command, now: float) -> Event | None:
        piles = self.piles.get(self.name_of(command)) if isinstance(command, DeckCommand) else None
        match command:
            case CountDeck() if piles:
                return self._count(self.name_of(command))
            case DrawFromDeck() if piles and not (piles.contents or piles.discards):
                return DeckEmpty()
            case DiscardCard() | DiscardAll() | TellAnswer() if not self.out:
                return NothingDrawn()
            case TellAnswer():
                return CardAnswer(self.out[-1].answers[0])
        return None

    def use(self, move: Move) -> Play[None]:
        command = move.command
        if isinstance(command, DeckCommand):
            self.current = self.name_of(command)
            if isinstance(command, ShuffleDeck) or self.current not in self.piles:
                yield from self._shuffle()
        piles = self.piles[self.current]
        match command:
            case ShuffleDeck():
                yield DeckShuffled(self.current, len(piles.contents))
            case CountDeck():
                yield self._count(self.current)
            case DrawFromDeck(_, number):
                for _ in range(min(number, left := len(piles.contents) + len(piles.discards))):
                    yield from () if piles.contents else [DiscardsShuffled()]
                    card = yield from piles.draw()
                    yield CardDrawn(card.say, card.sound)
                yield from [DeckEmpty()] if number > left else ()
            case _:
                named = command.card if isinstance(command, DiscardCard) else None
                cards = [each for each in piles.out if named in (None, each.say)]
                cards = cards if isinstance(command, DiscardAll) else cards[-1:]
                yield CardsDiscarded(tuple(each.say for each in cards), len(cards))
                piles.discard(cards)

    def _shuffle(self) -> Play[None]:
        """The file is read again, so a change to it shows after the next shuffle."""
        given = yield from answer_to(Wait(DeckNeeded(self.current), quiet=True, accepts=(GiveDeck,)), GiveDeck)
        self.decks[self.current] = tuple(map(Card.model_validate, given.cards)) or self.decks.get(self.current, ())
        self.piles[self.current] = Piles.of(self.current, self.decks[self.current])

    def recap(self, now: float) -> Event | None:
        piles = self.piles.get(self.current)
        return self._count(self.current) if piles and (piles.out or piles.discards) else None
