"""The narrow interface that every recogniser sits behind."""

from dataclasses import dataclass
from typing import Protocol

from tablevoice.language.grammar import Grammar, Parse
from tablevoice.sound import RATE, Samples

# The log odds of a call. Set between the calls and the chatter of docs/figures.md.
CLEAR = 1.7
LIKELY = 0.3  # will do if nothing else was said round it
NEAR_MISS = -2.0  # worth asking about, beside a real call
SUSPECTED = -10.0  # needs a known voice or a seat to vouch for it


@dataclass(frozen=True, eq=False)
class Clip:
    start: float  # on the table's clock
    samples: Samples
    lead: float = 0  # seconds of the room's own sound before the speech, where that is known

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
    handover: float | None = None  # when a second player seems to have taken over, with no pause
    vague_name: bool = False  # the call is plain, but the name with it may have been another word


@dataclass(frozen=True)
class Span:
    """Roughly where a call is. Its true onset is found in the signal."""

    start: float
    end: float
    odds: float = CLEAR

    @property
    def clear(self) -> bool:
        return self.odds >= CLEAR


class Recogniser(Protocol):
    def follow(self, clip: Clip, grammar: Grammar) -> None:
        """Speech that has not ended yet, for a recogniser that can make a start on it."""

    def read(self, clip: Clip, grammar: Grammar, *, amid_talk: bool = False) -> Reading:
        """The whole clip as one sentence of the grammar. At a chatty table, a command must be clearer."""

    def spot(self, clip: Clip, word: str) -> list[Span]:
        """Every place where the word is said, whatever is round it."""

    def transcribe(self, clip: Clip) -> Reading:
        """Any words at all. They are sure only if they are fit to be spoken back."""

    def renewed(self) -> "Recogniser":
        """Another of the same, loaded afresh, to take over from this one."""
