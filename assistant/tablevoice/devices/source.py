"""Where words and time come from, and the base of sources that are built on another."""

from collections.abc import Callable, Iterator
from typing import Protocol

from tablevoice.hearing.heard import Heard, Vocabulary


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
