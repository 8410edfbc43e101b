"""Subtracts the narrator's echo from finished speech, by a least-squares fit of the echo path.

The live canceller removes a player's first syllable, before it detects double talk. Here a short filter for each
frequency bin is fitted on the narration just before the speech, so only the echo is removed.
"""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from tablevoice.hearing.buffers import AudioHistory
from tablevoice.hearing.spectrum import Spectra, hann, stft
from tablevoice.hearing.tuning import Echo, EchoFit
from tablevoice.sound import RATE, Samples

_SIZE, _HOP = 512, 128
_WINDOW = hann(_SIZE)


def _inverse_stft(spectra: Spectra, length: int) -> Samples:
    frames = (np.fft.irfft(spectra.T) * _WINDOW).reshape(-1, _SIZE // _HOP, _HOP)
    joined = np.zeros((len(frames) + _SIZE // _HOP, _HOP), np.float32)
    for part in range(_SIZE // _HOP):
        joined[part : part + len(frames)] += frames[:, part]
    return np.asarray(joined.ravel()[_SIZE : _SIZE + length] * _HOP / np.square(_WINDOW).sum(), np.float32)


def _correlation(sound: Samples, played: Samples) -> Samples:
    """Normalised cross-correlation at each lag. Without pre-emphasis, any two low voices would match."""
    sound, played = np.diff(sound), np.diff(played)
    size, lags = 1 << len(played).bit_length(), len(played) - len(sound) + 1
    products = np.fft.irfft(np.fft.rfft(played, size) * np.fft.rfft(sound, size).conj())[:lags]
    energy = np.concatenate([[0], np.square(played, dtype=np.float64).cumsum()])
    norms = np.sqrt((energy[len(sound) :] - energy[:lags]) * np.square(sound).sum())
    return np.asarray(np.abs(products) / (norms + 1e-9), np.float32)


def _reference(audio: AudioHistory, start: float, length: int) -> Samples:
    """What was played, from the longest delay before `start`, padded with silence."""
    played = audio.played.mono(start - Echo.MAX_DELAY_SECONDS, start + length / RATE)
    missing = max(0, round((played.start - start + Echo.MAX_DELAY_SECONDS) * RATE))
    return np.pad(played.samples, (missing, length))[: length + round(Echo.MAX_DELAY_SECONDS * RATE)]


def subtract_echo(audio: AudioHistory, start: float, end: float) -> Samples | None:
    """None if nothing was played, or if the fit is poor."""
    if not audio.played.mono(start, end).samples.any():
        return None
    raw = audio.raw.mono(start - EchoFit.FIT_SECONDS, end)
    fitted, length = round((start - raw.start) * RATE), len(raw.samples)
    if fitted < EchoFit.MIN_FIT_SECONDS * RATE:
        return None
    played = _reference(audio, raw.start, length)
    lag = int(_correlation(raw.samples[:fitted], played[: len(played) - length + fitted]).argmax())
    mixed, source = (stft(np.pad(each, _SIZE), _WINDOW, _HOP).T for each in (raw.samples, played[lag : lag + length]))
    padded = np.pad(source, ((0, 0), (EchoFit.TAPS - 1 - EchoFit.EARLY_TAPS, EchoFit.EARLY_TAPS)))
    taps = np.ascontiguousarray(sliding_window_view(padded, EchoFit.TAPS, axis=1))
    fit = slice(EchoFit.TAPS, fitted // _HOP)
    adjoint = taps[:, fit].conj().transpose(0, 2, 1)
    gram = adjoint @ taps[:, fit]
    ridge = EchoFit.RIDGE * np.abs(gram[:, :1, :1]) + 1e-6
    echo = (taps @ np.linalg.solve(gram + ridge * np.eye(EchoFit.TAPS), adjoint @ mixed[:, fit, None]))[..., 0]
    left = mixed - echo
    power = np.square(np.abs(left))
    if power[:, fit].sum() >= EchoFit.MAX_RESIDUAL * np.square(np.abs(mixed[:, fit])).sum():
        return None
    return _inverse_stft(left * power / (power + EchoFit.LEAKAGE * np.square(np.abs(echo)) + 1e-12), length)[fitted:]


def is_a_player(left: Samples, audio: AudioHistory, start: float, end: float) -> bool:
    """Whether what `subtract_echo` left from `start` on is loud, and is not the narrator at another delay."""
    raw = audio.raw.mono(start, end)
    left = left[-len(raw.samples) :]
    loud = np.square(left).sum() > 4 * EchoFit.MAX_RESIDUAL * np.square(raw.samples).sum()
    return bool(loud and _correlation(left, _reference(audio, raw.start, len(left))).max() < EchoFit.ECHO_CORRELATION)
