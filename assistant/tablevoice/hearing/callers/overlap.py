"""Overlapped speech detection: finds a second voice under a call, with the network from training/overlap/."""

from functools import cache
from typing import NamedTuple

import numpy as np

from tablevoice.hearing import WEIGHTS
from tablevoice.hearing.asr.recogniser import Clip
from tablevoice.hearing.spectrum import stft
from tablevoice.hearing.tuning import Overlaps
from tablevoice.inference import open_session
from tablevoice.rules.engine.race import EAR_SECONDS, OVERLAP, Call
from tablevoice.sound import RATE, Samples

HOP = 320
LEAD_SECONDS = 0.26  # of room noise before the call
FFT_SIZE, BINS = 2048, 512  # up to 4 kHz, which is below the timer's ticks
_WINDOWS = 1024, 512  # one resolves the harmonics of low voices, and the other follows quick changes
_FLOOR = 1e-6  # of the peak power

_session = cache(open_session)


class Overlap(NamedTuple):
    probability: float
    onset: float  # the median estimate
    earliest: float  # the 10th percentile
    latest: float  # the 90th

    def call_after(self, first: Call) -> Call:
        """An unclaimed call, which has a time only if that is clearly later than the first call's."""
        error = max(EAR_SECONDS, self.onset - self.earliest, self.latest - self.onset)
        timed = self.onset - first.onset > max(error, first.error)
        return Call(None, self.onset, OVERLAP, error, 0) if timed else untimed_after(first)


def untimed_after(first: Call) -> Call:
    return Call(None, first.onset + first.error + 2 * EAR_SECONDS, OVERLAP, 0, 0)


def unclaimed(call: Call) -> Call:
    return Call.unclaimed(call.onset, call.error) if call.player else call


def spectra(samples: Samples) -> Samples:
    """The network's input: windows by frames by bins, from 0 to about 1."""
    windows = (np.hanning(each).astype(np.float32) for each in _WINDOWS)
    powers = (np.abs(stft(np.pad(samples, len(each) // 2), each, HOP, FFT_SIZE)[:, :BINS]) ** 2 for each in windows)
    levelled = np.array([each / (each.max() + 1e-12) for each in powers], np.float32)
    return np.asarray(1 - np.log(levelled + _FLOOR) / np.log(_FLOOR), np.float32)


def detect_overlap(clip: Clip, onset: float, end: float) -> Overlap | None:
    """None if the call is too short to tell."""
    clip = clip.between(onset - LEAD_SECONDS, min(end, onset + Overlaps.MAX_SECONDS))
    if clip.end - onset < Overlaps.MIN_SECONDS:
        return None
    ((joins,),) = _session(WEIGHTS / "overlap.onnx").run(["joins"], {"spectra": spectra(clip.samples)[None]})
    by_then = np.cumsum(np.exp(joins[:-1]))
    frames = np.searchsorted(by_then, by_then[-1] * np.array([0.5, 0.1, 0.9]))
    return Overlap(float(by_then[-1]), *(clip.start + int(each) * HOP / RATE for each in frames))


def with_overlaps(calls: list[Call], clip: Clip) -> list[Call]:
    """Each call, followed by any voice that was detected under it, for the table to name."""
    placed = [each for each in calls if each.evidence != OVERLAP]
    found = []
    for call, end in zip(placed, [*(each.onset for each in placed[1:]), clip.end], strict=False):
        among_seats = call.evidence == "seat" and len(placed) > 1  # the seats have told the callers apart already
        overlap = detect_overlap(clip, call.onset, end) if not among_seats and call.onset >= clip.start else None
        if overlap and overlap.probability >= Overlaps.LIKELY:
            # A name never stands, since it is read from the louder voice, whichever was first.
            alone = overlap.latest - call.onset > Overlaps.ALONE_SECONDS
            stands = call.evidence in ("voice", "seat") and alone
            found += [call if stands else unclaimed(call), overlap.call_after(call)]
        else:
            under = (each for each in calls if each.evidence == OVERLAP and call.onset <= each.onset < end)
            found += [call, *under]
    return found
