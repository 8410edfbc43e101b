"""Finds where one player's command ends and the next one's begins, when no pause lies between them.

The decoder follows one voice and drops the other, but the phone head hears both. So it proposes the place.
"""

from collections.abc import Sequence

from tablevoice.hearing import alignment
from tablevoice.hearing.recogniser import Clip
from tablevoice.hearing.whisper.candidates import Candidate
from tablevoice.hearing.whisper.encoder import FRAME_SECONDS
from tablevoice.hearing.whisper.model import Whisper

_WORST_MISFIT = 3.0  # for each phone of the pair
_LEAST_GAIN = 3.0  # log odds by which it must fit the sound better than any single command
_LEAST_LIFT = -1.0  # of the second command on its own, or "five more" would be two rolls


def handover(whisper: Whisper, clip: Clip, candidates: Sequence[Candidate]) -> float | None:
    pair = max((each for each in candidates if len(each.parse.intents) == 2), key=lambda x: x.phones, default=None)
    singles = (each.phones for each in candidates if len(each.parse.intents) == 1)
    if not pair or -pair.phones > _WORST_MISFIT * pair.length or any(pair.phones < x + _LEAST_GAIN for x in singles):
        return None
    words, second = pair.parse.words, pair.parse.starts[1]
    before, after = " ".join(words[:second]), " ".join(words[second:])
    frame = alignment.boundary(whisper.listen(clip)[1], whisper.phones(before), whisper.phones(after))
    cut = clip.start + frame * FRAME_SECONDS
    rest = clip.between(cut, clip.start + clip.seconds)
    return cut if whisper.lift(rest, whisper.lexicon.as_written(after)) >= _LEAST_LIFT else None
