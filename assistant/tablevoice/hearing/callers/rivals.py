"""Hears a second voice join a call on one microphone, even a quiet one that begins at the same instant.

The network is our own, from training/rivals/.
"""

from dataclasses import dataclass
from functools import cache

import numpy as np
from onnxruntime import InferenceSession

from tablevoice.hearing.recogniser import Clip
from tablevoice.hearing.silero import WEIGHTS
from tablevoice.inference import open_session
from tablevoice.rules.engine.race import EAR_SECONDS, OVERLAP, Call
from tablevoice.sound import RATE, Samples

HOP = 320
LEAD_SECONDS = 0.26  # of the room before the call
FFT_SIZE, BINS = 2048, 512  # up to 4 kHz, which is under the timer's ticks
_WINDOWS = 1024, 512  # one parts the harmonics of low voices, and the other follows a quick change
_DEPTH = 1e-6  # of the loudest
_LONGEST_SECONDS = 1.6
_SHORTEST_SECONDS = 0.3


@dataclass(frozen=True)
class Rival:
    chance: float
    onset: float
    earliest: float  # nine times in ten it is no earlier than this,
    latest: float  # and as often no later than this

    def call_after(self, first: Call) -> Call:
        """Nobody's as yet. It has a time only where that is clear of the first call's."""
        error = max(EAR_SECONDS, self.onset - self.earliest, self.latest - self.onset)
        timed = self.onset - first.onset > max(error, first.error)
        return Call(None, self.onset, OVERLAP, error, 0) if timed else untimed_after(first)


def untimed_after(first: Call) -> Call:
    return Call(None, first.onset + first.error + 2 * EAR_SECONDS, OVERLAP, 0, 0)


@cache
def _network() -> InferenceSession:
    return open_session(WEIGHTS / "rivals.onnx")


def spectra(samples: Samples) -> Samples:
    """Windows by frames by bins, from 0 to about 1."""
    powers = []
    for window in _WINDOWS:
        frames = np.lib.stride_tricks.sliding_window_view(np.pad(samples, window // 2), window)[::HOP]
        powers.append(np.abs(np.fft.rfft(frames * np.hanning(window).astype(np.float32), FFT_SIZE)[:, :BINS]) ** 2)
    levelled = np.array([each / (each.max() + 1e-12) for each in powers], np.float32)
    return np.asarray(1 - np.log(levelled + _DEPTH) / np.log(_DEPTH), np.float32)


def rival_of(clip: Clip, onset: float, end: float) -> Rival | None:
    """Of the call from `onset` to `end`. None if that is too little to tell."""
    clip = clip.between(onset - LEAD_SECONDS, min(end, onset + _LONGEST_SECONDS))
    if clip.start + clip.seconds - onset < _SHORTEST_SECONDS:
        return None
    ((joins,),) = _network().run(["joins"], {"spectra": spectra(clip.samples)[None]})
    by_then = np.cumsum(np.exp(joins[:-1]))
    frames = np.searchsorted(by_then, by_then[-1] * np.array([0.5, 0.1, 0.9]))
    return Rival(float(by_then[-1]), *(clip.start + int(each) * HOP / RATE for each in frames))
