"""How loud speech is, and which part of it stands out from the rest."""

from typing import NamedTuple

import numpy as np

from tablevoice.hearing.asr.recogniser import Clip
from tablevoice.hearing.spectrum import COLUMN_SECONDS, HOP, smooth, split_at_gaps
from tablevoice.hearing.tuning import Bursts
from tablevoice.sound import Samples


class Burst(NamedTuple):
    start: float
    end: float
    gap: float  # since the speech before it was as loud
    louder: float  # decibels above the rest


def _decibels(clip: Clip) -> Samples:
    """By columns. Pre-emphasis keeps rumble from counting."""
    sound = np.pad(clip.samples[1:] - 0.8 * clip.samples[:-1], (0, HOP))
    power = np.square(sound[: len(sound) // HOP * HOP]).reshape(-1, HOP).mean(axis=1)
    return np.asarray(10 * np.log10(smooth(power, 5) + 1e-10), np.float32)


def speech_level(clip: Clip) -> float:
    return float(np.percentile(_decibels(clip), 90))


def background(clip: Clip) -> float:
    return float(np.percentile(_decibels(clip), 10))


def above_background(clip: Clip) -> float:
    return min(40, speech_level(clip) - background(clip))


def bursts(clip: Clip) -> list[Burst]:
    """The loudest burst and the last one, if they are short. An answer amid talk is most often one of them."""
    levels, found = _decibels(clip), dict[int, Burst]()
    tail = max(0, len(levels) - Bursts.LAST_COLUMNS)
    for peak in (int(levels.argmax()), tail + int(levels[tail:].argmax())):
        runs = split_at_gaps(np.flatnonzero(levels > levels[peak] - Bursts.DROP_DB), Bursts.GAP_COLUMNS)
        place, run = next((place, run) for place, run in enumerate(runs) if run[-1] >= peak)
        first, last = int(run[0]), int(run[-1])
        rest = np.concatenate([levels[round(clip.lead / COLUMN_SECONDS) : first], levels[last + Bursts.GAP_COLUMNS :]])
        short = Bursts.MIN_SECONDS < (last - first) * COLUMN_SECONDS < Bursts.MAX_SECONDS
        if (
            short
            and len(rest) * COLUMN_SECONDS > Bursts.MIN_REST_SECONDS
            and not any(first <= x <= last for x in found)
        ):
            start, end = (clip.start + each * COLUMN_SECONDS for each in (first, last))
            gap = (first - (int(runs[place - 1][-1]) if place else 0)) * COLUMN_SECONDS
            louder = float(levels[peak] - np.percentile(rest, 90))
            found[peak] = Burst(
                start - Bursts.SOFT_EDGE_SECONDS, min(clip.end, end + 2 * Bursts.SOFT_EDGE_SECONDS), gap, louder
            )
    return list(found.values())
