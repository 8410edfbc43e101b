"""The narrow interface that every recogniser sits behind."""

import math
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from tablevoice.hearing.tuning import ACT, ASK, CALL_IN_TALK, Spotting
from tablevoice.language.grammar import Grammar, Intent, Parse
from tablevoice.sound import RATE, Samples

# A detection's log odds.
CLEAR = math.log(ACT / (1 - ACT))
CLEAR_IN_TALK = math.log(CALL_IN_TALK / (1 - CALL_IN_TALK))
LIKELY = math.log(ASK / (1 - ASK))  # enough if nothing else was said round it
NEAR_MISS = LIKELY - Spotting.RACE_LOG_ODDS  # worth asking about, next to a real call


@dataclass(frozen=True, eq=False)
class Clip:
    start: float  # on the table's clock
    samples: Samples
    lead: float = 0  # seconds before the speech begins, where that is known

    @property
    def seconds(self) -> float:
        return len(self.samples) / RATE

    @property
    def end(self) -> float:
        return self.start + self.seconds

    def between(self, start: float, end: float = math.inf) -> "Clip":
        first, last = (round(min(max(0, each - self.start), self.seconds) * RATE) for each in (start, end))
        return Clip(self.start + first / RATE, self.samples[first:last])


class Context(NamedTuple):
    """What went on round a stretch of speech."""

    gap: float = math.inf  # seconds since the speech before it
    talk: float = 0  # recent seconds of table talk
    louder: float = 0  # decibels above that talk
    cut: bool = False  # it was cut out of longer speech


@dataclass(frozen=True)
class Hypothesis:
    text: str  # empty for a noise
    parse: Parse | None = None  # None for table talk
    sure: bool = False
    speaker_change: float | None = None  # when a second player seems to take over, with no pause
    doubtful_name: bool = False  # the call is clear, but the name with it may be another word
    incomplete: bool = False  # more may have been said, such as a second call

    @property
    def intents(self) -> tuple[Intent, ...]:
        return self.parse.intents if self.parse else ()


TALK = Hypothesis("…")


class Detection(NamedTuple):
    """Roughly where the call word was spotted."""

    start: float
    end: float
    score: float = CLEAR  # log odds

    @property
    def clear(self) -> bool:
        return self.score >= CLEAR


class Recogniser(Protocol):
    def prepare(self, clip: Clip, grammar: Grammar) -> None:
        """Takes unfinished speech, so that a streaming recogniser can start on it."""

    def recognise(self, clip: Clip, grammar: Grammar, context: Context) -> Hypothesis:
        """The whole clip as one sentence of the grammar."""

    def spot(self, clip: Clip, word: str) -> list[Detection]:
        """Keyword spotting: every place where the word is said."""

    def transcribe(self, clip: Clip) -> Hypothesis:
        """Any words at all. They are sure only if they are fit to be spoken back."""

    def dictate(self, clip: Clip, names: tuple[str, ...]) -> Hypothesis:
        """Any words at all, to be read for their meaning. This is quicker than `transcribe`, and less strict."""

    def reloaded(self) -> "Recogniser":
        """A fresh instance, to replace one that has failed."""
