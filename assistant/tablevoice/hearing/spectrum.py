"""Spectrograms. A mel spectrogram has a column every 10 ms, and its defaults are Whisper's."""

from functools import cache

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from tablevoice.sound import RATE, Samples

HOP = 160
COLUMN_SECONDS = HOP / RATE
Spectra = NDArray[np.complex64]


def hann(size: int) -> Samples:
    return np.hanning(size + 1)[:-1].astype(np.float32)


def stft(samples: Samples, window: Samples, hop: int, size: int | None = None) -> Spectra:
    """Frames first and bins last, with no padding."""
    frames = sliding_window_view(samples, len(window), axis=0)[::hop]
    return np.asarray(np.fft.rfft(frames * window, size), np.complex64)


@cache
def _filters(bands: int, window: int) -> Samples:
    """Slaney's scale: linear up to 1 kHz (mel 15), logarithmic above, each band of equal area."""
    log_step = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(RATE / 2 / 1000) / log_step, bands + 2)
    edges = np.where(mels < 15, mels * 200 / 3, 1000 * np.exp(log_step * (mels - 15)))
    hertz = np.fft.rfftfreq(window, 1 / RATE)
    triangles = [np.interp(hertz, edges[band : band + 3], [0, 1, 0]) for band in range(bands)]
    return np.asarray(np.array(triangles) * (2 / (edges[2:] - edges[:-2]))[:, None], np.float32)


def mel_power(samples: Samples, columns: int | None = None, bands: int = 80, window: int = 400) -> Samples:
    """Bands by columns. Column N is centred on sample N * HOP; past the end is silence."""
    columns = columns or len(samples) // HOP + 1
    padded = np.pad(samples, (window // 2, max(0, columns * HOP - len(samples)) + window // 2))
    power = np.abs(stft(padded, hann(window), HOP)[:columns]) ** 2
    return np.asarray(_filters(bands, window) @ power.T, np.float32)


def smooth(values: Samples, columns: int) -> Samples:
    """A centred running mean along the last axis."""
    padded = np.pad(values, [(0, 0)] * (values.ndim - 1) + [(columns // 2, (columns - 1) // 2)], "edge")
    return np.asarray(sliding_window_view(padded, columns, axis=-1).mean(axis=-1), np.float32)


def split_at_gaps(indices: NDArray[np.intp], longest_step: int) -> list[NDArray[np.intp]]:
    return np.split(indices, np.flatnonzero(np.diff(indices) > longest_step) + 1)
