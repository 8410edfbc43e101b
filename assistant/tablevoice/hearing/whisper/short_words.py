"""One muddy syllable, out of a quiet spell, when a short answer is awaited. It is nearly always that answer,
so the question is mostly which, and the second opinion has the largest say."""

from collections.abc import Sequence

from tablevoice.hearing.recogniser import Clip, Reading
from tablevoice.hearing.whisper.candidates import UNASKED_WEIGHT, Candidate
from tablevoice.hearing.whisper.second_opinion import SecondOpinion

_LONGEST_SECONDS = 0.85
_MOST_PHONES = 5
_LEAD_SECONDS = 0.15  # more of the room than this only distracts it
# Against the lift's 1. Set, like the rest, between the die rolls of docs/figures.md and synthetic stray words.
_DECODER_WEIGHT, _PHONE_WEIGHT = 0.3, 0.05
_SURE_MARGIN, _FULL_MARGIN = 0.8, 3.0  # over the next meaning
_SURE_CLARITY, _DOUBTFUL_CLARITY = -2.5, -5.0
_AGREEMENT = 1.5  # of clarity, if the first opinion was sure of the same word


def is_short(clip: Clip, best: Candidate) -> bool:
    return clip.seconds - clip.lead <= _LONGEST_SECONDS and best.length <= _MOST_PHONES


def reconsider(
    opinion: SecondOpinion, clip: Clip, candidates: Sequence[Candidate], *, was_sure: bool
) -> Reading | None:
    """None for a stray word. The candidates come best first."""
    # A lift is that of a beginning, so "oh, one" would take the credit for the vowel of "four".
    asked = [each for place, each in enumerate(candidates) if not place or len(each.parse.words) == 1]
    tight = clip.between(clip.start + clip.lead - _LEAD_SECONDS, clip.start + clip.seconds)
    scores = {
        each: lift + _DECODER_WEIGHT * each.decoder + _PHONE_WEIGHT * each.phones + each.parse.odds
        for each, lift in zip(asked, opinion.lifts(tight.samples, [each.said for each in asked]), strict=True)
    }
    best = max(scores, key=lambda each: scores[each])
    margins = (scores[best] - score for each, score in scores.items() if each.parse.intents != best.parse.intents)
    margin = min([_FULL_MARGIN, *margins])
    # Choosing among the words leans on the lift. Whether it is any of them takes the other witnesses too.
    clarity = scores[best] + margin + best.decoder + 2 * _PHONE_WEIGHT * best.phones + UNASKED_WEIGHT * best.parse.odds
    clarity += _AGREEMENT * (was_sure and best is candidates[0])
    if clarity < _DOUBTFUL_CLARITY:
        return None
    return Reading(best.said, best.parse, clarity >= _SURE_CLARITY and margin >= _SURE_MARGIN)
