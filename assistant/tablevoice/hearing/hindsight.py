"""Takes the narrator out of a player's words after the event.

The live canceller swallows the first syllable, before it knows that somebody is speaking. Afterwards, the way from
the speaker to the microphone can be fitted on the narration that came just before, and that echo alone taken away.
"""

import numpy as np
from numpy.typing import NDArray

from tablevoice.hearing.echo import LONGEST_DELAY_SECONDS
from tablevoice.hearing.memory import Memory
from tablevoice.sound import RATE, Samples

_SIZE, _HOP = 512, 128
_WINDOW = np.hanning(_SIZE + 1)[:-1].astype(np.float32)
_TAPS, _EARLY_TAPS = 14, 2  # frames of echo, which is about a tenth of a second
_FITTED_SECONDS, _LEAST_FITTED_SECONDS = 1.6, 0.6
_GOOD_FIT = 10**-1.5  # of the echo's power may be left, or the way has changed or somebody else was talking
_DAMPING = 1e-4
_UNFITTED = 0.03  # of the echo's power is presumed to be left, and is turned down
_SAME_WAVE = 0.45  # correlation; the narrator is above this even when the fit has slipped


def _spectra(samples: Samples) -> NDArray[np.complex64]:
    frames = np.lib.stride_tricks.sliding_window_view(np.pad(samples, _SIZE), _SIZE)[::_HOP]
    return np.asarray(np.fft.rfft(frames * _WINDOW).T, np.complex64)


def _samples(spectra: NDArray[np.complex64], length: int) -> Samples:
    frames = (np.fft.irfft(spectra.T) * _WINDOW).reshape(-1, _SIZE // _HOP, _HOP)
    joined = np.zeros((len(frames) + _SIZE // _HOP, _HOP), np.float32)
    for part in range(_SIZE // _HOP):
        joined[part : part + len(frames)] += frames[:, part]
    return np.asarray(joined.ravel()[_SIZE : _SIZE + length] * _HOP / np.square(_WINDOW).sum(), np.float32)


def _matches(sound: Samples, played: Samples) -> Samples:
    """Their correlation at each place in `played`. Both are first made flatter, or any two low voices would match."""
    sound, played = np.diff(sound), np.diff(played)
    size, places = 1 << len(played).bit_length(), len(played) - len(sound) + 1
    products = np.fft.irfft(np.fft.rfft(played, size) * np.fft.rfft(sound, size).conj())[:places]
    energy = np.concatenate([[0], np.square(played, dtype=np.float64).cumsum()])
    sizes = np.sqrt((energy[len(sound) :] - energy[:places]) * np.square(sound).sum())
    return np.asarray(np.abs(products) / (sizes + 1e-9), np.float32)


def _played_before(played: Memory, start: float, length: int) -> Samples:
    """From the longest delay before `start`, with silence where nothing is remembered."""
    began, samples = played.mono(start - LONGEST_DELAY_SECONDS, start + length / RATE)
    missing = max(0, round((began - start + LONGEST_DELAY_SECONDS) * RATE))
    return np.pad(samples, (missing, length))[: length + round(LONGEST_DELAY_SECONDS * RATE)]


def without_narrator(raw: Memory, played: Memory, start: float, end: float) -> Samples | None:
    """None if nothing was played, or if the sound before `start` was not simply its echo."""
    if not played.mono(start, end)[1].any():
        return None
    first, heard = raw.mono(start - _FITTED_SECONDS, end)
    fitted = round((start - first) * RATE)
    if fitted < _LEAST_FITTED_SECONDS * RATE:
        return None
    said = _played_before(played, first, len(heard))
    place = int(_matches(heard[:fitted], said[: len(said) - len(heard) + fitted]).argmax())
    mixed, source = _spectra(heard), _spectra(said[place : place + len(heard)])
    padded = np.pad(source, ((0, 0), (_TAPS - 1 - _EARLY_TAPS, _EARLY_TAPS)))
    taps = np.ascontiguousarray(np.lib.stride_tricks.sliding_window_view(padded, _TAPS, axis=1))
    alone = slice(_TAPS, fitted // _HOP)
    back = taps[:, alone].conj().transpose(0, 2, 1)
    square = back @ taps[:, alone]
    damping = _DAMPING * np.abs(square[:, :1, :1]) + 1e-6
    echo = (taps @ np.linalg.solve(square + damping * np.eye(_TAPS), back @ mixed[:, alone, None]))[..., 0]
    left = mixed - echo
    power = np.square(np.abs(left))
    if power[:, alone].sum() >= _GOOD_FIT * np.square(np.abs(mixed[:, alone])).sum():
        return None
    return _samples(left * power / (power + _UNFITTED * np.square(np.abs(echo)) + 1e-12), len(heard))[fitted:]


def is_a_player(left: Samples, raw: Samples, played: Memory, start: float) -> bool:
    """Whether what is left of a burst is a good share of it, and not the narrator's own wave at some other delay."""
    loud = np.square(left).sum() > 4 * _GOOD_FIT * np.square(raw).sum()
    return bool(loud and _matches(left, _played_before(played, start, len(left))).max() < _SAME_WAVE)
