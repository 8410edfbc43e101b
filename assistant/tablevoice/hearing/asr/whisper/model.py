"""The loaded models, and the scores that they give a text.

Whisper favours common words: "one" starts out 25 times as likely as "seven". So a text is scored by a log-likelihood
ratio (LLR): its log probability given the speech, less that given a filler sound that holds no word.
"""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property, lru_cache
from pathlib import Path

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
from tablevoice.language.normalise import number_words
from tablevoice.problems import Problem
from tablevoice.sound import RATE, Samples

FILLER = WEIGHTS / "filler.npz"  # the mean encoding of made-up syllables, from training/filler.py
_DIGITS = {number_words(number): str(number) for number in range(100)}


def _load(folder: Path) -> tuple[Encoder, Decoder]:
    try:
        return Encoder(folder), Decoder(folder)
    except Exception as error:  # ONNX Runtime's errors share no narrower base
        raise Problem(f"Whisper's files are damaged. Delete {folder}, and they will be fetched again.") from error


class Rescorer:
    """The English-only Whisper, which rescores what the main model doubts."""

    def __init__(self, folder: Path) -> None:
        self._encoder, self._decoder = _load(folder)
        self._prior = lru_cache(maxsize=1024)(self._filler_score)
        with np.load(FILLER) as stored:
            self._filler = self._encoder.padded(np.zeros(0, np.float32), list(stored.values()))
        self._filler_tree = TokenTree(self._decoder, self._filler)

    def tree(self, clip: Clip) -> TokenTree:
        return TokenTree(self._decoder, self._encoder.encode(clip.samples))

    def llrs(self, clip: Clip, texts: Sequence[str]) -> list[float]:
        """For each text, the LLR that the speech begins with it."""
        spellings = [self._spellings(text) for text in texts]
        scores = iter(self.tree(clip).scores([each for ways in spellings for each in ways], ended=False))
        return [
            float(np.logaddexp.reduce([next(scores) for _ in ways])) - self._prior(text)
            for text, ways in zip(texts, spellings, strict=True)
        ]

    def _spellings(self, text: str) -> list[list[int]]:
        ways = dict.fromkeys([text, text[:1].upper() + text[1:], _DIGITS.get(text, text)])
        return [self._decoder.tokens.encode(f" {each}") for each in ways]

    def _filler_score(self, text: str) -> float:
        ways = self._spellings(text)
        # Scoring a single token does not grow a tree, so one tree serves for all such texts.
        tree = self._filler_tree if max(map(len, ways)) == 1 else TokenTree(self._decoder, self._filler)
        return float(np.logaddexp.reduce(tree.scores(ways, ended=False)))


class Whisper:
    """The main model, with a CTC phone head on its encoder. Its filler is white noise."""

    def __init__(self, size: str, lexicon: Lexicon) -> None:
        folder, english = model_cache.ensure_all(size)
        self._encoder, self._decoder = _load(folder)
        loading = ThreadPoolExecutor(1, "rescorer")  # it loads during the narrator's greeting
        self._rescorer = loading.submit(Rescorer, english) if english else None
        loading.shutdown(wait=False)
        self.tokens, self.lexicon = self._decoder.tokens, lexicon
        self._head = open_session(WEIGHTS / f"phones-{size}.onnx")
        self.phones = lru_cache(maxsize=4096)(lambda text: phones_in(lexicon.phonemes(text)))
        self._encoded = lru_cache(maxsize=2)(self._encode)
        self._prior = lru_cache(maxsize=512)(lambda text: self._score(self._noise, text))

    @property
    def rescorer(self) -> Rescorer | None:
        return self._rescorer.result() if self._rescorer else None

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

    def llr(self, clip: Clip, text: str) -> float:
        """It uses no prompt, which would bias the decoder towards the text."""
        return self._score(self._encoded(clip)[0], text) - self._prior(text)

    @cached_property
    def _noise(self) -> Encoded:
        return self._encoder.encode(np.random.default_rng(0).standard_normal(RATE // 2).astype(np.float32))

    def _score(self, encoded: Encoded, text: str) -> float:
        ways = [self.tokens.sentence(text, ending) for ending in ("!", ".", "")]
        return float(np.logaddexp.reduce(TokenTree(self._decoder, encoded).scores(ways)))
