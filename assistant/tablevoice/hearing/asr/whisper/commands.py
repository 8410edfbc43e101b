"""Gathers the evidence for each sentence that a clip might be, and has the judge of commands weigh it."""

from collections import defaultdict
from dataclasses import replace

from tablevoice.hearing import levels
from tablevoice.hearing.asr import ctc
from tablevoice.hearing.asr.phone_search import best_sentences
from tablevoice.hearing.asr.recogniser import TALK, Clip, Context, Hypothesis
from tablevoice.hearing.asr.whisper.candidates import Candidate, n_best
from tablevoice.hearing.asr.whisper.model import Whisper
from tablevoice.hearing.asr.whisper.speaker_change import speaker_change
from tablevoice.hearing.judge import Evidence, Judge
from tablevoice.hearing.recent_talk import is_amid_talk
from tablevoice.hearing.tuning import ACT, ASK, Shortlist
from tablevoice.language.grammar import Grammar, Intent
from tablevoice.rules.engine.referee import Called
from tablevoice.sound import Samples

JUDGE = Judge("commands")


def recognise(whisper: Whisper, clip: Clip, grammar: Grammar, context: Context) -> Hypothesis:
    frames = whisper.frames(clip)
    if frames[:, 1:].max() < -Shortlist.FAINTEST_PHONE:
        return Hypothesis("")
    by_phones = best_sentences(frames, grammar, whisper.phones, Shortlist.PHONE_SEARCH_N_BEST)
    sounds = [whisper.phones(each) for each in by_phones]
    if (context.cut or is_amid_talk(context)) and not _may_be_a_command(frames, sounds, context):
        return TALK
    text, candidates = n_best(whisper, clip, grammar, by_phones)
    if all(each.behind_greedy > Shortlist.MAX_BEHIND_GREEDY for each in candidates):
        return Hypothesis(text)
    judged = [
        each for each in candidates[: Shortlist.JUDGED] if each.score > candidates[0].score - Shortlist.JUDGED_WITHIN
    ]
    best, probability = weigh(whisper, clip, judged, context)
    found = Hypothesis(best.text, best.parse, probability >= ACT) if probability >= ASK else Hypothesis(text)
    others = [each for each in candidates if each.parse.intents != best.parse.intents]
    complete = context.cut or (found.sure and len(best.parse.intents) > 1)
    change = None if complete else speaker_change(whisper, clip, candidates)
    # The decoder skips a repeated word, so only the phone head notices another's call before a named one.
    incomplete = any(each.ctc > best.ctc + Shortlist.NAME_BEHIND_CTC for each in others)
    return replace(found, speaker_change=change, doubtful_name=_has_doubtful_name(best, others), incomplete=incomplete)


def _may_be_a_command(frames: Samples, sentences: list[ctc.Phones], context: Context) -> bool:
    allowed, heard = Shortlist.MAX_COST_CUT if context.cut else Shortlist.MAX_COST, ctc.count(frames)
    return any(
        -score < allowed + Shortlist.COST_A_PHONE * len(phones)
        and heard - len(phones) <= Shortlist.MAX_PHONES_LEFT_OVER
        for phones, score in zip(sentences, ctc.align(frames, sentences), strict=True)
    )


def weigh(whisper: Whisper, clip: Clip, candidates: list[Candidate], context: Context) -> tuple[Candidate, float]:
    """The likeliest, and the probability of its meaning in any wording."""
    chances = JUDGE.probabilities(evidence(whisper, clip, candidates, context))
    meanings = defaultdict[tuple[Intent, ...], float](float)
    for each, chance in zip(candidates, chances, strict=True):
        meanings[each.parse.intents] += chance
    place = max(range(len(candidates)), key=lambda each: (meanings[candidates[each].parse.intents], chances[each]))
    return candidates[place], meanings[candidates[place].parse.intents]


def evidence(whisper: Whisper, clip: Clip, candidates: list[Candidate], context: Context) -> list[Evidence]:
    seconds, phones_heard = clip.seconds - clip.lead, ctc.count(whisper.frames(clip))
    shared = context._asdict() | {
        "gap": min(context.gap, Shortlist.LONGEST_GAP_SECONDS),
        "seconds": seconds,
        "above_background": levels.above_background(clip),
    }
    unprompted = whisper.unprompted(clip, [whisper.lexicon.as_written(each.text) for each in candidates])
    return [
        shared
        | {
            "decoder": each.decoder,
            "behind_greedy": max(0, each.behind_greedy),
            "unprompted": plain.log_probability,
            "llr": plain.llr,
            "ctc": each.ctc,
            "ctc_per_phone": each.ctc / max(1, each.length),
            "phones": each.length,
            "pace": 10 * seconds / max(1, each.length),
            "phones_left_over": phones_heard - each.length,
            "words": len(each.parse.words),
            "prior": each.parse.odds,
            "behind_best": candidates[0].score - each.score,
        }
        for each, plain in zip(candidates, unprompted, strict=True)
    ]


def _has_doubtful_name(best: Candidate, others: list[Candidate]) -> bool:
    """The prompt holds the players' names, so the decoder may hear "Noah" in "now"."""
    if not any(each.name == Called.__name__ and dict(each.slots).get("player") for each in best.parse.intents):
        return False
    contrary = (each for each in others if any(intent not in each.parse.intents for intent in best.parse.intents))
    return best.behind_greedy > Shortlist.NAME_BEHIND_GREEDY or any(
        each.score > best.score - Shortlist.NAME_MARGIN for each in contrary
    )
