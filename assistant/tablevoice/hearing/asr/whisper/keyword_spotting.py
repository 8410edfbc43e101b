"""Two-stage keyword spotting: the phone head proposes places, and the decoder verifies each."""

import numpy as np

from tablevoice.hearing.asr import ctc
from tablevoice.hearing.asr.recogniser import CLEAR, LIKELY, WEAK, Clip, Detection
from tablevoice.hearing.asr.whisper.encoder import FRAME_SECONDS
from tablevoice.hearing.asr.whisper.model import Whisper

_MAX_PHONE_COST = 3.2
_WHOLE_CLIP_PENALTY = 1.5  # a second try at the same audio must be clearer
_MAX_RESCORING = 3.0  # the most that the rescorer moves a score
_NEUTRAL_LLR = 3.3  # set between the doubtful calls and the near misses in the chatter of docs/figures.md
_MAX_CALL_SECONDS = 2.5
_BEFORE_SECONDS, _AFTER_SECONDS = 0.25, 0.35  # kept round a proposed place
_MAX_NAME_SECONDS = 1.05  # anything longer after a call may hold another


def spot(whisper: Whisper, clip: Clip, word: str) -> list[Detection]:
    """The encoder keeps to the first voice, so what follows a call is searched again on its own."""
    found = _spot(whisper, clip, word)
    if not found or not found[-1].clear:
        return found
    rest = clip.between(found[-1].end)
    later = _spot(whisper, rest, word) if rest.seconds >= _MAX_NAME_SECONDS else []
    return found + [each for each in later if each.score >= LIKELY]


def _spot(whisper: Whisper, clip: Clip, word: str) -> list[Detection]:
    phones, frames = whisper.phones(word), whisper.frames(clip)
    sounding = clip.start + np.flatnonzero(frames.argmax(axis=1)) * FRAME_SECONDS
    if not phones or not len(sounding):
        return []
    aligned = ctc.find(frames, phones, -_MAX_PHONE_COST * len(phones), round(_MAX_CALL_SECONDS / FRAME_SECONDS))
    places = [(clip.start + first * FRAME_SECONDS, clip.start + last * FRAME_SECONDS) for first, last, _ in aligned]
    # The phone head may have missed some or all of the word, so a short clip is also scored whole.
    whole = _score(whisper, clip, word) if clip.seconds <= _MAX_CALL_SECONDS else -np.inf
    whole = min(whole, max(whole - _WHOLE_CLIP_PENALTY, LIKELY))
    if len(places) == 1 and whole >= CLEAR:
        return [Detection(*places[0], whole)]
    # Each place is cut out, so that the talk round it cannot count against it.
    found = [
        Detection(start, end, _score(whisper, clip.between(start - _BEFORE_SECONDS, end + _AFTER_SECONDS), word))
        for start, end in places
    ]
    if all(each.score < min(CLEAR, whole) for each in found):
        found = [Detection(sounding[0], sounding[-1], whole)]
    return [each for each in found if each.score >= WEAK]


def _score(whisper: Whisper, clip: Clip, word: str) -> float:
    score = whisper.llr(clip, word.lower()) - whisper.cost_per_phone(clip, word)
    if whisper.rescorer and abs(score - CLEAR) < _MAX_RESCORING:
        (llr,) = whisper.rescorer.llrs(clip, [word.lower()])
        score += float(np.clip(llr - _NEUTRAL_LLR, -_MAX_RESCORING, _MAX_RESCORING))
    return score
