"""Finds where a second call begins, when it follows the name in the first with no pause.

A recogniser keeps to one voice, so decoding both together would lose a name, or all of the quieter call.
"""

from typing import NamedTuple

from tablevoice.hearing.asr.recogniser import LIKELY, NEAR_MISS, Clip, Detection, Recogniser
from tablevoice.hearing.onsets import OPENS_WITHIN_SECONDS

_MIN_NAME_SECONDS = 0.5  # from the end of a detection to the end of the name after it
_RETRY_OFFSETS = 0.6, 0.95  # the same, for a typical short name and a long one
_MIN_RETRY_SECONDS, _MAX_RETRY_SECONDS = 0.6, 1.3
_DETECTION_LAG_SECONDS = 0.06


class NextCall(NamedTuple):
    onset: float
    bare: bool  # no name follows it, so the name before it may be its own


def next_call(clip: Clip, detections: list[Detection], word: str, recogniser: Recogniser) -> NextCall | None:
    if not detections or detections[0].start - clip.start - clip.lead > OPENS_WITHIN_SECONDS:
        return None
    first, *later = detections
    for offset in _RETRY_OFFSETS if first.score >= LIKELY else ():
        stretch = clip.between(first.end + offset, first.end + offset + _MAX_RETRY_SECONDS)
        if stretch.seconds >= _MIN_RETRY_SECONDS and all(each.score < NEAR_MISS for each in later):
            later = recogniser.spot(stretch, word)
    second = next((each for each in later if each.score >= NEAR_MISS), None)
    return _at(second, clip) if second and second.start - first.end >= _MIN_NAME_SECONDS else None


def call_after_a_name(clip: Clip, detections: list[Detection]) -> NextCall | None:
    """For a clip that follows a bare call after a pause, and so may open with that call's name."""
    second = next((each for each in detections if each.score >= NEAR_MISS), None)
    if not second or second.start - clip.start - clip.lead <= OPENS_WITHIN_SECONDS:
        return None
    found = _at(second, clip)
    return None if found.bare else found


def _at(found: Detection, clip: Clip) -> NextCall:
    return NextCall(found.start - _DETECTION_LAG_SECONDS, clip.end - found.end < _MIN_NAME_SECONDS)
