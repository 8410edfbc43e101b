"""In a scramble, any voice is the shout that was asked for.

Children who yell one word over each other leave nothing that a recogniser can read, and it would answer too late.
A roll too many costs nothing there, so the sound of a voice is enough.
"""

import math
from collections import deque
from collections.abc import Callable

from tablevoice.hearing.bursts import Burst, Edge
from tablevoice.hearing.echo import LONGEST_DELAY_SECONDS, is_leftover
from tablevoice.hearing.heard import Heard, Listening
from tablevoice.hearing.listener import Listener
from tablevoice.language.grammar import Intent
from tablevoice.rules.engine.steps import Tier
from tablevoice.sound import decibels

_SHOUT_SECONDS = 0.75  # unbroken shouting counts once in this time
_NOTICED_SECONDS = 0.3  # how long a voice has lasted, at most, when it is first reported
_LONGEST_COMMAND_SECONDS = 1.6  # "we made it" or "pause" must still be understood; anything longer is din
# Silero loses interest in one word said over and over: after 4 to 6 s, in 8 of 10 synthetic scrambles. So once it has
# vouched for a shout, any sound within this many decibels of that shout is another.
_AS_LOUD_DB = 6


def _shout_in(listening: Listening) -> str | None:
    """In a pause, or under a question, something else is asked for first."""
    first = next((each.kind for each in listening.offers if each.tier is Tier.ASKED), None)
    return first.__name__ if first and getattr(first, "any_shout", False) else None


class Shouts:
    def __init__(self) -> None:
        self._last_onset = self._seen_until = -math.inf
        self._level_db: float | None = None  # of the latest voice in this scramble

    def take(self, waiting: deque[Burst], listener: Listener, listening: Callable[[float], Listening]) -> list[Heard]:
        """Reports the shouts that have just begun, and leaves only the bursts that are worth recognising."""
        heard: list[Heard] = []
        kept: list[Burst] = []
        for burst in waiting:
            onset = max(burst.start, burst.end - _NOTICED_SECONDS)
            if burst.edge is Edge.SILENCE or not (intent := _shout_in(listening(onset))):
                kept += [] if kept and kept[-1].edge is burst.edge is Edge.SILENCE else [burst]
                continue
            if burst.end > self._seen_until and (shout := self._shout(intent, listener, onset, burst.end)):
                self._level_db = decibels(listener.clean.mono(onset, burst.end)[1])
                heard.append(shout)
            self._seen_until = max(self._seen_until, burst.end)
            if burst.edge is Edge.PAUSE and burst.end - burst.start < _LONGEST_COMMAND_SECONDS:
                # Each is read alone, or the shouts would be joined into one long and costly utterance.
                kept += burst, Burst(burst.end, burst.end, Edge.SILENCE)
        waiting.clear()
        waiting += kept
        if shout := self._as_loud(listener, listening):
            heard.append(shout)
        return heard

    def _as_loud(self, listener: Listener, listening: Callable[[float], Listening]) -> Heard | None:
        if self._level_db is None:
            return None
        onset, now = listener.clean.now - _NOTICED_SECONDS, listener.clean.now
        if not (intent := _shout_in(listening(now))):
            self._level_db = None
        elif decibels(listener.clean.mono(onset, now)[1]) > self._level_db - _AS_LOUD_DB:
            return self._shout(intent, listener, onset, now)
        return None

    def _shout(self, intent: str, listener: Listener, onset: float, end: float) -> Heard | None:
        if onset - self._last_onset < _SHOUT_SECONDS:
            return None
        played = listener.played.mono(onset - LONGEST_DELAY_SECONDS, end)[1]
        if is_leftover(listener.clean.mono(onset, end)[1], listener.raw.mono(onset, end)[1], played):
            return None
        self._last_onset = onset
        return Heard(onset, end, "(a shout)", (Intent(intent),))
