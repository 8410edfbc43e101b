"""The mel spectrogram that Whisper reads: 80 bands, a column every 10 ms."""

import numpy as np

from tablevoice.sound import RATE, Samples

HOP = 160
_WINDOW = np.hanning(401)[:-1].astype(np.float32)
_BANDS = 80


def _filters() -> Samples:
    """Slaney's scale: linear up to 1 kHz (mel 15), logarithmic above, each band of equal area."""
    log_step = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(RATE / 2 / 1000) / log_step, _BANDS + 2)
    edges = np.where(mels < 15, mels * 200 / 3, 1000 * np.exp(log_step * (mels - 15)))
    hertz = np.fft.rfftfreq(len(_WINDOW), 1 / RATE)
    triangles = [np.interp(hertz, edges[band : band + 3], [0, 1, 0]) for band in range(_BANDS)]
    return np.asarray(np.array(triangles) * (2 / (edges[2:] - edges[:-2]))[:, None], np.float32)


_FILTERS = _filters()


def mel_power(samples: Samples, columns: int) -> Samples:
    """Bands by columns. Column N is centred on sample N * HOP; past the end is silence."""
    half = len(_WINDOW) // 2
    padded = np.pad(samples, (half, max(0, columns * HOP - len(samples)) + half))
    windows = np.lib.stride_tricks.sliding_window_view(padded, len(_WINDOW))[::HOP][:columns]
    power = np.abs(np.fft.rfft(windows * _WINDOW)) ** 2
    # Not a matrix product: BLAS would wake a thread a core for so small a job.
    return np.asarray(np.einsum("bf,cf->bc", _FILTERS, power), np.float32)
