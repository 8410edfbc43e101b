"""Finds where a second call begins, when it follows the name in the first with no pause.

A recogniser keeps to one voice, so read as one they would lose a name, or the whole of the quieter call.
"""

from typing import NamedTuple

from tablevoice.hearing.onsets import OPENS_WITHIN_SECONDS
from tablevoice.hearing.recogniser import LIKELY, NEAR_MISS, Clip, Recogniser, Span

_NAME_SECONDS = 0.5  # after a call is spotted, the least that its last vowel and a name take
_TRIED_SECONDS = 0.6, 0.95  # and where a short name and a long one are over
_HEARD_SECONDS = 1.3  # of each stretch that is tried
_SHORTEST_CALL_SECONDS = 0.6
_EARLY_SECONDS = 0.06  # a call begins this long before it is spotted


class NextCall(NamedTuple):
    onset: float
    bare: bool  # so the name between the two may be its own, as in "Ubongo!" "Leo, Ubongo!"


def next_call(clip: Clip, spans: list[Span], word: str, recogniser: Recogniser) -> NextCall | None:
    """`spans` are the calls that were spotted in the whole clip."""
    if not spans or spans[0].start - clip.start - clip.lead > OPENS_WITHIN_SECONDS:
        return None
    first, *later = spans
    for seconds in _TRIED_SECONDS if first.odds >= LIKELY else ():
        stretch = clip.between(first.end + seconds, first.end + seconds + _HEARD_SECONDS)
        if stretch.seconds >= _SHORTEST_CALL_SECONDS and all(each.odds < NEAR_MISS for each in later):
            later = recogniser.spot(stretch, word)
    second = next((each for each in later if each.odds >= NEAR_MISS), None)
    if not second or second.start - first.end < _NAME_SECONDS:
        return None
    return _at(second, clip)


def call_after_a_name(clip: Clip, spans: list[Span]) -> NextCall | None:
    """For a clip that follows a bare call after a breath, and so may open with that call's name."""
    second = next((each for each in spans if each.odds >= NEAR_MISS), None)
    if not second or second.start - clip.start - clip.lead <= OPENS_WITHIN_SECONDS:
        return None
    found = _at(second, clip)
    return None if found.bare else found


def _at(span: Span, clip: Clip) -> NextCall:
    return NextCall(span.start - _EARLY_SECONDS, clip.start + clip.seconds - span.end < _NAME_SECONDS)
