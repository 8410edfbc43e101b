"""Accepts, doubts or rejects what Whisper decoded.

The decoder knows words but is biased by its prompt. The phone head knows only sounds, so it is a check on the decoder.
"""

import math
from dataclasses import replace

from tablevoice.hearing.asr import ctc
from tablevoice.hearing.asr.phone_search import best_sentences
from tablevoice.hearing.asr.recogniser import TALK, Clip, Detection, Hypothesis
from tablevoice.hearing.asr.whisper import keyword_spotting, model_cache, rescoring
from tablevoice.hearing.asr.whisper.beam_search import search
from tablevoice.hearing.asr.whisper.candidates import PRIOR_WEIGHT, Candidate, n_best
from tablevoice.hearing.asr.whisper.model import Whisper
from tablevoice.hearing.asr.whisper.speaker_change import speaker_change
from tablevoice.language.grammar import Grammar
from tablevoice.language.lexicon import Lexicon
from tablevoice.language.mentions import numbers_in, words_of
from tablevoice.language.normalise import in_latin, letters
from tablevoice.rules.engine.referee import Called

_PHONE_SEARCH_N_BEST = 3
_TALK_PHONE_COST = 3.5  # amid talk, anything worse is not decoded at all
_SURE_FIT, _DOUBTFUL_FIT = (5.6, 5.0), (6.0, 3.5)  # see Candidate.fits
_SURE_EVIDENCE, _SURE_EVIDENCE_AMID_TALK = -3.5, 1.5
_DOUBTFUL_EVIDENCE = -1.5  # relative to those
_SURE_MARGIN = 1.2  # over the next meaning
_CONFIRMING_LLR = 6.0  # from the rescorer; it turns a near miss into a command
_OBVIOUS_MARGIN, _OBVIOUS_DECODER = 5.0, -0.7  # a short word this clear is not rescored
# Set between synthetic calls with 26 names and with 24 other words after them.
_NAME_MARGIN, _NAME_BEHIND_GREEDY, _NAME_BEHIND_CTC = 4.0, 0.8, 2.0
# Set between the right and the wrong transcripts of the children in docs/figures.md.
_TRANSCRIPT_TOKEN_SCORE, _TRANSCRIPT_PHONE_COST = -0.8, 4.0
_DICTATION_PHONE_COST = 5.5  # anything worse was made up by the decoder
_NAMES_TOKENS = 60
_CONTRADICTED_DECODER, _CONTRADICTED_CTC = 2.0, 3.0  # the open transcript's leads
_OTHER_WORDS_DECODER, _CONTRADICTING_TOKEN_SCORE = 7.0, -0.45  # a slip such as "ice" for "iced" leads by less


class WhisperRecogniser:
    def __init__(self, size: str | None, lexicon: Lexicon) -> None:
        self._size = (size or model_cache.DEFAULT_SIZE).casefold()
        self._whisper = Whisper(self._size, lexicon)

    def reloaded(self) -> "WhisperRecogniser":
        return WhisperRecogniser(self._size, self._whisper.lexicon)

    def prepare(self, clip: Clip, grammar: Grammar) -> None:
        """Whisper cannot stream, so this only fills the caches for the grammar."""
        self._whisper.tokens.allowed(grammar, grammar.start)
        for _, word, _ in grammar.words_from(grammar.START)[0]:
            self._whisper.phones(word)

    def spot(self, clip: Clip, word: str) -> list[Detection]:
        return keyword_spotting.spot(self._whisper, clip, word)

    def transcribe(self, clip: Clip) -> Hypothesis:
        """Whisper writes something fluent whatever it hears, so the phone head and the rescorer must agree."""
        whisper = self._whisper
        text, _, score, length, _ = search(whisper.tree(clip), Grammar(), clip.seconds)
        likely = bool(letters(text)) and score / (length + 1) >= _TRANSCRIPT_TOKEN_SCORE
        sure = likely and whisper.cost_per_phone(clip, text) <= _TRANSCRIPT_PHONE_COST
        if sure and whisper.rescorer:
            sure = letters(search(whisper.rescorer.tree(clip), Grammar(), clip.seconds).transcript) == letters(text)
        return Hypothesis(text, sure=sure)

    def dictate(self, clip: Clip, names: tuple[str, ...]) -> Hypothesis:
        whisper = self._whisper
        prompt = whisper.tokens.sentence(", ".join(map(in_latin, names)))[:_NAMES_TOKENS] if names else ()
        text, ended, score, length, _ = search(whisper.tree(clip, prompt), Grammar(), clip.seconds)
        if not (ended and letters(text)) or (cost := whisper.cost_per_phone(clip, text)) > _DICTATION_PHONE_COST:
            return Hypothesis("")
        return Hypothesis(text, sure=score / (length + 1) >= _TRANSCRIPT_TOKEN_SCORE and cost <= _TRANSCRIPT_PHONE_COST)

    def recognise(self, clip: Clip, grammar: Grammar, *, amid_talk: bool = False) -> Hypothesis:
        whisper, frames = self._whisper, self._whisper.frames(clip)
        if not frames.argmax(axis=1).any():
            return Hypothesis("")
        by_phones = best_sentences(frames, grammar, whisper.phones, _PHONE_SEARCH_N_BEST)
        if amid_talk and whisper.cost_per_phone(clip, *by_phones) > _TALK_PHONE_COST:
            return TALK
        text, candidates = n_best(whisper, clip, grammar, by_phones)
        if not candidates:
            return Hypothesis(text)
        best, rescorer = candidates[0], whisper.rescorer
        others = [each for each in candidates if each.parse.intents != best.parse.intents]
        margin = best.score - others[0].score if others else math.inf
        sure = margin >= _SURE_MARGIN and best.fits(*_SURE_FIT)
        obvious = sure and margin >= _OBVIOUS_MARGIN and best.decoder >= _OBVIOUS_DECODER
        if said := self._contradiction(clip, best, grammar):
            found = self._verify(clip, best, margin, amid_talk)
            other_number = numbers_in(words_of(said)) - numbers_in(best.parse.words)
            left_over = len(words_of(said)) > len(best.parse.words)
            return replace(found, sure=False) if found and (left_over or not other_number) else Hypothesis(said)
        if rescorer and not amid_talk and not obvious and rescoring.is_short(clip, best):
            return rescoring.rescore(rescorer, clip, candidates, was_sure=sure) or Hypothesis(text)
        found = self._verify(clip, best, margin, amid_talk) or Hypothesis(text)
        complete = amid_talk or (found.sure and len(best.parse.intents) > 1)
        change = None if complete else speaker_change(whisper, clip, candidates)
        # The decoder skips a repeated word, so only the phone head notices another's call before a named one.
        incomplete = any(each.ctc > best.ctc + _NAME_BEHIND_CTC for each in others)
        doubtful_name = _has_doubtful_name(best, others)
        return replace(found, speaker_change=change, doubtful_name=doubtful_name, incomplete=incomplete)

    def _contradiction(self, clip: Clip, best: Candidate, grammar: Grammar) -> str | None:
        """A grammar snaps speech to its nearest sentence. This is the free transcript, if it shows that to be wrong."""
        if best.behind_greedy < _CONTRADICTED_DECODER or any(x.name == Called.__name__ for x in best.parse.intents):
            return None
        whisper = self._whisper
        said, _, score, length, _ = search(whisper.tree(clip), Grammar(), clip.seconds)
        words, parse = words_of(said), grammar.parse(said)
        other_number = numbers_in(words) - numbers_in(best.parse.words)
        left_over = letters(best.text) in letters(said) and len(words) > len(best.parse.words)
        confident = (
            len(words) > 1
            and best.behind_greedy >= _OTHER_WORDS_DECODER
            and score / (length + 1) >= _CONTRADICTING_TOKEN_SCORE
        )
        if (parse and parse.intents == best.parse.intents) or not (other_number or left_over or confident):
            return None
        (fit,) = ctc.align(whisper.frames(clip), [whisper.phones(" ".join(words))])
        return said if fit > best.ctc + _CONTRADICTED_CTC else None

    def _verify(self, clip: Clip, best: Candidate, margin: float, amid_talk: bool) -> Hypothesis | None:
        """Utterance verification. None means table talk."""
        counting = amid_talk and len(best.parse.intents) > 1  # "one, two"
        rescorer = None if amid_talk or margin < _SURE_MARGIN else self._whisper.rescorer
        if counting or not (rescorer or best.fits(*_DOUBTFUL_FIT)):
            return None
        written = self._whisper.lexicon.as_written(best.text)
        evidence = 2 * best.ctc / max(1, best.length) + PRIOR_WEIGHT * max(-1, best.parse.odds)
        evidence += self._whisper.llr(clip, written)
        evidence -= _SURE_EVIDENCE_AMID_TALK if amid_talk else _SURE_EVIDENCE
        if evidence < _DOUBTFUL_EVIDENCE:
            return None
        sure = best.fits(*_SURE_FIT) and evidence >= 0 and margin >= _SURE_MARGIN
        if rescorer and not sure:
            sure = rescorer.llrs(clip, [written])[0] >= _CONFIRMING_LLR
        return Hypothesis(best.text, best.parse, sure) if sure or best.fits(*_DOUBTFUL_FIT) else None


def _has_doubtful_name(best: Candidate, others: list[Candidate]) -> bool:
    """The prompt holds the players' names, so the decoder may hear "Noah" in "now"."""
    if not any(each.name == Called.__name__ and dict(each.slots).get("player") for each in best.parse.intents):
        return False
    contrary = (each for each in others if any(intent not in each.parse.intents for intent in best.parse.intents))
    return best.behind_greedy > _NAME_BEHIND_GREEDY or any(each.score > best.score - _NAME_MARGIN for each in contrary)
