"""Decides whether words were meant for the narrator, and whether to act on them, ask about them or nudge."""

import math
from collections import deque
from enum import Enum, auto

from tablevoice.language.dispatcher import Expected
from tablevoice.language.examples import Other
from tablevoice.language.grammar import Intent
from tablevoice.language.meaning import Reading
from tablevoice.language.mentions import Cues, words_of
from tablevoice.rules.engine.steps import Offer, Tier

# Thresholds on a reading's lead over table talk, chosen on benchmarks/wordings.yaml.
ACT_ASKED, ACT_UNASKED, ACT_HARMLESS, ASK = 0.3, 0.45, 0.25, 0.1
ACT_OVER_FREE_ANSWER = 0.45
AMID_TALK = 0.45  # is added to each of those
STOCK, STOCK_REPLYING = 0.7, 0.2
NUDGE = 0.0

_TALK_SECONDS, _TALK_UTTERANCES = 20, 3  # this much of it means that the table is chatting
_ATTENTION_SECONDS = 8  # after a wake word on its own


class Response(Enum):
    ACT = auto()
    ASK = auto()
    NUDGE = auto()  # it was a reply to the narrator's question, but of no use
    CANNOT = auto()
    UNKNOWN = auto()  # a question that it has no answer to
    THANK = auto()
    ATTEND = auto()
    IGNORE = auto()


_STOCK_RESPONSES = {
    None: Response.ATTEND,
    Other.REQUEST: Response.CANNOT,
    Other.QUESTION: Response.UNKNOWN,
    Other.PLEASANTRY: Response.THANK,
}


class Addressee:
    def __init__(self) -> None:
        self._talk: deque[float] = deque(maxlen=_TALK_UTTERANCES)
        self._woken_at = -math.inf

    def note_talk(self, at: float) -> None:
        self._talk.append(at)

    def amid_talk(self, at: float) -> bool:
        return len(self._talk) == _TALK_UTTERANCES and at - self._talk[0] < _TALK_SECONDS

    def wake(self, at: float) -> None:
        self._woken_at = at

    def is_awake(self, at: float) -> bool:
        """It is so for one utterance only."""
        woken, self._woken_at = self._woken_at, -math.inf
        return at - woken < _ATTENTION_SECONDS

    def is_only_chat(self, intent: Intent, text: str, expected: Expected, at: float, cues: Cues) -> bool:
        """Amid talk, "I don't know" and "sixteen" fit templates, but are said to another player."""
        command = expected.command(intent) if self.amid_talk(at) else None
        offer = command and expected.offer_for(command)
        return bool(offer and _is_chat(offer) and not cues.without_wake_word(words_of(text))[1])

    def judge(self, reading: Reading, expected: Expected, at: float, *, replying: bool, clear: bool) -> Response:
        """`replying` says that the narrator has just asked something, and `clear` that the words were heard surely."""
        chatting = self.amid_talk(at) and not reading.addressed
        lead = reading.score - reading.talk - AMID_TALK * chatting
        if isinstance(reading.meant, Intent) and (response := _for_intent(reading, expected, lead, chatting, clear)):
            return response
        stock = _STOCK_RESPONSES.get(reading.meant) if not isinstance(reading.meant, Intent) else None
        if reading.addressed:
            return stock or Response.CANNOT
        if chatting or expected.free or reading.meant is Other.TALK:
            return Response.IGNORE
        if stock and lead >= (STOCK_REPLYING if replying else STOCK):
            return stock
        return Response.NUDGE if replying and lead >= NUDGE else Response.IGNORE


def _is_chat(offer: Offer) -> bool:
    return offer.kind.conversational or offer.tier is Tier.REFUSED


def _for_intent(reading: Reading, expected: Expected, lead: float, chatting: bool, clear: bool) -> Response | None:
    assert isinstance(reading.meant, Intent)
    command = expected.command(reading.meant)
    offer = command and expected.offer_for(command)
    if not offer:
        return Response.ACT if command else None  # a correction, which only a template finds
    if chatting and _is_chat(offer):
        return None
    if expected.free and not reading.addressed and reading.score < ACT_OVER_FREE_ANSWER:
        return None
    if offer.reply or offer.kind.harmless or offer.kind.drastic:
        return Response.ACT if lead >= ACT_HARMLESS else None
    if clear and not reading.doubtful and lead >= (ACT_ASKED if offer.tier is Tier.ASKED else ACT_UNASKED):
        return Response.ACT
    return Response.ASK if lead >= ASK and (offer.tier is Tier.ASKED or lead >= ACT_HARMLESS) else None
