"""Decides what was said from two witnesses: Whisper's decoder, and our phone head on its encoder.

The decoder knows words but hears what it is prompted to hear. The phone head knows only sounds, so it is
hard to talk into anything. Thresholds are log odds; docs/hearing.md says how they were set.
"""

import random
from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np

from tablevoice.hearing import alignment
from tablevoice.hearing.phones import phones_in
from tablevoice.hearing.recogniser import Clip, Reading, Span
from tablevoice.hearing.silero import WEIGHTS
from tablevoice.hearing.whisper import files
from tablevoice.hearing.whisper.decoder import Decoder, Tree
from tablevoice.hearing.whisper.encoder import FRAME_SECONDS, Encoded, Encoder
from tablevoice.hearing.whisper.search import search
from tablevoice.inference import open_session
from tablevoice.language.grammar import Grammar, Parse
from tablevoice.language.lexicon import Lexicon
from tablevoice.language.words import letters
from tablevoice.problems import Problem
from tablevoice.sound import RATE, Samples

_PROMPT_TOKENS = 200
_TOKENS_A_SECOND = 7  # more than anyone says; it stops a decoder that loops
_SHORTLIST = 3  # of the expected phrases, by their phones, beside what the beam finds
_CANDIDATES = 12
_PHONE_WEIGHT = 0.4  # against the decoder's 1

_SURE_FIT = -1.5  # of both witnesses, for each phone
_DOUBTFUL_FIT = -2.0
_SURE_MARGIN = 1.2  # over the next meaning

_WORTH_A_LOOK = -3.5  # the phone head's fit, for each phone
_ON_ITS_OWN = -5.0
_AMID_TALK = -1.0
_SUSPECTED = -12.0  # below either of those
_LONGEST_CALL_SECONDS = 2.5  # drawn out
_CALL_MARGINS = 0.25, 0.35  # seconds before the first phone and after the last


@dataclass(frozen=True)
class _Candidate:
    parse: Parse
    decoder: float  # against the free transcript
    phones: float
    length: int

    @property
    def score(self) -> float:
        return self.decoder + _PHONE_WEIGHT * self.phones + self.parse.odds

    @property
    def fit(self) -> float:
        return (min(0, self.decoder) + self.phones + self.parse.odds) / (self.length + 2)


class WhisperRecogniser:
    def __init__(self, size: str | None, lexicon: Lexicon) -> None:
        size = (size or files.DEFAULT_SIZE).casefold()
        folder = files.ensure(size)
        try:
            self._encoder, self._decoder = Encoder(folder), Decoder(folder)
        except Exception as error:  # ONNX Runtime's errors share no narrower base
            raise Problem(f"Whisper's files are damaged. Delete {folder}, and they will be fetched again.") from error
        self._vocabulary = self._decoder.vocabulary
        self._head = open_session(WEIGHTS / f"phones-{size}.onnx")
        self._phones = lru_cache(maxsize=1024)(lambda text: phones_in(lexicon.phonemes(text)))
        self._listen = lru_cache(maxsize=8)(self._encode)
        self._prior = lru_cache(maxsize=8)(self._unheard_odds)

    def _encode(self, clip: Clip) -> tuple[Encoded, Samples]:
        encoded = self._encoder.encode(clip.samples)
        return encoded, self._head.run(None, {"features": encoded.features[None]})[0][0]

    def _sentence(self, text: str, ending: str = ".") -> list[int]:
        return self._vocabulary.tokens(f" {text[:1].upper()}{text[1:]}{ending}")

    def follow(self, clip: Clip, grammar: Grammar) -> None:
        """Whisper reads an utterance whole."""

    def transcribe(self, clip: Clip) -> str:
        found = search(Tree(self._decoder, self._listen(clip)[0], []), Grammar(), _most_tokens(clip))
        return self._vocabulary.text(found.transcript)

    def read(self, clip: Clip, grammar: Grammar) -> Reading:
        encoded, frames = self._listen(clip)
        if not frames.argmax(axis=1).any():
            return Reading("")
        text, candidates = self._candidates(clip, encoded, frames, grammar)
        if not candidates or (best := max(candidates, key=lambda each: each.score)).fit < _DOUBTFUL_FIT:
            return Reading(text)
        rival = max((each.score for each in candidates if each.parse.intents != best.parse.intents), default=-np.inf)
        return Reading(
            " ".join(best.parse.words),
            best.parse,
            best.fit >= _SURE_FIT and best.score - rival >= _SURE_MARGIN,
        )

    def _candidates(
        self, clip: Clip, encoded: Encoded, frames: Samples, grammar: Grammar
    ) -> tuple[str, list[_Candidate]]:
        # Shuffled, because after "One. Two. Three." the decoder would expect "Four."
        examples = random.Random(0).sample(grammar.examples, len(grammar.examples))
        prompt = [token for each in examples[:_PROMPT_TOKENS] for token in self._sentence(each)][:_PROMPT_TOKENS]
        tree = Tree(self._decoder, encoded, prompt)
        found = search(tree, grammar, _most_tokens(clip))
        scores = dict(found.sentences)
        # The beam commits to a first word early; a child may only become clear later in the phrase.
        whole = [each for each in examples[:_PROMPT_TOKENS] if grammar.parse(each)]
        by_fit = sorted(zip(alignment.fits(frames, list(map(self._phones, whole))), whole, strict=True), reverse=True)
        missed = [text for _, text in by_fit[:_SHORTLIST] if letters(text) not in scores]
        scores |= zip(map(letters, missed), tree.scores(list(map(self._sentence, missed))), strict=True)
        best = sorted(scores, key=lambda spelled: -scores[spelled])[:_CANDIDATES]
        parses = [(parse, scores[spelled]) for spelled in best if (parse := grammar.parse(spelled))]
        phones = [self._phones(" ".join(parse.words)) for parse, _ in parses]
        return self._vocabulary.text(found.transcript), [
            _Candidate(parse, score - found.transcript_score, fit, len(sounds))
            for (parse, score), fit, sounds in zip(parses, alignment.fits(frames, phones), phones, strict=True)
        ]

    def spot(self, clip: Clip, word: str) -> list[Span]:
        phones, frames = self._phones(word), self._listen(clip)[1]
        sounding = np.flatnonzero(frames.argmax(axis=1))
        if not phones or not len(sounding):
            return []
        longest = round(_LONGEST_CALL_SECONDS / FRAME_SECONDS)
        places = [
            (each.first, each.last) for each in alignment.spots(frames, phones, _WORTH_A_LOOK * len(phones), longest)
        ]
        spans = [Span(clip.start + first * FRAME_SECONDS, clip.start + last * FRAME_SECONDS) for first, last in places]
        # Each stretch is cut out and heard on its own, so that the talk round it cannot count against it.
        crops = (clip.between(span.start - _CALL_MARGINS[0], span.end + _CALL_MARGINS[1]) for span in spans)
        found = [(span, self._call_odds(crop, word) - _AMID_TALK) for span, crop in zip(spans, crops, strict=True)]
        if clip.seconds <= _LONGEST_CALL_SECONDS and sum(odds >= 0 for _, odds in found) == 0:
            whole = Span(clip.start + sounding[0] * FRAME_SECONDS, clip.start + sounding[-1] * FRAME_SECONDS)
            odds = self._call_odds(clip, word) - _ON_ITS_OWN
            found = [(whole, odds)] if all(odds > other for _, other in found) else found
        return [replace(span, clear=odds >= 0) for span, odds in found if odds >= _SUSPECTED]

    def _call_odds(self, clip: Clip, word: str) -> float:
        encoded, frames = self._listen(clip)
        phones, texts = self._phones(word), self._ways_to_write(word)
        prompted = np.logaddexp.reduce(Tree(self._decoder, encoded, texts[0]).scores(texts))
        # Less what the decoder would give the word with nothing to hear, so that a rare word is not punished.
        heard = np.logaddexp.reduce(Tree(self._decoder, encoded, []).scores(texts)) - self._prior(word)
        return float(prompted + heard + 2 * alignment.fits(frames, [phones])[0] / len(phones))

    def _ways_to_write(self, word: str) -> list[list[int]]:
        return [self._sentence(word.lower(), ending) for ending in ("!", ".", "")]

    def _unheard_odds(self, word: str) -> float:
        hiss = np.random.default_rng(0).standard_normal(RATE // 2).astype(np.float32)
        return float(
            np.logaddexp.reduce(Tree(self._decoder, self._encoder.encode(hiss), []).scores(self._ways_to_write(word)))
        )


def _most_tokens(clip: Clip) -> int:
    return 8 + round(_TOKENS_A_SECOND * clip.seconds)
