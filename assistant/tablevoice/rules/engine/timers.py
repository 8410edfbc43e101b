"""Counting in, a timer for each player, telling, and the pause before a result stands."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from tablevoice.rules.engine.steps import Ask, Elapsed, Event, Move, Offer, Play, Timer, Wait, ask

LAST_WORD_SECONDS = 5  # how long a result can be challenged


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
