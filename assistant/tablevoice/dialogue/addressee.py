"""Decides whether words were meant for the narrator, and whether to act on them, ask about them or nudge."""

import math
from collections import deque
from enum import Enum, auto

from tablevoice.language.dispatcher import Expected
from tablevoice.language.examples import Other
from tablevoice.language.grammar import Intent
from tablevoice.language.meaning import Interpreter, Reading
from tablevoice.language.mentions import words_of
from tablevoice.rules.engine.steps import Offer, Tier

# Thresholds on a reading's lead over table talk, chosen on benchmarks/wordings.yaml.
_ACT_ASKED, _ACT_UNASKED = 0.3, 0.6  # for a move that the question asks for, and for any other
_MARGIN = 0.25  # of a move, over whatever else it may be
_RESPOND = 0.25  # for what costs little if it is mistaken: an answer, a question or a pause
_NUDGE = 0.3
_OVER_ANSWER = 0.8  # the score at which words are not the answer to an open question

# Each recent remark between players raises those leads. An answer by name, or a plea in a story, suffers less.
_FOR_EACH_REMARK, _MOST_IF_AWAITED = 0.25, 0.5
_MOST_REMARKS = 5
_RECENT_SECONDS, _RECENT_SECONDS_UNASKED = 20, 90  # just after a question, and at any other time
_CHATTING_REMARKS = 3
_ATTENTION_SECONDS = 8  # after a wake word on its own


class Response(Enum):
    ACT = auto()
    ASK = auto()
    NUDGE = auto()  # it was a reply to the narrator's question, but of no use
    CANNOT = auto()
    UNKNOWN = auto()  # a question that it has no answer to
    THANK = auto()
    TIP = auto()  # it was for a tool, and lacked the wake word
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
        self._talk: deque[float] = deque(maxlen=_MOST_REMARKS)
        self._woken_at = -math.inf

    def note_talk(self, at: float) -> None:
        self._talk.append(at)

    def _remarks(self, at: float, seconds: float = _RECENT_SECONDS) -> int:
        return sum(at - each < seconds for each in self._talk)

    def is_chatting(self, at: float) -> bool:
        return self._remarks(at) >= _CHATTING_REMARKS

    def is_quiet(self, at: float) -> bool:
        return not self._remarks(at)

    def wake(self, at: float) -> None:
        self._woken_at = at

    def is_awake(self, at: float) -> bool:
        """It is so for one utterance only."""
        woken, self._woken_at = self._woken_at, -math.inf
        return at - woken < _ATTENTION_SECONDS

    def was_woken(self, at: float) -> bool:
        return at - self._woken_at < _ATTENTION_SECONDS

    def is_only_chat(self, intent: Intent, text: str, expected: Expected, at: float, interpreter: Interpreter) -> bool:
        """Amid talk, "I don't know" and "sixteen" fit templates, but are said to another player."""
        command = expected.command(intent) if self.is_chatting(at) else None
        offer = command and expected.offer_for(command)
        return bool(offer and _is_chat(offer) and not interpreter.cues.without_wake_word(words_of(text))[1])

    def judge(
        self, reading: Reading, expected: Expected, at: float, *, replying: bool, clear: bool, telling: bool = False
    ) -> Response:
        """The narrator has just asked something if `replying`, and is in a passage of story if `telling`."""
        remarks = (
            0 if reading.addressed else self._remarks(at, _RECENT_SECONDS if replying else _RECENT_SECONDS_UNASKED)
        )
        chatting = remarks >= _CHATTING_REMARKS
        lead = reading.score - reading.talk
        handicap = _FOR_EACH_REMARK * max(0, remarks - replying)
        command = expected.command(reading.meant) if isinstance(reading.meant, Intent) else None
        offer = command and expected.offer_for(command)
        if command and not offer:
            return Response.ACT  # a correction, which only a template finds
        awaited = offer and ((offer.tier is Tier.ASKED and offer.slots) or (offer.kind.urgent and telling))
        lead -= min(handicap, _MOST_IF_AWAITED) if awaited else handicap
        if offer and not (chatting and _is_chat(offer)) and _outweighs_free_answer(reading, offer, expected):
            sure = clear and not reading.doubtful and reading.score - reading.rival >= _MARGIN
            if offer.reply or offer.kind.harmless or offer.kind.drastic:
                if lead >= _RESPOND:
                    return Response.ACT
            elif sure and lead >= (_ACT_ASKED if offer.tier is Tier.ASKED else _ACT_UNASKED):
                return Response.ACT
            elif lead >= (_RESPOND if replying or offer.tier is Tier.ASKED else _ACT_UNASKED) and not chatting:
                return Response.ASK
        stock = _STOCK_RESPONSES.get(reading.meant) if not isinstance(reading.meant, Intent) else None
        if reading.addressed:
            return stock or Response.CANNOT
        if chatting or expected.free or reading.meant is Other.TALK:
            return Response.IGNORE
        if stock and lead >= (_RESPOND if replying else _NUDGE):
            return stock
        return Response.NUDGE if replying and lead >= _NUDGE else Response.IGNORE


def _is_chat(offer: Offer) -> bool:
    return offer.kind.conversational or offer.tier is Tier.REFUSED


def _outweighs_free_answer(reading: Reading, offer: Offer, expected: Expected) -> bool:
    return not expected.free or reading.addressed or offer.kind.urgent or reading.score >= _OVER_ANSWER
