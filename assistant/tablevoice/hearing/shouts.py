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

_SHOUT_SECONDS = 0.75  # unbroken shouting counts once in this time
_NOTICED_SECONDS = 0.3  # how long a voice has lasted, at most, when it is first reported
_LONGEST_COMMAND_SECONDS = 1.6  # "we made it" or "pause" must still be understood; anything longer is din


def _shout_in(listening: Listening) -> str | None:
    asked = (each.kind for each in listening.offers if each.tier is Tier.ASKED)
    return next((kind.__name__ for kind in asked if getattr(kind, "any_shout", False)), None)


class Shouts:
    def __init__(self) -> None:
        self._last_onset = self._seen_until = -math.inf

    def take(self, waiting: deque[Burst], listener: Listener, listening: Callable[[float], Listening]) -> list[Heard]:
        """Reports the shouts among the waiting bursts, and leaves only what is worth recognising."""
        heard: list[Heard] = []
        kept: list[Burst] = []
        for burst in waiting:
            onset = max(burst.start, burst.end - _NOTICED_SECONDS)
            if burst.edge is Edge.SILENCE or not (intent := _shout_in(listening(onset))):
                kept += [] if kept and kept[-1].edge is burst.edge is Edge.SILENCE else [burst]
                continue
            if self._is_new(burst, onset) and not _is_narrator(listener, burst):
                self._last_onset = onset
                heard.append(Heard(onset, burst.end, "(a shout)", (Intent(intent),)))
            self._seen_until = max(self._seen_until, burst.end)
            if burst.edge is Edge.PAUSE and burst.end - burst.start < _LONGEST_COMMAND_SECONDS:
                # Each is read alone, or the shouts would be joined into one long and costly utterance.
                kept += burst, Burst(burst.end, burst.end, Edge.SILENCE)
        waiting.clear()
        waiting += kept
        return heard

    def _is_new(self, burst: Burst, onset: float) -> bool:
        return burst.end > self._seen_until and onset - self._last_onset >= _SHOUT_SECONDS


def _is_narrator(listener: Listener, burst: Burst) -> bool:
    start = max(burst.start, burst.end - _SHOUT_SECONDS)
    played = listener.played.mono(start - LONGEST_DELAY_SECONDS, burst.end)[1]
    return is_leftover(listener.clean.mono(start, burst.end)[1], listener.raw.mono(start, burst.end)[1], played)
