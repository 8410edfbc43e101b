"""The narrow interface that every recogniser sits behind."""

from dataclasses import dataclass
from typing import Protocol

from tablevoice.language.grammar import Grammar, Parse
from tablevoice.sound import RATE, Samples


@dataclass(frozen=True, eq=False)
class Clip:
    start: float  # on the table's clock
    samples: Samples

    @property
    def seconds(self) -> float:
        return len(self.samples) / RATE

    def between(self, start: float, end: float) -> "Clip":
        first, last = (round(min(max(0, each - self.start), self.seconds) * RATE) for each in (start, end))
        return Clip(self.start + first / RATE, self.samples[first:last])


@dataclass(frozen=True)
class Reading:
    text: str  # empty for a noise
    parse: Parse | None = None  # None for table talk
    sure: bool = False


@dataclass(frozen=True)
class Span:
    """Roughly where a call is. Its true onset is found in the signal."""

    start: float
    end: float
    clear: bool = True  # false if it is only suspected, and needs other evidence


class Recogniser(Protocol):
    def follow(self, clip: Clip, grammar: Grammar) -> None:
        """Speech that has not ended yet, for a recogniser that can make a start on it."""

    def read(self, clip: Clip, grammar: Grammar) -> Reading:
        """The whole clip as one sentence of the grammar."""

    def spot(self, clip: Clip, word: str) -> list[Span]:
        """Every place where the word is said, whatever is round it."""

    def transcribe(self, clip: Clip) -> str:
        """Any words at all."""
