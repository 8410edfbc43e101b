"""Reports any voice as the expected command, for commands that set `any_shout`.

No recogniser can read children who yell one word over each other, and it would answer too late.
"""

import math
from collections.abc import Callable, Iterable

from tablevoice.hearing.buffers import AudioHistory
from tablevoice.hearing.echo import is_residual_echo
from tablevoice.hearing.endpointing import Endpoint, Segment
from tablevoice.hearing.heard import Heard, Vocabulary
from tablevoice.hearing.tuning import Shouts
from tablevoice.language.grammar import Intent
from tablevoice.rules.engine.steps import Tier
from tablevoice.sound import decibels


def _shout_intent(vocabulary: Vocabulary) -> str | None:
    first = next((each.kind for each in vocabulary.offers if each.tier is Tier.ASKED), None)
    return first.__name__ if first and first.any_shout else None


class ShoutDetector:
    def __init__(self, audio: AudioHistory) -> None:
        self._audio = audio
        self._last_onset = self._seen_until = -math.inf
        self._level_db: float | None = None  # of the latest shout that the VAD detected

    def detect(
        self, segments: Iterable[Segment], vocabulary_at: Callable[[float], Vocabulary]
    ) -> tuple[list[Heard], list[Segment]]:
        """The shouts that have just begun, and the segments that are still worth recognising."""
        heard: list[Heard] = []
        kept: list[Segment] = []
        for segment in segments:
            start, end, endpoint = segment
            onset = max(start, end - Shouts.DETECTION_SECONDS)
            if endpoint is Endpoint.SILENCE or not (intent := _shout_intent(vocabulary_at(onset))):
                kept += [] if kept and kept[-1].endpoint is endpoint is Endpoint.SILENCE else [segment]
                continue
            if end > self._seen_until and (shout := self._shout(intent, onset, end)):
                self._level_db = decibels(self._audio.clean.mono(onset, end).samples)
                heard += shout
            self._seen_until = max(self._seen_until, end)
            if endpoint is Endpoint.PAUSE and end - start < Shouts.MAX_COMMAND_SECONDS:
                # The added silence keeps shouts from being joined into one long, costly utterance.
                kept += segment, Segment(end, end, Endpoint.SILENCE)
        if self._level_db is not None:
            now = self._audio.clean.now
            onset = now - Shouts.DETECTION_SECONDS
            if not (intent := _shout_intent(vocabulary_at(now))):
                self._level_db = None
            elif decibels(self._audio.clean.mono(onset, now).samples) > self._level_db - Shouts.AS_LOUD_DB:
                heard += self._shout(intent, onset, now)
        return heard, kept

    def _shout(self, intent: str, onset: float, end: float) -> list[Heard]:
        if onset - self._last_onset < Shouts.SHOUT_SECONDS or is_residual_echo(self._audio, onset, end):
            return []
        self._last_onset = onset
        return [Heard(onset, end, "(a shout)", (Intent(intent),))]
