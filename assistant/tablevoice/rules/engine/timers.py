"""Counting in, telling, and the pause before a result stands."""

from collections.abc import Iterable
from dataclasses import dataclass

from tablevoice.rules.engine.steps import Ask, Elapsed, Event, Move, Offer, Play, Timer, Wait, ask

LAST_WORD_SECONDS = 5  # from the rulings: how long the last round can be challenged


@dataclass(frozen=True)
class CountIn(Event): ...


@dataclass(frozen=True)
class Go(Event): ...


@dataclass(frozen=True)
class LastWord(Event): ...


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
