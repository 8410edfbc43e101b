"""Who is still at the table, whose dice the assistant rolls, and who gets longer."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from tablevoice.rules.engine.records import MOST_EXTRA_TIME, Dice, Setup
from tablevoice.rules.engine.steps import Command, Event, Offer, offer

_TIME_A_STEP = 0.5  # of the usual time


@dataclass(frozen=True)
class Leave(Command):
    player: str


@dataclass(frozen=True)
class Join(Command):
    """It has no template, since the name is not known beforehand. An errand asks for that, and then makes the move."""

    button_style = "none"

    player: str
    rolled_for: bool = False
    extra_time: int = 0


@dataclass(frozen=True)
class ComeBack(Command):
    player: str


@dataclass(frozen=True)
class SkipTurn(Command):
    button_style = "none"

    player: str | None = None


@dataclass(frozen=True)
class MoreTime(Command):
    player: str


@dataclass(frozen=True)
class LessTime(Command):
    player: str


@dataclass(frozen=True)
class PlayerLeft(Event):
    player: str


@dataclass(frozen=True)
class PlayerJoined(Event):
    player: str
    back: bool


class TableFull(Event): ...


@dataclass(frozen=True)
class WillSkip(Event):
    player: str


@dataclass(frozen=True)
class TurnSkipped(Event):
    player: str


@dataclass(frozen=True)
class CannotSkip(Event):
    example: str | None  # of a name to say; None where nobody else could play


@dataclass(frozen=True)
class PlayerRenamed(Event):
    was: str
    now: str


@dataclass(frozen=True)
class TooFewToLeave(Event):
    player: str


@dataclass(frozen=True)
class TimeChanged(Event):
    player: str
    steps: int


@dataclass
class Company:
    """The players of one game."""

    seats: tuple[str, ...]  # everybody who has played, in seating order
    present: tuple[str, ...]
    fewest: int
    dice: Dice
    rolled_for: frozenset[str]
    extra_time: dict[str, int]
    stand_ins: frozenset[str] = frozenset()  # those who have taken over somebody else's seat
    most: int = 0  # at the table at once; 0 for a game that takes no newcomers
    most_seats: int | None = None  # for a game in which a seat that was left cannot be given to a newcomer
    skipping: set[str] = field(default_factory=set)  # those whose next turn is to be skipped

    @classmethod
    def of(cls, setup: Setup, fewest: int = 1, most: int = 0) -> "Company":
        rolled_for, stand_ins = frozenset(setup.rolled_for), frozenset(setup.seat_owners or ())
        return cls(
            setup.players, setup.players, fewest, setup.dice, rolled_for, dict(setup.extra_time), stand_ins, most
        )

    def each_seat(self) -> Iterator[str]:
        """Once round the table. Somebody who joins meanwhile is not missed."""
        seat = 0
        while seat < len(self.seats):
            yield self.seats[seat]
            seat += 1

    def others_from_left(self, player: str) -> tuple[str, ...]:
        """The other seats, in the order in which play passes."""
        seat = self.seats.index(player)
        return (*self.seats[seat + 1 :], *self.seats[:seat])

    def dice_of(self, player: str | None) -> Dice:
        return "virtual" if player is None or player in self.rolled_for else self.dice

    def seconds_for(self, player: str, usual: float) -> float:
        return usual * (1 + _TIME_A_STEP * self.extra_time.get(player, 0))

    def offers(self) -> tuple[Offer, ...]:
        leave = offer(Leave, player=self.present).unlisted()
        if len(self.present) <= self.fewest:
            leave = leave.refused(lambda wanted: TooFewToLeave(wanted.player))
        return leave, *(offer(kind, player=self.present).unlisted() for kind in (MoreTime, LessTime))

    @property
    def has_room(self) -> bool:
        return len(self.present) < self.most and len(self.seats) != self.most_seats

    def arrivals(self) -> tuple[Offer, ...]:
        back = offer(ComeBack, player=(each for each in self.seats if each not in self.present)).unlisted()
        if len(self.present) == self.most:
            back = back.refused(lambda _: TableFull())
        return back, *([offer(Join).unlisted()] if self.has_room else [])

    def skips(self, turn: str | None) -> tuple[Offer, ...]:
        """With no name, it is the player in `turn` who is skipped."""
        named, unnamed = offer(SkipTurn, player=self.present).unlisted(), offer(SkipTurn, player=())
        if len(self.present) == 1:
            return (named.refused(lambda _: CannotSkip(None)),)
        return (named,) if turn else (unnamed.refused(lambda _: CannotSkip(self.present[0])), named)

    def _seat(self, player: str) -> PlayerJoined:
        if not (back := player in self.seats):
            self.seats += (player,)
        self.present = tuple(each for each in self.seats if each in (*self.present, player))
        return PlayerJoined(player, back)

    def take(self, command: Command) -> Event | None:
        """None for a command that is the game's own."""
        match command:
            case Leave(player):
                self.present = tuple(each for each in self.present if each != player)
                self.skipping.discard(player)
                return PlayerLeft(player)
            case Join(player, rolled_for, steps):
                self.rolled_for |= {player} if rolled_for else set()
                self.extra_time |= {player: steps} if steps else {}
                return self._seat(player)
            case ComeBack(player):
                return self._seat(player)
            case MoreTime(player) | LessTime(player):
                steps = self.extra_time.get(player, 0) + (1 if isinstance(command, MoreTime) else -1)
                self.extra_time[player] = min(MOST_EXTRA_TIME, max(0, steps))
                return TimeChanged(player, self.extra_time[player])
        return None
