"""Finds where a second call begins, when it follows the name in the first with no pause.

A recogniser keeps to one voice, so decoding both together would lose a name, or all of the quieter call.
"""

from typing import NamedTuple

from tablevoice.hearing.asr.recogniser import LIKELY, NEAR_MISS, Clip, Detection, Recogniser
from tablevoice.hearing.tuning import NamedCalls, Onsets


class NextCall(NamedTuple):
    onset: float
    bare: bool  # no name follows it, so the name before it may be its own


def next_call(clip: Clip, detections: list[Detection], word: str, recogniser: Recogniser) -> NextCall | None:
    if not detections or detections[0].start - clip.start - clip.lead > Onsets.OPENS_WITHIN_SECONDS:
        return None
    first, *later = detections
    for offset in NamedCalls.RETRY_OFFSETS if first.score >= LIKELY else ():
        stretch = clip.between(first.end + offset, first.end + offset + NamedCalls.MAX_RETRY_SECONDS)
        if stretch.seconds >= NamedCalls.MIN_RETRY_SECONDS and all(each.score < NEAR_MISS for each in later):
            later = recogniser.spot(stretch, word)
    second = next((each for each in later if each.score >= NEAR_MISS), None)
    return _at(second, clip) if second and second.start - first.end >= NamedCalls.MIN_NAME_SECONDS else None


def call_after_a_name(clip: Clip, detections: list[Detection]) -> NextCall | None:
    """For a clip that follows a bare call after a pause, and so may open with that call's name."""
    second = next((each for each in detections if each.score >= NEAR_MISS), None)
    if not second or second.start - clip.start - clip.lead <= Onsets.OPENS_WITHIN_SECONDS:
        return None
    found = _at(second, clip)
    return None if found.bare else found


def _at(found: Detection, clip: Clip) -> NextCall:
    return NextCall(found.start - NamedCalls.DETECTION_LAG_SECONDS, clip.end - found.end < NamedCalls.MIN_NAME_SECONDS)
