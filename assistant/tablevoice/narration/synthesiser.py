"""Renders cues as sound, and remembers the short ones."""

import logging
from collections.abc import Mapping
from functools import cache, lru_cache
from pathlib import Path

import numpy as np

from tablevoice.files.recordings import read_whole
from tablevoice.narration.cast import Cast, VoiceStyle
from tablevoice.narration.cues import NARRATOR, REPLAY, Cue, Sound
from tablevoice.narration.reading import load_reading
from tablevoice.narration.voices import Voice
from tablevoice.problems import Problem
from tablevoice.sound import VOICE_RATE, Samples, resample, silence

log = logging.getLogger(__name__)

_TREMBLE_HERTZ = 5.5
_BREATH_SECONDS = 0.25
_SILENT_BELOW = 0.01  # of a sentence's peak
_LONGEST_REMEMBERED = 60  # characters


def _trembling(samples: Samples, depth: float) -> Samples:
    if not depth or not len(samples):
        return samples
    steps, turn = np.arange(len(samples)), 2 * np.pi * _TREMBLE_HERTZ / VOICE_RATE
    return np.asarray(np.interp(steps + depth / turn * np.sin(turn * steps), steps, samples), np.float32)


class Synthesiser:
    def __init__(self, voice: Voice, sounds: Mapping[str, Path], cast: Cast) -> None:
        self._reading = load_reading()
        self._voice, self._sounds, self._cast = voice, sounds, cast
        self._replay = silence(0)
        self._sound = cache(self._read_sound)
        self._remembered = lru_cache(maxsize=128)(self._sentence)

    def load_replay(self, samples: Samples) -> None:
        self._replay = samples

    def render(self, cue: Cue, speed: float = 1, narrator: str = NARRATOR) -> Samples:
        if isinstance(cue, Sound):
            return self._replay if cue.name == REPLAY else self._sound(cue.name)
        render = self._remembered if len(cue.text) <= _LONGEST_REMEMBERED else self._sentence
        return render(cue.text, speed, self._cast.part(cue.voice, narrator))

    def _read_sound(self, name: str) -> Samples:
        try:
            return read_whole(self._sounds[name], VOICE_RATE) if name in self._sounds else silence(0)
        except Problem as problem:
            log.warning("%s (this sound is left out)", problem)
            return silence(0)

    def _sentence(self, text: str, speed: float, part: VoiceStyle) -> Samples:
        """It begins on its first sound, so that "Go!" is heard when the timer starts."""
        # Pitch shifting by resampling raises the formants too, so a higher voice also sounds smaller.
        samples = self._voice.speak(self._reading.aloud(text), speed * part.pace / part.pitch, part.model)
        samples = _trembling(resample(samples, VOICE_RATE * part.pitch, VOICE_RATE), part.tremble)
        if not samples.any():
            return silence(0)
        samples = samples * (0.9 / np.abs(samples).max())
        loud = np.flatnonzero(np.abs(samples) > _SILENT_BELOW)
        start = max(0, loud[0] - VOICE_RATE // 100)
        return np.concatenate([samples[start : loud[-1]], silence(_BREATH_SECONDS / speed, VOICE_RATE)])
