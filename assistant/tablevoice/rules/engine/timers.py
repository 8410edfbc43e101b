"""Counting in, a timer for each player, telling, and the pause before a result stands."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from tablevoice.rules.engine.steps import Ask, Elapsed, Event, Move, Offer, Play, Timer, Wait, ask

LAST_WORD_SECONDS = 5  # how long a result can be challenged
MOST_SECONDS_SAID = 90  # more is said in minutes


class CountIn(Event): ...


class Go(Event): ...


class LastWord(Event): ...


@dataclass(frozen=True)
class MinutesWarning(Event):
    minutes: int


@dataclass(frozen=True)
class TimeWarningFor(Event):
    players: tuple[str, ...]
    seconds: int


@dataclass(frozen=True)
class TimeUpFor(Event):
    players: tuple[str, ...]


@dataclass(frozen=True)
class TimeToGo:
    players: tuple[str, ...]  # none where the timer is everyone's
    minutes: int
    seconds: int


@dataclass(frozen=True)
class TimesToGo(Event):
    times: tuple[TimeToGo, ...]


@dataclass(frozen=True)
class PlayerTimers(Timer):
    """Several players' own timers. As a `Timer` it is the one that ends first."""

    owners: Mapping[Timer, tuple[str, ...]] = field(default_factory=dict, compare=False)

    @classmethod
    def of(cls, timers: Mapping[str, Timer]) -> "PlayerTimers":
        ordered = sorted(timers.values(), key=lambda timer: timer.ends)
        owners = {timer: tuple(player for player in timers if timers[player] == timer) for timer in ordered}
        return cls(ordered[0].began, ordered[0].seconds, owners=owners)


def count_in(offers: Iterable[Offer] = (), ask: Ask = ask) -> Play[float]:
    """Says "Ready! Set! Go!" and returns the moment at which "Go!" is heard."""
    move = yield from ask(Wait(CountIn(), tuple(offers), until_spoken=True))
    yield Go()
    return move.at


def tell(passage: Event) -> Play[None]:
    """Says something to its end. An eager answer to the next question cannot cut it short."""
    yield Wait(passage, until_spoken=True)


def last_word(*offers: Offer) -> Play[Move | None]:
    """A moment in which the table can still undo or challenge. None if nobody does."""
    move = yield from ask(Wait(LastWord(), offers, until_spoken=True, quiet=True))
    if isinstance(move.command, Elapsed):
        timer = Timer(move.at, LAST_WORD_SECONDS, audible=False)
        move = yield from ask(Wait(LastWord(), offers, timer=timer, quiet=True))
    return None if isinstance(move.command, Elapsed) else move


@dataclass(frozen=True)
class TimePart:
    number: int
    unit: str  # hours, minutes or seconds


def time_in_parts(seconds: int) -> tuple[TimePart, ...]:
    """As people say it: 90 seconds, but 1 hour 30 minutes."""
    if seconds <= MOST_SECONDS_SAID and seconds != 60:
        return (TimePart(seconds, "seconds"),)
    numbers = seconds // 3600, seconds // 60 % 60, seconds % 60
    return tuple(TimePart(*each) for each in zip(numbers, ("hours", "minutes", "seconds"), strict=True) if each[0])


@dataclass
class Countdown:
    """A timer that is paused, restarted and added to by itself, whatever the game's clock does."""

    name: str | None
    seconds: int  # as it was set
    banked: float  # what was left when it last started or stopped
    since: float | None = None  # None while it is stopped

    @property
    def timer(self) -> Timer | None:
        """None unless it is running."""
        return None if self.since is None else Timer(self.since, self.banked)

    def left(self, now: float) -> float:
        return max(0, self.timer.ends - max(now, self.timer.began)) if self.timer else self.banked

    def start(self, now: float) -> None:
        if self.since is None and self.banked:
            self.since = now

    def stop(self, now: float) -> None:
        self.banked, self.since = self.left(now), None
