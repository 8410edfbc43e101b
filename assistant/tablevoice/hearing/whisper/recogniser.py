"""Decides what was said from two witnesses: Whisper's decoder, and our phone head on its encoder.

The decoder knows words but hears what it is prompted to hear. The phone head knows only sounds, so it is
hard to talk into anything. Thresholds are log odds; docs/hearing.md says how they were set.
"""

import random
from dataclasses import dataclass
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
from tablevoice.sound import Samples

_PROMPT_TOKENS = 200
_TOKENS_A_SECOND = 7  # more than anyone says; it stops a decoder that loops
_SHORTLIST = 3  # of the expected phrases, by their phones, beside what the beam finds
_CANDIDATES = 12
_PHONE_WEIGHT = 0.4  # against the decoder's 1

_SURE_FIT = -1.5  # of both witnesses, for each phone
_DOUBTFUL_FIT = -2.0
_SURE_MARGIN = 1.2  # over the next meaning

_CALL_WORTH_A_LOOK = -3.5  # the phone head's fit, for each phone
_CALL_FIT = -6.0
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
        self._listen = lru_cache(maxsize=2)(self._encode)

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
        phones, longest = self._phones(word), round(_LONGEST_CALL_SECONDS / FRAME_SECONDS)
        spots = (
            alignment.spots(self._listen(clip)[1], phones, _CALL_WORTH_A_LOOK * len(phones), longest) if phones else []
        )
        spans = [
            Span(clip.start + each.first * FRAME_SECONDS, clip.start + each.last * FRAME_SECONDS) for each in spots
        ]
        return [span for span in spans if self._call_fit(clip, span, word) >= _CALL_FIT]

    def _call_fit(self, clip: Clip, span: Span, word: str) -> float:
        """The stretch is cut out and heard again on its own, so the talk round it cannot count against it."""
        encoded, frames = self._listen(clip.between(span.start - _CALL_MARGINS[0], span.end + _CALL_MARGINS[1]))
        phones = self._phones(word)
        texts = [self._sentence(word, ending) for ending in (".", "!", "")]
        prompted = np.logaddexp.reduce(Tree(self._decoder, encoded, texts[1]).scores(texts))
        return float(prompted + 2.5 * alignment.fits(frames, [phones])[0] / len(phones))


def _most_tokens(clip: Clip) -> int:
    return 8 + round(_TOKENS_A_SECOND * clip.seconds)
