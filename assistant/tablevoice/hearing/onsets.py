"""Onset detection on the spectrogram. A recogniser's times are far too coarse to judge a race by."""

import numpy as np

from tablevoice.hearing.asr.recogniser import Clip
from tablevoice.hearing.spectrum import COLUMN_SECONDS, mel_power, smooth, split_at_gaps
from tablevoice.hearing.tuning import Onsets
from tablevoice.sound import Samples


def _power(clip: Clip, bands: slice) -> Samples:
    return mel_power(clip.samples)[bands] + np.float32(1e-9)


def onset_near(clip: Clip, earliest: float, latest: float) -> float:
    """The start of the strongest sound between those times."""
    power = _power(clip, Onsets.VOICE_BANDS)
    first, last = (
        min(power.shape[1] - 1, max(0, round((each - clip.start) / COLUMN_SECONDS))) for each in (earliest, latest)
    )
    before = power[:, max(0, first - Onsets.NOISE_COLUMNS) : first + 3]
    noise = np.maximum(np.median(before, axis=1, keepdims=True), power[:, first : last + 1].max() * 1e-5)
    energy = np.maximum(np.log(power / noise) - Onsets.ABOVE_NOISE, 0).mean(axis=0)[first : last + 1]
    peak = int(energy.argmax())
    sounding = np.flatnonzero(energy[: peak + 1] >= energy[peak] * Onsets.SHARE_OF_PEAK)
    *earlier, syllable = split_at_gaps(sounding, Onsets.DIP_COLUMNS)
    # A stop consonant such as b leaves a gap, so a strong sound just before a gap belongs to the word.
    for part in reversed(earlier):
        if syllable[0] - part[-1] > Onsets.CLOSURE_COLUMNS or energy[part].sum() < Onsets.MIN_SYLLABLE * energy[peak]:
            break
        syllable = part
    return clip.start + (first + int(syllable[0])) * COLUMN_SECONDS


def opening_onset(clip: Clip, vad_start: float) -> float:
    """The onset of a segment. The VAD can be 150 ms late on a soft start."""
    onset = onset_near(clip, vad_start - 0.17, vad_start + 0.2)
    # A sound that was already under way when the search began is noise.
    return onset if onset > vad_start - 0.15 else onset_near(clip, vad_start - 0.05, vad_start + 0.2)


def with_voice_bar(clip: Clip, onset: float) -> float:
    """Moves an onset back over the hum before a b, d or g, which fills too few bands to have counted."""
    low = _power(clip.between(onset - 2 * Onsets.SOFT_START_SECONDS, onset), Onsets.VOICE_BAR_BANDS)
    humming = np.flatnonzero(np.log(low / np.median(low, axis=1, keepdims=True)).mean(axis=0) > Onsets.ABOVE_NOISE)
    ahead = [low.shape[1] - 1 - run for run in split_at_gaps(humming, 1) if len(run) >= Onsets.VOICE_BAR_COLUMNS]
    joined = (each[0] * COLUMN_SECONDS for each in ahead if each[-1] <= Onsets.CLOSURE_COLUMNS)
    return onset - float(next((each for each in joined if each < Onsets.SOFT_START_SECONDS), 0))


def voice_start(clip: Clip, vad_start: float) -> float:
    """Where a segment's voice begins. That is later than its start if a clatter set off the VAD."""
    first = round((vad_start - clip.start) / COLUMN_SECONDS)
    low = smooth(_power(clip, Onsets.VOWEL_BANDS).sum(axis=0), 3)
    above = (low - np.median(low[: max(1, first)]))[first : first + Onsets.SEARCHED_COLUMNS]
    delay = int(np.argmax(above >= above.max() * Onsets.QUIETEST_VOICE)) * COLUMN_SECONDS if len(above) else 0
    return vad_start + delay if delay > Onsets.SOFT_START_SECONDS else vad_start
