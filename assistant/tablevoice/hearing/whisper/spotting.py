"""Finds a call wherever it is said. The phone head proposes places, and the decoder judges each on its own."""

from dataclasses import replace

import numpy as np

from tablevoice.hearing import alignment
from tablevoice.hearing.recogniser import CLEAR, LIKELY, SUSPECTED, Clip, Span
from tablevoice.hearing.whisper.encoder import FRAME_SECONDS
from tablevoice.hearing.whisper.model import Whisper

_WORTH_A_LOOK = -3.2  # the phone head's fit of a call, for each phone
_SECOND_TRY_PENALTY = 1.5  # towards CLEAR
_MOST_SWAY = 3.0  # of the second opinion, which is only asked where that could matter
_NEUTRAL_LIFT = 3.3  # between the doubtful calls and the near misses in the chatter of docs/figures.md
_LONGEST_CALL_SECONDS = 2.5  # drawn out
_CALL_MARGINS = 0.25, 0.35  # seconds before the first phone and after the last
_LAST_VOWEL_SECONDS = 0.15
_MORE_THAN_A_NAME_SECONDS = 1.2


def spot(whisper: Whisper, clip: Clip, word: str) -> list[Span]:
    """The encoder keeps to the voice that it began with, so what follows a call is heard again on its own."""
    found = _spot(whisper, clip, word)
    if not found or not found[-1].clear:
        return found
    rest = clip.between(found[-1].end + _LAST_VOWEL_SECONDS, np.inf)
    later = _spot(whisper, rest, word) if rest.seconds >= _MORE_THAN_A_NAME_SECONDS else []
    return found + [each for each in later if each.odds >= LIKELY]


def _spot(whisper: Whisper, clip: Clip, word: str) -> list[Span]:
    phones, frames = whisper.phones(word), whisper.listen(clip)[1]
    sounding = np.flatnonzero(frames.argmax(axis=1))
    if not phones or not len(sounding):
        return []
    longest = round(_LONGEST_CALL_SECONDS / FRAME_SECONDS)
    places = alignment.spots(frames, phones, _WORTH_A_LOOK * len(phones), longest)
    spans = [Span(clip.start + each.first * FRAME_SECONDS, clip.start + each.last * FRAME_SECONDS) for each in places]
    # The phone head may have missed the word, or found only part of it, so a short clip is also heard whole.
    as_whole = _call_odds(whisper, clip, word) if clip.seconds <= _LONGEST_CALL_SECONDS else -np.inf
    as_whole = min(as_whole, max(as_whole - _SECOND_TRY_PENALTY, LIKELY))
    if len(spans) == 1 and as_whole >= CLEAR:
        return [replace(spans[0], odds=as_whole)]
    # Each stretch is cut out and heard on its own, so that the talk round it cannot count against it.
    crops = (clip.between(span.start - _CALL_MARGINS[0], span.end + _CALL_MARGINS[1]) for span in spans)
    found = [replace(span, odds=_call_odds(whisper, crop, word)) for span, crop in zip(spans, crops, strict=True)]
    if all(each.odds < min(CLEAR, as_whole) for each in found):
        found = [Span(clip.start + sounding[0] * FRAME_SECONDS, clip.start + sounding[-1] * FRAME_SECONDS, as_whole)]
    return [each for each in found if each.odds >= SUSPECTED]


def _call_odds(whisper: Whisper, clip: Clip, word: str) -> float:
    phones = whisper.phones(word)
    odds = whisper.lift(clip, word.lower()) - alignment.misfits(whisper.listen(clip)[1], [phones])[0]
    if whisper.second_opinion and abs(odds - CLEAR) < _MOST_SWAY:
        (lift,) = whisper.second_opinion.lifts(clip.samples, [word.lower()])
        odds += float(np.clip(lift - _NEUTRAL_LIFT, -_MOST_SWAY, _MOST_SWAY))
    return odds
