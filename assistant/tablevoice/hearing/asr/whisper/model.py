"""The loaded model, and the scores that it gives a text.

Whisper favours common words: "one" starts out 25 times as likely as "seven". So a text is also scored by a
log-likelihood ratio (LLR): its log probability given the speech, less that given white noise.
"""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np

from tablevoice.hearing import WEIGHTS
from tablevoice.hearing.asr import ctc
from tablevoice.hearing.asr.phones import phones_in
from tablevoice.hearing.asr.recogniser import Clip
from tablevoice.hearing.asr.whisper import model_cache
from tablevoice.hearing.asr.whisper.decoder import Decoder, TokenTree
from tablevoice.hearing.asr.whisper.encoder import Encoded, Encoder
from tablevoice.inference import open_session
from tablevoice.language.lexicon import Lexicon
from tablevoice.problems import Problem
from tablevoice.sound import RATE, Samples

_MOST_PRIORS = 4096  # that are remembered


class Unprompted(NamedTuple):
    log_probability: float
    llr: float


class Whisper:
    """Whisper, with a CTC phone head on its encoder."""

    def __init__(self, size: str, lexicon: Lexicon) -> None:
        folder = model_cache.ensure(size)
        try:
            self._encoder, self._decoder = Encoder(folder), Decoder(folder)
        except Problem:
            raise
        except Exception as error:  # ONNX Runtime's errors share no narrower base
            raise Problem(f"Whisper's files are damaged. Delete {folder}, and they will be fetched again.") from error
        self.tokens, self.lexicon = self._decoder.tokens, lexicon
        self._head = open_session(WEIGHTS / f"phones-{size}.onnx")
        self.phones = lru_cache(maxsize=4096)(lambda text: phones_in(lexicon.phonemes(text)))
        self._encoded = lru_cache(maxsize=2)(self._encode)
        self._priors: dict[str, float] = {}

    def _encode(self, clip: Clip) -> tuple[Encoded, Samples]:
        encoded = self._encoder.encode(clip.samples)
        frames = self._head.run(None, {"features": encoded.features[None]})[0][0]
        return encoded, frames - frames.max(axis=1, keepdims=True)

    def frames(self, clip: Clip) -> Samples:
        """The phone head's scores, as the ctc module takes them."""
        return self._encoded(clip)[1]

    def cost_per_phone(self, clip: Clip, *texts: str) -> float:
        """That of the text which fits best."""
        return min(ctc.costs_per_phone(self.frames(clip), list(map(self.phones, texts))), default=0)

    def tree(self, clip: Clip, prompt: Sequence[int] = ()) -> TokenTree:
        return TokenTree(self._decoder, self._encoded(clip)[0], prompt)

    def unprompted(self, clip: Clip, texts: Sequence[str]) -> list[Unprompted]:
        """A prompt would bias the decoder towards the texts."""
        scores = self._scores(self._encoded(clip)[0], texts)
        if len(self._priors) > _MOST_PRIORS:
            self._priors.clear()
        if new := [each for each in texts if each not in self._priors]:
            self._priors |= zip(new, self._scores(self._noise, new), strict=True)
        return [Unprompted(score, score - self._priors[text]) for text, score in zip(texts, scores, strict=True)]

    @cached_property
    def _noise(self) -> Encoded:
        return self._encoder.encode(np.random.default_rng(0).standard_normal(RATE // 2).astype(np.float32))

    def _scores(self, encoded: Encoded, texts: Sequence[str]) -> list[float]:
        return TokenTree(self._decoder, encoded).scores([self.tokens.sentence(each, "") for each in texts])
