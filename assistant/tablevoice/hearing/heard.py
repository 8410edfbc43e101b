"""What hearing is asked to listen for, and what it reports. Typed words are reported in the same way."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from tablevoice.language.grammar import Grammar, Intent
from tablevoice.rules.engine.race import Call
from tablevoice.rules.engine.steps import Offer


@dataclass(frozen=True)
class Vocabulary:
    """What can be said at one moment."""

    grammar: Grammar
    word: str | None = None  # the call, which counts even in the middle of other talk
    players: tuple[str, ...] = ()
    free: bool = False  # any words are an answer
    enrolling: str | None = None  # the player whose call is being learnt
    offers: tuple[Offer, ...] = ()  # what the grammar was made from, for keys and taps
    names: tuple[str, ...] | None = None  # to help an open transcript spell; None where none is wanted
    on_request: "OnRequest | None" = None


class OnRequest(NamedTuple):
    """A second grammar, which is tried only for words that have the wake word in them or just before them."""

    wake_word: str
    grammar: Callable[[], Grammar]
    woken: bool


class Transcript(NamedTuple):
    text: str
    clear: bool = True


@dataclass(frozen=True)
class Heard:
    """One utterance. With neither intents nor calls, it was table talk."""

    onset: float
    end: float
    text: str
    intents: tuple[Intent, ...] = ()
    sure: bool = True  # false for a near miss, which is asked about, and for a doubtful free answer
    calls: tuple[Call, ...] = ()
    transcript: Transcript | None = None  # for words that fit no template for sure

    @property
    def by_ear(self) -> bool:
        """Typed words, keys and taps take no time."""
        return self.end > self.onset


def as_typed(text: str, at: float, vocabulary: Vocabulary) -> Heard:
    parse = vocabulary.grammar.parse(text)
    return Heard(at, at, text, parse.intents) if parse else Heard(at, at, text, transcript=Transcript(text))
