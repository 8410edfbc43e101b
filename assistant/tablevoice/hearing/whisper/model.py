"""Whisper and our phone head on its encoder, loaded once, with the measurements that are asked of them."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from pathlib import Path
from typing import TypeVar

import numpy as np

from tablevoice.hearing.phones import phones_in
from tablevoice.hearing.recogniser import Clip
from tablevoice.hearing.silero import WEIGHTS
from tablevoice.hearing.whisper import files
from tablevoice.hearing.whisper.decoder import Decoder, Tree
from tablevoice.hearing.whisper.encoder import Encoded, Encoder
from tablevoice.hearing.whisper.second_opinion import SecondOpinion
from tablevoice.inference import open_session
from tablevoice.language.lexicon import Lexicon
from tablevoice.problems import Problem
from tablevoice.sound import RATE, Samples

_TOKENS_A_SECOND = 7  # more than anyone says; it stops a decoder that loops
Part = TypeVar("Part")


def _opened(part: Callable[[Path], Part], folder: Path) -> Part:
    try:
        return part(folder)
    except Exception as error:  # ONNX Runtime's errors share no narrower base
        raise Problem(f"Whisper's files are damaged. Delete {folder}, and they will be fetched again.") from error


class Whisper:
    def __init__(self, size: str, lexicon: Lexicon) -> None:
        folder, english = files.ensure_all(size)
        self._encoder, self._decoder = _opened(Encoder, folder), _opened(Decoder, folder)
        # It loads during the narrator's greeting.
        loading = ThreadPoolExecutor(1, "second opinion")
        self._second_opinion = loading.submit(_opened, SecondOpinion, english) if english else None
        loading.shutdown(wait=False)
        self.vocabulary = self._decoder.vocabulary
        self.lexicon = lexicon
        self._head = open_session(WEIGHTS / f"phones-{size}.onnx")
        self.phones = lru_cache(maxsize=4096)(lambda text: phones_in(lexicon.phonemes(text)))
        self.listen = lru_cache(maxsize=2)(self._encode)
        self._hiss: Encoded | None = None
        self._prior = lru_cache(maxsize=512)(self._on_hiss)

    @property
    def second_opinion(self) -> SecondOpinion | None:
        return self._second_opinion.result() if self._second_opinion else None

    def _encode(self, clip: Clip) -> tuple[Encoded, Samples]:
        """What the decoder attends to, and the log odds of each phone in each frame."""
        encoded = self._encoder.encode(clip.samples)
        return encoded, self._head.run(None, {"features": encoded.features[None]})[0][0]

    def tree(self, clip: Clip, prompt: list[int]) -> Tree:
        return Tree(self._decoder, self.listen(clip)[0], prompt)

    def sentence(self, text: str, ending: str = ".") -> list[int]:
        return self.vocabulary.tokens(f" {text[:1].upper()}{text[1:]}{ending}")

    def lift(self, clip: Clip, text: str) -> float:
        """The decoder's log odds with no prompt, which would put the words into its mouth. What it gives them with
        nothing to hear is taken off, so that rare words are not punished."""
        return self._odds(self.listen(clip)[0], text) - self._prior(text)

    def _on_hiss(self, text: str) -> float:
        hiss = np.random.default_rng(0).standard_normal(RATE // 2).astype(np.float32)
        self._hiss = self._hiss or self._encoder.encode(hiss)
        return self._odds(self._hiss, text)

    def _odds(self, encoded: Encoded, text: str) -> float:
        ways = [self.sentence(text, ending) for ending in ("!", ".", "")]
        return float(np.logaddexp.reduce(Tree(self._decoder, encoded, []).scores(ways)))


def most_tokens(clip: Clip) -> int:
    return 8 + round(_TOKENS_A_SECOND * clip.seconds)
