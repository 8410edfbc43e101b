"""Two-stage keyword spotting: the phone head proposes places, and the judge of calls weighs each."""

import numpy as np

from tablevoice.hearing import levels
from tablevoice.hearing.asr import ctc
from tablevoice.hearing.asr.recogniser import LIKELY, Clip, Detection
from tablevoice.hearing.asr.whisper.encoder import FRAME_SECONDS
from tablevoice.hearing.asr.whisper.model import Whisper
from tablevoice.hearing.judge import Evidence, Judge
from tablevoice.hearing.tuning import Spotting
from tablevoice.sound import Samples

JUDGE = Judge("calls")

Place = tuple[float, float]


def spot(whisper: Whisper, clip: Clip, word: str) -> list[Detection]:
    """The encoder keeps to the first voice, so what follows a call is searched again on its own."""
    found = _spot(whisper, clip, word)
    if not found or not found[-1].clear:
        return found
    rest = clip.between(found[-1].end)
    later = _spot(whisper, rest, word) if rest.seconds >= Spotting.MAX_NAME_SECONDS else []
    return found + [each for each in later if each.score >= LIKELY]


def _spot(whisper: Whisper, clip: Clip, word: str) -> list[Detection]:
    found = proposals(whisper, clip, word)
    scores = JUDGE.log_odds([evidence for _, evidence in found]).tolist() if found else []
    return [Detection(*place, score) for (place, _), score in zip(found, scores, strict=True) if score >= Spotting.WEAK]


def proposals(whisper: Whisper, clip: Clip, word: str) -> list[tuple[Place, Evidence]]:
    phones, frames = whisper.phones(word), whisper.frames(clip)
    sounding = np.flatnonzero(frames.argmax(axis=1))
    if not phones or not len(sounding):
        return []
    places = ctc.find(
        frames, phones, -Spotting.MAX_PHONE_COST * len(phones), round(Spotting.MAX_CALL_SECONDS / FRAME_SECONDS)
    )
    if not places and (sounding[-1] - sounding[0]) * FRAME_SECONDS <= Spotting.MAX_SHOUT_SECONDS:
        # The phone head may have missed much of the word, so a lone shout is judged whatever it sounds like.
        places = [ctc.Alignment(int(sounding[0]), int(sounding[-1]), ctc.align(frames, [phones])[0])]
    return [_proposal(whisper, clip, frames, word, each) for each in places]


def _proposal(whisper: Whisper, clip: Clip, frames: Samples, word: str, place: ctc.Alignment) -> tuple[Place, Evidence]:
    start, end = (clip.start + each * FRAME_SECONDS for each in place[:2])
    before, after = ctc.count(frames[: place.first]), ctc.count(frames[place.last + 2 :])
    # The place is cut out of any talk round it, so that the talk cannot count against it.
    alone = clip.between(start - Spotting.BEFORE_SECONDS, end + Spotting.AFTER_SECONDS) if before + after > 1 else clip
    (plain,), length = whisper.unprompted(alone, [word.lower()]), len(whisper.phones(word))
    return (start, end), {
        "llr": plain.llr,
        "unprompted": plain.log_probability,
        "ctc": place.score,
        "ctc_per_phone": place.score / length,
        "ctc_alone": -whisper.cost_per_phone(alone, word),
        "phones": length,
        "pace": 10 * (end - start) / length,
        "phones_before": before,
        "phones_after": after,
        "above_background": levels.above_background(alone),
    }
