"""Notices when a sound begins in one voice and goes on in another, by its pitch."""

import numpy as np

from tablevoice.hearing.recogniser import Clip
from tablevoice.hearing.spectrum import smooth
from tablevoice.sound import RATE, Samples

_WINDOW, _HOP, _SIZE = 800, 320, 4096
_PITCHES = np.geomspace(75, 600, 144)  # Hz, a quarter of a semitone apart
_HARMONICS = np.arange(1, 8)
_OPENING_SECONDS = 0.16
_LEAP = 1.6  # one voice seldom moves this far within a call; a child and a man are about 2 apart
_LOUDER = 3  # in power


def _pitch(samples: Samples) -> float:
    """The pitch whose harmonics, less the troughs between them, hold the most over the whole stretch."""
    padded = np.pad(samples, (0, max(0, _WINDOW - len(samples))))
    frames = np.lib.stride_tricks.sliding_window_view(padded, _WINDOW)[::_HOP] * np.hanning(_WINDOW)
    spectra = np.sqrt(np.abs(np.fft.rfft(frames, _SIZE)))
    peaks, troughs = (np.round(np.outer(_PITCHES, _HARMONICS - each) * _SIZE / RATE).astype(int) for each in (0, 0.5))
    combs = ((spectra[:, peaks] - spectra[:, troughs]) / np.sqrt(_HARMONICS)).sum(axis=2)
    order = np.argsort(best := _PITCHES[combs.argmax(axis=1)])
    weights = np.cumsum(np.maximum(combs.max(axis=1), 0)[order] ** 2)
    return float(best[order][np.searchsorted(weights, weights[-1] / 2)])


def begins_in_another_voice(clip: Clip, onset: float, end: float) -> bool:
    """A quiet opening at one pitch, and then a loud voice at a very different one."""
    opening, rest = clip.between(onset, onset + _OPENING_SECONDS), clip.between(onset + _OPENING_SECONDS, end)
    if min(opening.seconds, rest.seconds) < _OPENING_SECONDS / 2:
        return False
    before, after = (smooth(np.square(each.samples), _WINDOW).max() for each in (opening, rest))
    return bool(
        after > _LOUDER * before and abs(np.log(_pitch(opening.samples) / _pitch(rest.samples))) > np.log(_LEAP)
    )
