"""When a running timer ticks, warns and rings, and what is left of it."""

import math
from collections.abc import Iterator, Mapping

from tablevoice.dialogue.events import SecondsLeft, TimeUp, TimeWarning
from tablevoice.rules.engine.steps import Event, Timer
from tablevoice.rules.engine.timers import (
    MOST_SECONDS_SAID,
    MinutesWarning,
    PlayerTimers,
    TimesToGo,
    TimeToGo,
    TimeUpFor,
    TimeWarningFor,
)

_WARNINGS = (30, 10)  # seconds left
_LONG_WARNINGS = (10, 5, 1)  # minutes left
_TICKS = (8, 7, 6, 5, 4.2, 3.5, 2.9, 2.4, 2, 1.6, 1.3, 1, 0.75, 0.5, 0.25)  # seconds left; they quicken
_QUIET_START_SECONDS = 0.5  # so that no tick falls on "Go!"


def _owners(timer: Timer) -> Mapping[Timer, tuple[str, ...]]:
    return timer.owners if isinstance(timer, PlayerTimers) else {timer: ()}


def passed(timer: Timer, before: float, now: float) -> Iterator[Event | None]:
    """What fell due between two readings of the game's clock. None is a tick."""
    if timer.audible:
        for each, players in _owners(timer).items():
            yield from _passed(each, players, before, now)


def _passed(timer: Timer, players: tuple[str, ...], before: float, now: float) -> Iterator[Event | None]:
    def due(left: float) -> bool:
        return before < timer.ends - left <= now

    def worth_a_warning(left: float) -> bool:
        return due(left) and timer.seconds >= 2 * left

    if not players:
        yield from (MinutesWarning(minutes) for minutes in _LONG_WARNINGS if worth_a_warning(60 * minutes))
    for left in filter(worth_a_warning, _WARNINGS):
        yield TimeWarningFor(players, left) if players else TimeWarning(left)
    if any(due(left) and timer.seconds - left > _QUIET_START_SECONDS for left in _TICKS):
        yield None
    if due(0):
        yield TimeUpFor(players) if players else TimeUp()


def chime(passed: Event | None) -> str | None:
    """The sound for something that fell due. A warning has only its words."""
    if passed is None:
        return "tick"
    return "time_up" if isinstance(passed, TimeUp | TimeUpFor) else None


def time_left(timer: Timer | None, now: float) -> Event:
    if not timer or not timer.audible:
        return SecondsLeft(None)
    left = {players: math.ceil(min(each.seconds, max(0, each.ends - now))) for each, players in _owners(timer).items()}
    if left.get((), math.inf) <= MOST_SECONDS_SAID:
        return SecondsLeft(left[()])
    return TimesToGo(
        tuple(
            TimeToGo(players, *(divmod(seconds, 60) if seconds > MOST_SECONDS_SAID else (0, seconds)))
            for players, seconds in left.items()
        )
    )
