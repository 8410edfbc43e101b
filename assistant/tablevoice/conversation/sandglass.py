"""When a running timer ticks, warns and rings."""

from collections.abc import Iterator

from tablevoice.conversation.words import TimeUp, TimeWarning
from tablevoice.rules.engine.steps import Event, Timer

_WARNINGS = (30, 10)  # seconds left
_TICKS = (8, 7, 6, 5, 4.2, 3.5, 2.9, 2.4, 2, 1.6, 1.3, 1, 0.75, 0.5, 0.25)  # seconds left; they quicken
_QUIET_START_SECONDS = 0.5  # so that no tick falls on "Go!"


def passed(timer: Timer, before: float, now: float) -> Iterator[Event | None]:
    """What fell due between two readings of the game's clock. None is a tick."""

    def due(left: float) -> bool:
        return before < timer.ends - left <= now

    if timer.audible:
        yield from (TimeWarning(left) for left in _WARNINGS if due(left) and timer.seconds >= 2 * left)
        if any(due(left) and timer.seconds - left > _QUIET_START_SECONDS for left in _TICKS):
            yield None
        if due(0):
            yield TimeUp()
