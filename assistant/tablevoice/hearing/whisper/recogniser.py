"""Decides what was said from two witnesses: Whisper's decoder, and our phone head on its encoder.

The decoder knows words but hears what it is prompted to hear. The phone head knows only sounds, so it is
hard to talk into anything. Thresholds are log odds; docs/hearing.md says how they were set.
"""

from dataclasses import replace

import numpy as np

from tablevoice.hearing import alignment
from tablevoice.hearing.phone_search import best_sentences
from tablevoice.hearing.recogniser import Clip, Reading, Span
from tablevoice.hearing.whisper import files, short_words
from tablevoice.hearing.whisper.called_names import has_vague_name
from tablevoice.hearing.whisper.candidates import Candidate, candidates_for
from tablevoice.hearing.whisper.handover import handover
from tablevoice.hearing.whisper.model import Whisper
from tablevoice.hearing.whisper.spotting import spot
from tablevoice.hearing.whisper.transcribing import transcribe
from tablevoice.language.grammar import Grammar
from tablevoice.language.lexicon import Lexicon

_SHORTLIST = 3  # sentences found by sound, beside what the decoder's beam finds
_HOPELESS_MISFIT = 3.5  # for each phone; amid talk, the decoder is not even asked about anything worse
# The misfit that is forgiven: so much for each phone, less a fixed part, since talk fits a short word easily.
_SURE_MISFIT = 5.6, 5.0
_DOUBTFUL_MISFIT = 6.0, 3.5
_SURE_EVIDENCE, _SURE_EVIDENCE_AMID_TALK = -3.5, 1.5
_DOUBTFUL_EVIDENCE = -1.5  # below those
_SURE_MARGIN = 1.2  # over the next meaning
_CONVINCING_LIFT = 6.0  # from the second opinion, which turns a near miss into a command
_PLAIN_MARGIN, _PLAIN_DECODER = 5.0, -0.7  # a short word this clear needs no second opinion


class WhisperRecogniser:
    def __init__(self, size: str | None, lexicon: Lexicon) -> None:
        self._size = (size or files.DEFAULT_SIZE).casefold()
        self._whisper = Whisper(self._size, lexicon)

    def renewed(self) -> "WhisperRecogniser":
        return WhisperRecogniser(self._size, self._whisper.lexicon)

    def follow(self, clip: Clip, grammar: Grammar) -> None:
        """Whisper reads an utterance whole, but what it will need for this grammar can be made ready."""
        self._whisper.vocabulary.onward(grammar, grammar.start)
        for _, word, _ in grammar.words_from(grammar.START)[0]:
            self._whisper.phones(word)

    def spot(self, clip: Clip, word: str) -> list[Span]:
        return spot(self._whisper, clip, word)

    def transcribe(self, clip: Clip) -> Reading:
        return transcribe(self._whisper, clip)

    def read(self, clip: Clip, grammar: Grammar, *, amid_talk: bool = False) -> Reading:
        whisper = self._whisper
        frames = whisper.listen(clip)[1]
        if not frames.argmax(axis=1).any():
            return Reading("")
        by_sound = best_sentences(frames, grammar, whisper.phones, _SHORTLIST)
        misfit = min(alignment.misfits(frames, [whisper.phones(each) for each in by_sound]), default=0)

        if amid_talk and misfit > _HOPELESS_MISFIT:
            return Reading("…")
        text, candidates = candidates_for(whisper, clip, grammar, by_sound)
        if not candidates:
            return Reading(text)
        best = candidates[0]
        rival = max((each.score for each in candidates if each.parse.intents != best.parse.intents), default=-np.inf)
        margin, opinion = best.score - rival, whisper.second_opinion
        plain = margin >= _PLAIN_MARGIN and best.decoder >= _PLAIN_DECODER and best.fits(*_SURE_MISFIT)
        if opinion and not amid_talk and not plain and short_words.is_short(clip, best):
            was_sure = margin >= _SURE_MARGIN and best.fits(*_SURE_MISFIT)
            return short_words.reconsider(opinion, clip, candidates, was_sure=was_sure) or Reading(text)
        reading = self._verdict(clip, best, margin, amid_talk) or Reading(text)
        reading = replace(reading, vague_name=has_vague_name(candidates))
        if amid_talk or (reading.sure and len(best.parse.intents) > 1):
            return reading
        return replace(reading, handover=handover(whisper, clip, candidates))

    def _verdict(self, clip: Clip, best: Candidate, margin: float, amid_talk: bool) -> Reading | None:
        counting = amid_talk and len(best.parse.intents) > 1  # "one, two"
        opinion = None if amid_talk or margin < _SURE_MARGIN else self._whisper.second_opinion
        if counting or not (opinion or best.fits(*_DOUBTFUL_MISFIT)):
            return None
        written = self._whisper.lexicon.as_written(best.said)
        evidence = self._whisper.lift(clip, written) + best.evidence
        evidence -= _SURE_EVIDENCE_AMID_TALK if amid_talk else _SURE_EVIDENCE
        if evidence < _DOUBTFUL_EVIDENCE:
            return None
        sure = best.fits(*_SURE_MISFIT) and evidence >= 0 and margin >= _SURE_MARGIN
        if opinion and not sure:
            sure = opinion.lifts(clip.samples, [written])[0] >= _CONVINCING_LIFT
        return Reading(best.said, best.parse, sure) if sure or best.fits(*_DOUBTFUL_MISFIT) else None
