"""What was expected, and from when. Words are read against the moment they began, not when they were recognised."""

from collections import deque
from dataclasses import replace

from tablevoice.hearing.heard import Heard, Listening
from tablevoice.language.dispatcher import Dispatcher, Expected
from tablevoice.rules.engine.answers import Answered
from tablevoice.rules.engine.referee import Called
from tablevoice.rules.engine.steps import Offer


def call_among(offers: tuple[Offer, ...]) -> tuple[str | None, tuple[str, ...]]:
    """The word that is being listened for, and who may call it."""
    offered = [dict(each.slots) for each in offers if each.kind is Called]
    players = dict.fromkeys(str(player) for slots in offered for player in slots["player"])
    return str(offered[0]["word"][0]) if offered else None, tuple(players)


class Expectations:
    def __init__(self, dispatcher: Dispatcher) -> None:
        self._dispatcher = dispatcher
        self._timeline: deque[tuple[float, Expected, str | None]] = deque(maxlen=32)

    def from_time(self, time: float, expected: Expected, enrolling: str | None) -> None:
        while self._timeline and self._timeline[-1][0] >= time:
            self._timeline.pop()
        self._timeline.append((time, expected, enrolling))

    def _then(self, time: float) -> tuple[float, Expected, str | None]:
        return next((each for each in reversed(self._timeline) if each[0] <= time), self._timeline[0])

    def at(self, time: float) -> Listening:
        _, expected, enrolling = self._then(time)
        free = any(each.kind is Answered for each in expected.offers)
        return Listening(
            self._dispatcher.grammar(expected), *call_among(expected.offers), free, enrolling, expected.offers
        )

    def with_open_end(self, heard: Heard) -> Heard:
        """What looked like table talk may be a command that ends in a word which no grammar could hold."""
        expected = self._then(heard.onset)[1]
        if heard.intents or heard.calls:
            # A near miss of its first words only leads to a question, so none is needed before it.
            bare = any(hasattr(expected.command(each), "rest") and not each.slots for each in heard.intents)
            return replace(heard, sure=True) if bare else heard
        intent = self._dispatcher.open_ended(expected, heard.text)
        return replace(heard, intents=(intent,), sure=True) if intent else heard
