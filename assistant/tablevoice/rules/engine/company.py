"""Who is still at the table, whose dice the assistant rolls, and who gets longer."""

from dataclasses import dataclass

from tablevoice.rules.engine.records import MOST_EXTRA_TIME, Dice, Setup
from tablevoice.rules.engine.steps import Command, Event, Offer, offer

_TIME_A_STEP = 0.5  # of the usual time


@dataclass(frozen=True)
class Leave(Command):
    player: str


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

    @classmethod
    def of(cls, setup: Setup, fewest: int = 1) -> "Company":
        rolled_for, stand_ins = frozenset(setup.rolled_for), frozenset(setup.seat_owners or ())
        return cls(setup.players, setup.players, fewest, setup.dice, rolled_for, dict(setup.extra_time), stand_ins)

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

    def take(self, command: Command) -> Event | None:
        """None for a command that is the game's own."""
        match command:
            case Leave(player):
                self.present = tuple(each for each in self.present if each != player)
                return PlayerLeft(player)
            case MoreTime(player) | LessTime(player):
                steps = self.extra_time.get(player, 0) + (1 if isinstance(command, MoreTime) else -1)
                self.extra_time[player] = min(MOST_EXTRA_TIME, max(0, steps))
                return TimeChanged(player, self.extra_time[player])
        return None
