"""A second opinion on a short word or a call, from the Whisper that knows only English.

With one syllable to go on, Whisper mostly says what is common: "one" starts out 25 times as likely as "seven".
So a word is scored by its lift, the log odds that the sound adds to those which a mumble would get.
"""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

import numpy as np

from tablevoice.hearing.silero import WEIGHTS
from tablevoice.hearing.whisper.decoder import Decoder, Tree
from tablevoice.hearing.whisper.encoder import Encoder
from tablevoice.language.normalise import number_words
from tablevoice.sound import Samples

MUMBLE = WEIGHTS / "mumble.npz"  # the mean encoding of many made-up syllables, from training/mumble.py
_DIGITS = {number_words(number): str(number) for number in range(100)}


class SecondOpinion:
    def __init__(self, folder: Path) -> None:
        self._encoder, self._decoder = Encoder(folder), Decoder(folder)
        self._prior = lru_cache(maxsize=1024)(self._on_mumble)
        with np.load(MUMBLE) as stored:
            self._mumble = self._encoder.padded(np.zeros(0, np.float32), [stored[name] for name in stored])
        self._after_mumble = Tree(self._decoder, self._mumble, [])

    def tree(self, samples: Samples) -> Tree:
        return Tree(self._decoder, self._encoder.encode(samples), [])

    def lifts(self, samples: Samples, texts: Sequence[str]) -> list[float]:
        """Of the speech beginning with each text."""
        spellings = [self._spellings(text) for text in texts]
        tree = self.tree(samples)
        scores = iter(tree.scores([each for ways in spellings for each in ways], ended=False))
        return [
            float(np.logaddexp.reduce([next(scores) for _ in ways])) - self._prior(text)
            for text, ways in zip(texts, spellings, strict=True)
        ]

    def _spellings(self, text: str) -> list[list[int]]:
        ways = dict.fromkeys([text, text[:1].upper() + text[1:], _DIGITS.get(text, text)])
        return [self._decoder.vocabulary.tokens(f" {each}") for each in ways]

    def _on_mumble(self, text: str) -> float:
        ways = self._spellings(text)
        # Scoring one token adds nothing to a tree, so that one can be used for ever.
        tree = self._after_mumble if max(map(len, ways)) == 1 else Tree(self._decoder, self._mumble, [])
        return float(np.logaddexp.reduce(tree.scores(ways, ended=False)))
