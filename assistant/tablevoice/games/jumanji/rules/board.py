"""The pawns and the rhino, as the rules of a turn see them, wherever they are kept."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field

from tablevoice.games.jumanji.rules import events
from tablevoice.games.jumanji.rules.number_dice import NumberDice, number_from, rolls
from tablevoice.rules.engine.company import Company
from tablevoice.rules.engine.steps import Ask, Event, Move, Offer, Play, Wait


@dataclass
class Board(ABC):
    company: Company
    number_dice: NumberDice
    active: str
    rhino_before: str | None  # None at its home base
    last_move: Event | None = field(default=None, kw_only=True)  # as it was announced, to be said again

    @property
    def blocked(self) -> str | None:
        return self.rhino_before if self.rhino_before in self.company.present else None

    @abstractmethod
    def ask(self, wait: Wait) -> Play[Move]:
        """Every wait of a turn ends up here, so that a board can listen for more than was asked."""

    @abstractmethod
    def move(self, ask: Ask, player: str) -> Play[str | None]:
        """A player's own roll and move. Returns the space whose directions apply, if any do."""

    @abstractmethod
    def advance(self, players: tuple[str, ...], spaces: int | None) -> Play[None]:
        """By a card. None is the number on a printed card that nobody has read out."""

    @abstractmethod
    def retreat(self, player: str, spaces: int | None) -> Play[None]: ...

    @abstractmethod
    def sink(self, player: str, number: int) -> Play[bool]:
        """One space back, for a roll that was not a five or an eight. True if that is known to be START."""

    @abstractmethod
    def while_sinking(self) -> tuple[Offer, ...]: ...

    @abstractmethod
    def rhino_offers(self, next_player: str) -> tuple[Offer, ...]:
        """Whom the rhino may block, and what else may be said while that is asked."""

    def announce(self, move: Event) -> Event:
        self.last_move = move
        return move

    def to_go(self, player: str) -> int | None:
        return None

    def roll(self, ask: Ask, player: str, prompt: Event, *others: Offer) -> Play[int]:
        """`others` must each have a reply."""
        offers = rolls(self.number_dice, self.company.dice_of(player))
        move = yield from ask(Wait(prompt, (*offers, *others), turn=player))
        return (yield from number_from(move.command, self.number_dice, player, self.to_go(player)))

    def roll_past_rhino(self, ask: Ask, player: str, *others: Offer) -> Play[int | None]:
        """The even number that sends the rhino home, or None for an odd one."""
        number = yield from self.roll(ask, player, events.RollPastRhino(player, self.company.dice_of(player)), *others)
        freed = number % 2 == 0
        yield events.RhinoRoll(player, number, freed)
        if not freed:
            return None
        self.rhino_before = None
        return number
