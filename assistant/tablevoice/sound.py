"""Sound in memory: mono float samples at the one rate that hearing works in."""

from typing import cast

import numpy as np
import soxr
from numpy.typing import NDArray

Samples = NDArray[np.float32]

RATE = 16_000  # Hz; what Silero, Whisper and Vosk are trained on
VOICE_RATE = 22_050  # Hz; what Piper makes, and what our sounds are stored at


def resample(samples: Samples, rate: float, to: float) -> Samples:
    return samples if rate == to else cast(Samples, soxr.resample(samples, rate, to))


def silence(seconds: float, rate: int = RATE) -> Samples:
    return np.zeros(round(seconds * rate), np.float32)


def decibels(samples: Samples) -> float:
    """Mean power relative to full scale."""
    return float(10 * np.log10(np.mean(np.square(samples)) + 1e-12))
