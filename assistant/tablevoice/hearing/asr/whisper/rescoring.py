"""Rescores a one-syllable answer with the English model.

When such an answer is awaited in a quiet room, a short word nearly always is one. The question is mostly which.
"""

from tablevoice.hearing.asr.recogniser import Clip, Hypothesis
from tablevoice.hearing.asr.whisper.candidates import PRIOR_WEIGHT, Candidate
from tablevoice.hearing.asr.whisper.model import Rescorer

_MAX_SECONDS, _MAX_PHONES = 0.85, 5
_LEAD_SECONDS = 0.15  # more room noise than this makes the rescorer worse
# Set between the die rolls of docs/figures.md and synthetic stray words.
_DECODER_WEIGHT, _PHONE_WEIGHT = 0.3, 0.05  # the rescorer's is 1
_SURE_MARGIN, _MAX_MARGIN = 0.8, 3.0  # over the next meaning
_SURE_CONFIDENCE, _MIN_CONFIDENCE = -2.5, -5.0
_AGREEMENT_BONUS = 1.5  # if the main model was sure of the same word


def is_short(clip: Clip, best: Candidate) -> bool:
    return clip.seconds - clip.lead <= _MAX_SECONDS and best.length <= _MAX_PHONES


def rescore(rescorer: Rescorer, clip: Clip, candidates: list[Candidate], *, was_sure: bool) -> Hypothesis | None:
    """None for a stray word. The candidates come best first."""
    # The rescorer scores prefixes, so "oh, one" would take the credit for the vowel of "four".
    short = [each for place, each in enumerate(candidates) if not place or len(each.parse.words) == 1]
    llrs = rescorer.llrs(clip.between(clip.start + clip.lead - _LEAD_SECONDS), [each.text for each in short])
    scores = {
        each: llr + _DECODER_WEIGHT * each.decoder + _PHONE_WEIGHT * each.ctc + each.parse.odds
        for each, llr in zip(short, llrs, strict=True)
    }
    best = max(scores, key=lambda each: scores[each])
    margins = (scores[best] - score for each, score in scores.items() if each.parse.intents != best.parse.intents)
    margin = min([_MAX_MARGIN, *margins])
    # The rescorer mostly picks the word. The main model counts for more in rejecting a stray one.
    confidence = scores[best] + margin + best.decoder + 2 * _PHONE_WEIGHT * best.ctc + PRIOR_WEIGHT * best.parse.odds
    confidence += _AGREEMENT_BONUS * (was_sure and best is candidates[0])
    if confidence < _MIN_CONFIDENCE:
        return None
    return Hypothesis(best.text, best.parse, confidence >= _SURE_CONFIDENCE and margin >= _SURE_MARGIN)
