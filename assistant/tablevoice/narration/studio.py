"""Renders cues as sound, and remembers the short ones."""

from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path

import numpy as np

from tablevoice.narration.cues import REPLAY, Cue, Sound
from tablevoice.narration.voices import Voice
from tablevoice.recordings import read_whole
from tablevoice.sound import VOICE_RATE, Samples, silence

_BREATH_SECONDS = 0.25
_SILENT_BELOW = 0.01  # of a sentence's peak
_LONGEST_REMEMBERED = 60  # characters


class Studio:
    def __init__(self, voice: Voice, sounds: Mapping[str, Path]) -> None:
        self._voice = voice
        self._sounds = {name: read_whole(path, VOICE_RATE) for name, path in sounds.items()}
        self._remembered = lru_cache(maxsize=128)(self._sentence)

    def load_replay(self, samples: Samples) -> None:
        self._sounds[REPLAY] = samples

    def render(self, cue: Cue, speed: float = 1) -> Samples:
        if isinstance(cue, Sound):
            return self._sounds.get(cue.name, silence(0))
        return (self._remembered if len(cue.text) <= _LONGEST_REMEMBERED else self._sentence)(cue.text, speed)

    def _sentence(self, text: str, speed: float) -> Samples:
        """It begins on its first sound, so that "Go!" is heard when the timer starts."""
        samples = self._voice.speak(text, speed)
        if not samples.any():
            return silence(0)
        samples = samples * (0.9 / np.abs(samples).max())
        loud = np.flatnonzero(np.abs(samples) > _SILENT_BELOW)
        start = max(0, loud[0] - VOICE_RATE // 100)
        return np.concatenate([samples[start : loud[-1]], silence(_BREATH_SECONDS / speed, VOICE_RATE)])
