"""Finds where one player's command ends and the next one's begins, when no pause lies between them.

The decoder follows one voice and drops the other. The phone head hears both, so forced alignment gives the place.
"""

from tablevoice.hearing.asr import ctc
from tablevoice.hearing.asr.recogniser import Clip
from tablevoice.hearing.asr.whisper.candidates import Candidate
from tablevoice.hearing.asr.whisper.encoder import FRAME_SECONDS
from tablevoice.hearing.asr.whisper.model import Whisper
from tablevoice.hearing.tuning import SpeakerChange


def speaker_change(whisper: Whisper, clip: Clip, candidates: list[Candidate]) -> float | None:
    pair = max((each for each in candidates if len(each.parse.intents) == 2), key=lambda x: x.ctc, default=None)
    singles = (each.ctc for each in candidates if len(each.parse.intents) == 1)
    if (
        not pair
        or -pair.ctc > SpeakerChange.MAX_PHONE_COST * pair.length
        or any(pair.ctc < each + SpeakerChange.MIN_GAIN for each in singles)
    ):
        return None
    words, second = pair.parse.words, pair.parse.starts[1]
    before, after = " ".join(words[:second]), " ".join(words[second:])
    cut = clip.start + ctc.boundary(whisper.frames(clip), whisper.phones(before), whisper.phones(after)) * FRAME_SECONDS
    (second_alone,) = whisper.unprompted(clip.between(cut), [whisper.lexicon.as_written(after)])
    return cut if second_alone.llr >= SpeakerChange.MIN_LLR else None
