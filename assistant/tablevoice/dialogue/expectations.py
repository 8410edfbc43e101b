"""What was expected, and from when. Words are read against the moment they began, not when they were recognised."""

from collections import deque
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import groupby, pairwise
from typing import NamedTuple

from tablevoice.hearing.heard import Heard, OnRequest, Vocabulary
from tablevoice.language.dispatcher import Dispatcher, Expected
from tablevoice.rules.engine.referee import Called

_LATE_SECONDS = 3


class _Span(NamedTuple):
    since: float
    expected: Expected
    enrolling: str | None


class Expectations:
    def __init__(self, dispatcher: Dispatcher, woken_at: Callable[[float], bool]) -> None:
        self._dispatcher, self._woken_at = dispatcher, woken_at
        self._timeline: deque[_Span] = deque(maxlen=32)

    def add(self, since: float, expected: Expected, enrolling: str | None) -> None:
        while self._timeline and self._timeline[-1].since >= since:
            self._timeline.pop()
        self._timeline.append(_Span(since, expected, enrolling))

    def _span_at(self, time: float) -> _Span:
        return next((each for each in reversed(self._timeline) if each.since <= time), self._timeline[0])

    def vocabulary_at(self, time: float) -> Vocabulary:
        _, expected, enrolling = self._span_at(time)
        calls = [dict(each.slots) for each in expected.offers if each.kind is Called]
        word = str(calls[0]["word"][0]) if calls else None
        callers = tuple(dict.fromkeys(str(player) for slots in calls for player in slots["player"]))
        grammar = self._dispatcher.grammar(expected)
        # A recogniser would not spell these by itself.
        runs = (run for text in grammar.examples for titled, run in groupby(text.split(), str.istitle) if titled)
        names = tuple(dict.fromkeys(map(" ".join, runs)))
        names = (*expected.players, *(each for each in names if each not in expected.players and each != "I"))
        second = partial(self._dispatcher.grammar, Expected(expected.on_request))
        on_request = (
            OnRequest(self._dispatcher.wake_word, second, self._woken_at(time)) if expected.on_request else None
        )
        return Vocabulary(grammar, word, callers, expected.free, enrolling, expected.offers, names, on_request)

    def expected_at(self, time: float) -> Expected:
        return self._span_at(time).expected

    def is_late(self, heard: Heard) -> bool:
        """The words were wanted a moment ago, like a shout that goes on after the timer has rung."""
        ended = (
            each for each, following in pairwise(self._timeline) if 0 < heard.onset - following.since < _LATE_SECONDS
        )
        return any(self._dispatcher.grammar(each.expected).parse(heard.text) for each in ended)

    def with_open_end(self, heard: Heard) -> Heard:
        """Without its last word an open-ended command only asks for that word, so a near miss needs no question."""
        bare = (self.expected_at(heard.onset).command(each) for each in heard.intents if not each.slots)
        return replace(heard, sure=True) if any(each and each.open_ended for each in bare) else heard
