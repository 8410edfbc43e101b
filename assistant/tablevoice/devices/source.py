"""Where words and time come from, and the sources that are built on another."""

import time
from collections.abc import Callable, Iterator
from typing import Protocol

from tablevoice.hearing.heard import Heard, Vocabulary

_TICK_SECONDS = 0.02


class Source(Protocol):
    """A microphone, a keyboard, a script or a recording."""

    @property
    def now(self) -> float: ...

    @property
    def ended(self) -> bool: ...

    @property
    def level_db(self) -> float | None: ...

    @property
    def speech_since(self) -> float | None:
        """The onset of the oldest speech that has not been reported yet."""

    def advance(self, ready: bool) -> None:
        """Lets a slice of time pass. `ready` says that the narrator is waiting for the table."""

    def heard(self, vocabulary_at: Callable[[float], Vocabulary]) -> Iterator[Heard]:
        """Each must be acted on before the next is asked for, since it changes what is listened for."""


class SourceWrapper:
    """Passes on the time and the words of another source. A subclass adds its own."""

    def __init__(self, source: Source) -> None:
        self.source = source

    @property
    def now(self) -> float:
        return self.source.now

    @property
    def ended(self) -> bool:
        return self.source.ended

    @property
    def level_db(self) -> float | None:
        return self.source.level_db

    @property
    def speech_since(self) -> float | None:
        return self.source.speech_since

    def advance(self, ready: bool) -> None:
        self.source.advance(ready)

    def heard(self, vocabulary_at: Callable[[float], Vocabulary]) -> Iterator[Heard]:
        return self.source.heard(vocabulary_at)


class Endless(SourceWrapper):
    """For a table that plays by taps: the end of the typing is not the end of the game."""

    @property
    def ended(self) -> bool:
        return False


class WallClock:
    """Real time, and no words."""

    level_db = speech_since = None
    ended = False

    def __init__(self) -> None:
        self.now = 0.0
        self._zero = time.perf_counter()

    def advance(self, ready: bool) -> None:
        time.sleep(_TICK_SECONDS)
        self.now = time.perf_counter() - self._zero

    def heard(self, vocabulary_at: Callable[[float], Vocabulary]) -> Iterator[Heard]:
        return iter(())
