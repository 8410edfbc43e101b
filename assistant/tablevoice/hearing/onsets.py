"""Finds the moment at which a sound begins, in the signal itself. Recognisers' times are far too coarse."""

import numpy as np

from tablevoice.hearing.recogniser import Clip
from tablevoice.hearing.spectrum import COLUMN_SECONDS, mel_power
from tablevoice.sound import Samples

VOICE_BANDS = slice(3, 62)  # about 130 Hz to 4 kHz: above the hum, and below the timer's ticks
_BACKGROUND_COLUMNS = 25
_ABOVE_BACKGROUND = 1.2  # natural log of power; a band must stand this far out to count
_SHARE_OF_PEAK = 0.12
_GAP_COLUMNS = 4  # a dip as short as this is inside the word


def voice_bands(samples: Samples) -> Samples:
    return mel_power(samples)[VOICE_BANDS] + np.float32(1e-9)


def onset_near(clip: Clip, earliest: float, latest: float) -> float:
    """The start of the sound that is under way at `latest`."""
    power = voice_bands(clip.samples)
    first, last = (
        min(power.shape[1] - 1, max(0, round((each - clip.start) / COLUMN_SECONDS))) for each in (earliest, latest)
    )
    before = power[:, max(0, first - _BACKGROUND_COLUMNS) : first + 3]
    background = np.maximum(np.median(before, axis=1, keepdims=True), power[:, first : last + 1].max() * 1e-5)
    standing_out = np.maximum(np.log(power / background) - _ABOVE_BACKGROUND, 0).mean(axis=0)[first : last + 1]
    peak = int(standing_out.argmax())
    sounding = np.flatnonzero(standing_out[: peak + 1] >= standing_out[peak] * _SHARE_OF_PEAK)
    gaps = np.flatnonzero(np.diff(sounding) > _GAP_COLUMNS)
    return clip.start + (first + int(sounding[gaps[-1] + 1 if len(gaps) else 0])) * COLUMN_SECONDS


def opening_onset(clip: Clip, begins: float) -> float:
    """The onset of a burst, given Silero's idea of it, which is seldom 0.1 s out."""
    return onset_near(clip, begins - 0.12, begins + 0.2)
