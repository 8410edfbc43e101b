"""Decides whether a call keeps its caller, when a second voice is heard under it."""

from dataclasses import replace

from tablevoice.hearing.callers.rivals import Rival, rival_of
from tablevoice.hearing.recogniser import Clip
from tablevoice.rules.engine.race import OVERLAP, Call

# The chance of a rival. Set between real calls made alone and the races of docs/who-called-first.md.
_LIKELY = 0.55
_POSSIBLE = 0.15  # will do if the voice print suspects one too
_KNOWN_BY_SECONDS = 0.11  # a voice needs this long on its own to be known by


def with_rivals(calls: list[Call], clip: Clip) -> list[Call]:
    """Each call, and after it the rival that was sensed under it, for the table to name."""
    placed = [each for each in calls if each.evidence != OVERLAP]
    ends = [*(each.onset for each in placed[1:]), clip.start + clip.seconds]
    found = []
    for call, end in zip(placed, ends, strict=False):
        suspected = [each for each in calls if each.evidence == OVERLAP and call.onset <= each.onset < end]
        among_seats = call.evidence == "seat" and len(placed) > 1  # which have found the rivals themselves
        rival = rival_of(clip, call.onset, end) if not among_seats and call.onset >= clip.start else None
        if rival and rival.chance >= _LIKELY:
            found += [call if _stands(call, rival) else nobodys(call), rival.call_after(call)]
        else:
            found += [call, *(each for each in suspected if each.error or not rival or rival.chance >= _POSSIBLE)]
    return found


def _stands(call: Call, rival: Rival) -> bool:
    """A name cannot, since it is read off the louder voice, whichever was first."""
    return call.evidence in ("voice", "seat") and rival.latest - call.onset > _KNOWN_BY_SECONDS


def nobodys(call: Call) -> Call:
    return replace(call, player=None, evidence="none", confidence=0) if call.player else call
