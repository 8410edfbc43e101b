"""Cards with a grid to mark, as in Bingo. Each has a number, and that number always has the same grid."""

import hashlib
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace

from tablevoice.games.kit.rules import commands, events
from tablevoice.rules.engine.answers import Enough, ReadOn
from tablevoice.rules.engine.cards import Card
from tablevoice.rules.engine.steps import Ask, Play, Wait, offer

NUMBERS = range(1, 61)
Grid = tuple[tuple[Card, ...], ...]


def different(cards: Sequence[Card]) -> list[Card]:
    return list({each.say: each for each in cards}.values())


def grid_of(deck: Sequence[Card], size: int, number: int) -> Grid:
    """Each column comes from its own stretch of the deck, so a number is easy to find.

    Families keep the cards that they print, so this must never change.
    """
    cards, columns = different(deck), []
    for column in range(size):
        stretch = range(len(cards) * column // size, len(cards) * (column + 1) // size)
        picked = sorted(stretch, key=lambda place: hashlib.sha256(f"{number}/{place}".encode()).digest())[:size]
        columns.append([cards[place] for place in picked])
    return tuple(zip(*columns, strict=True))


def lines_of(grid: Grid) -> list[tuple[Card, ...]]:
    diagonals = (tuple(row[way * index - (way < 0)] for index, row in enumerate(grid)) for way in (1, -1))
    return [*grid, *zip(*grid, strict=True), *diagonals]


@dataclass
class Tickets:
    deck: tuple[Card, ...]
    size: int
    numbers: dict[str, int] = field(default_factory=dict)  # by player
    own: bool = False  # the family has cards from elsewhere, so a claim is read out

    def give(self, player: str) -> events.TicketHeld:
        free = (each for each in NUMBERS if each not in self.numbers.values())
        return events.TicketHeld(player, self.numbers.setdefault(player, next(free)))

    def grid(self, player: str) -> Grid:
        return grid_of(self.deck, self.size, self.numbers[player])

    def hand_out(self, players: Sequence[str], ask: Ask) -> Play[None]:
        yield events.TicketsDealt(tuple(map(self.give, players)))
        while True:
            swaps = offer(commands.HasTicket, player=self.numbers, number=NUMBERS).spoken_only()
            offers = offer(ReadOn), *([] if self.own else [offer(commands.OwnTickets).unlisted()]), swaps
            match (yield from ask(Wait(events.ReadyWithTickets(self.own), offers))).command:
                case commands.HasTicket(player, number):
                    self.numbers[player], self.own = number, False
                    yield events.TicketHeld(player, number)
                case commands.OwnTickets():
                    self.own = True
                case _:
                    return

    def nearest(self, player: str, drawn: Collection[str], *, full: bool) -> events.TicketChecked:
        grid = self.grid(player)
        ways = [tuple(card for row in grid for card in row)] if full else lines_of(grid)
        best = min(ways, key=lambda way: sum(card.say not in drawn for card in way))
        missing = sum(card.say not in drawn for card in best)
        return events.TicketChecked(player, () if missing or full else tuple(each.say for each in best), missing)

    def read_out(self, player: str, drawn: Collection[str], ask: Ask, *, full: bool) -> Play[bool]:
        """One at a time, since "twenty, five" and "twenty-five" sound alike."""
        needed, read = self.size * (self.size if full else 1), list[str]()
        while len(read) < needed:
            fresh = offer(commands.ReadOut, card=(each.say for each in self.deck if each.say not in read))
            again = offer(commands.ReadOut, card=read).refused(lambda said: events.ReadTwice(said.card))
            wait = Wait(events.ReadYourTicket(player, needed - len(read), not read), turn=player, skippable=False)
            said = (yield from ask(replace(wait, offers=(fresh, again, offer(Enough).unlisted())))).command
            if not isinstance(said, commands.ReadOut):
                return False
            yield events.DrawnOrNot(said.card, said.card in drawn)
            if said.card not in drawn:
                return False
            read.append(said.card)
        return True
