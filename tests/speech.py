"""Synthetic players and simulated tables, for the tests and the benchmarks. Needs the `flite` program."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from tablevoice.hearing.asr.whisper.backend import WhisperRecogniser
from tablevoice.language.lexicon import load_lexicon
from tablevoice.sound import RATE
from training import rooms
from training.synthetic import flite


@dataclass(frozen=True)
class Speaker:
    voice: str
    pitch: float = 1

    def says(self, text, stretch=1.1):
        """Dry speech of unit level, which begins on its first sample."""
        samples = rooms.trim(_flite(load_lexicon().respelled(text), self.voice, round(stretch * self.pitch, 2)), 35)
        samples = rooms.raise_voice(samples, self.pitch)
        return samples / rooms.speech_level(samples)


_flite = cache(flite)
MAYA, LEO, SAM, NINA = Speaker("rms", 1.35), Speaker("rms"), Speaker("awb"), Speaker("slt")


@cache
def whisper():
    return WhisperRecogniser(None, load_lexicon())


def table(*parts, seed=0, snr_db=20, seats=None, gains=None, seconds=None, echo_db=0):
    """Each part is (onset, seat, dry speech). A seat's echo in the room is the same from one scene to the next.

    With `seats`, there is a microphone at each, which hears its own seat directly and the others faintly.
    `echo_db` makes the room that much livelier.
    """
    random = np.random.default_rng(seed)
    length = round((seconds or max(onset + len(speech) / RATE for onset, _, speech in parts) + 0.8) * RATE)
    mixed = np.zeros((length, seats or 1), np.float32)
    for onset, seat, speech in parts:
        for channel in range(seats or 1):
            near = channel == seat and seats
            room = np.random.default_rng([seat, channel])
            direct_db = (10 if near else 0 if seats else 4) - echo_db
            wet = rooms.reverberate(speech * (2.5 if near else 0.8), room, direct_db=direct_db)
            start = round((onset + (0 if near or not seats else 0.003)) * RATE)
            mixed[start : start + len(wet), channel] += wet[: length - start]
    for channel in range(seats or 1):
        mixed[:, channel] += rooms.clatter(length, random) * 10 ** (-snr_db / 20)
    mixed *= gains or 1
    return (mixed * 0.04).clip(-1, 1).astype(np.float32)
