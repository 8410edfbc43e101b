"""Finds the moment at which a sound begins, in the signal itself. Recognisers' times are far too coarse."""

import numpy as np

from tablevoice.hearing.recogniser import Clip
from tablevoice.hearing.spectrum import COLUMN_SECONDS, mel_power, smooth
from tablevoice.sound import Samples

# Seconds by which an onset may be off: out of silence, and out of other speech.
CLEAN_ERROR, MASKED_ERROR = 0.1, 0.2
OPENS_WITHIN_SECONDS = 0.3  # a call spotted this near the start of a burst is what the burst began with
VOICE_BANDS = slice(3, 62)  # about 130 Hz to 4 kHz: above the hum, and below the timer's ticks
_BACKGROUND_COLUMNS = 25
_ABOVE_BACKGROUND = 1.2  # natural log of power; a band must stand this far out to count
_SHARE_OF_PEAK = 0.12
_VOWEL_BANDS = slice(0, 22)  # of those, up to about 1 kHz
_SEARCHED_COLUMNS = 100
_QUIETEST_VOICE = 0.02  # of the loudest
_SOFT_START_SECONDS = 0.25  # the longest hiss or hum that a word begins with
_CLOSURE_COLUMNS = 13
_SYLLABLE = 1.2  # as much sound as this many columns at the peak
_GAP_COLUMNS = 4  # a dip as short as this is inside the word
_VOICE_BAR_BANDS = slice(2, 8)  # about 100 to 300 Hz
_VOICE_BAR_COLUMNS = 3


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
    *earlier, syllable = np.split(sounding, np.flatnonzero(np.diff(sounding) > _GAP_COLUMNS) + 1)
    # The lips close for the b of "Ubongo", so a strong sound just before a gap belongs to the word.
    for part in reversed(earlier):
        if syllable[0] - part[-1] > _CLOSURE_COLUMNS or standing_out[part].sum() < _SYLLABLE * standing_out[peak]:
            break
        syllable = part
    return clip.start + (first + int(syllable[0])) * COLUMN_SECONDS


def opening_onset(clip: Clip, begins: float) -> float:
    """The onset of a burst, given Silero's idea of it, which can be 150 ms late on a soft start."""
    onset = onset_near(clip, begins - 0.17, begins + 0.2)
    # A sound that was already going on at the edge of the search is noise, and not the start of the word.
    return onset if onset > begins - 0.15 else onset_near(clip, begins - 0.05, begins + 0.2)


def with_voice_bar(clip: Clip, onset: float) -> float:
    """Moves an onset back over the hum that can precede a b, d or g. It fills too few bands to have been counted."""
    low = mel_power(clip.between(onset - 2 * _SOFT_START_SECONDS, onset).samples)[_VOICE_BAR_BANDS] + 1e-9
    humming = np.flatnonzero(np.log(low / np.median(low, axis=1, keepdims=True)).mean(axis=0) > _ABOVE_BACKGROUND)
    runs = np.split(humming, np.flatnonzero(np.diff(humming) > 1) + 1)
    ahead = [low.shape[1] - 1 - run for run in runs if len(run) >= _VOICE_BAR_COLUMNS]
    joined = (each[0] * COLUMN_SECONDS for each in ahead if each[-1] <= _CLOSURE_COLUMNS)
    return onset - float(next((each for each in joined if each < _SOFT_START_SECONDS), 0))


def voice_begins(clip: Clip, begins: float) -> float:
    """Silero sometimes opens a burst on a clatter. If no voice follows at once, this is where one does."""
    first = round((begins - clip.start) / COLUMN_SECONDS)
    low = smooth(voice_bands(clip.samples)[_VOWEL_BANDS].sum(axis=0), 3)
    above = (low - np.median(low[: max(1, first)]))[first : first + _SEARCHED_COLUMNS]
    if not len(above):
        return begins
    delay = int(np.argmax(above >= above.max() * _QUIETEST_VOICE)) * COLUMN_SECONDS
    return begins + delay if delay > _SOFT_START_SECONDS else begins
