"""The danger cards in play: drawing and reading one, the discards, and the Doomsday Grid."""

from dataclasses import dataclass, field

from tablevoice.games.jumanji.rules import events
from tablevoice.games.jumanji.rules.cards import GRID_SPACES, HIGHEST_NUMBER, SYMBOLS, DangerCard
from tablevoice.rules.engine.chance import Deck
from tablevoice.rules.engine.records import as_key
from tablevoice.rules.engine.steps import Ask, Command, Event, Move, Play, Wait, answer_to, offer

_DIRE_CARDS = 8  # on the grid; from here on the narration is tense


class CardRead(Command): ...


@dataclass(frozen=True)
class CardSymbol(Command):
    symbol: str


@dataclass(frozen=True)
class CardNumber(Command):
    number: int


@dataclass(frozen=True)
class ChooseCards(Command):
    cards: str  # "printed" or "spoken"


@dataclass(frozen=True)
class CardsChosen(Event):
    cards: str


@dataclass(frozen=True)
class ChallengeSet(Event):
    cards: int
    printed: bool


@dataclass(frozen=True)
class RiddleRead(Event):
    opening: str
    sound: str
    ending: str


@dataclass(frozen=True)
class ReadYourCard(Event):
    player: str


@dataclass(frozen=True)
class WhichSymbol(Event):
    player: str


@dataclass(frozen=True)
class WhichNumber(Event):
    player: str


@dataclass
class Dangers:
    deck: Deck[DangerCard]
    printed: bool  # the family draws and reads its own cards
    in_play: DangerCard | None = None
    grid: list[DangerCard | None] = field(default_factory=list)  # None is a printed card

    @property
    def free(self) -> int:
        return GRID_SPACES - len(self.grid)

    def listen(self, wait: Wait, ask: Ask) -> Play[Move]:
        """Waits as asked. Meanwhile the family may change whose cards are used, from the next one on."""
        wait = wait.also(offer(ChooseCards, cards=("printed", "spoken")).unlisted())
        while isinstance((move := (yield from ask(wait))).command, ChooseCards):
            self.printed = move.command.cards == "printed"
            yield CardsChosen(move.command.cards)
        return move

    def set_challenge(self, cards: int) -> Play[None]:
        for _ in range(cards):
            self.grid.append(None if self.printed else (yield from self.deck.draw()))
        if cards:
            yield ChallengeSet(cards, self.printed)

    def draw(self, space: str) -> Play[DangerCard]:
        card = self.in_play = yield from self.deck.draw()
        opening, ending = card.halves()
        yield events.DangerDrawn(space, card.riddle, card.symbol, card.number, dire=len(self.grid) >= _DIRE_CARDS)
        yield RiddleRead(opening, as_key(card.sound or "pause"), ending)
        return card

    def put_away(self, *, on_grid: bool) -> None:
        card, self.in_play = self.in_play, None
        if on_grid:
            self.grid.append(card)
        elif card:
            self.deck.discards.append(card)


def hear_printed_card(ask: Ask, player: str, *, symbol: bool, number: bool) -> Play[tuple[str | None, int | None]]:
    """Asks only for what the assistant needs: the symbol if it rolls a die, and the number if it keeps the pawns."""
    shown, spaces = None, None
    if symbol:
        wait = Wait(WhichSymbol(player), (offer(CardSymbol, symbol=SYMBOLS),), player)
        shown = (yield from answer_to(wait, CardSymbol, ask)).symbol
    else:
        yield from ask(Wait(ReadYourCard(player), (offer(CardRead),), player))
    if number:
        wait = Wait(WhichNumber(player), (offer(CardNumber, number=range(1, HIGHEST_NUMBER + 1)),), player)
        spaces = (yield from answer_to(wait, CardNumber, ask)).number
    return shown, spaces
