"""What hearing is asked to listen for, and what it reports. Typed words are reported in the same way."""

from dataclasses import dataclass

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


@dataclass(frozen=True)
class Heard:
    """One utterance. With neither intents nor calls, it was table talk."""

    onset: float
    end: float
    text: str
    intents: tuple[Intent, ...] = ()
    sure: bool = True  # false for a near miss, which is asked about, and for a doubtful free answer
    calls: tuple[Call, ...] = ()


def as_typed(text: str, at: float, vocabulary: Vocabulary) -> Heard:
    parse = vocabulary.grammar.parse(text)
    return Heard(at, at, text, parse.intents if parse else ())
