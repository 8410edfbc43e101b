"""The speech that all of hearing's weights learn from, and how it is split by speaker and by word."""

import pickle
import zlib
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Literal

import numpy as np

from tablevoice.sound import RATE, Samples

FOLDER = Path(__file__).parents[1] / ".training"  # ignored by git
# The networks learn from "train". The judges learn from "fit", which the networks have not heard. Methods and
# thresholds are chosen on "choose", and "report" is only for the figures in the docs.
Split = Literal["train", "fit", "choose", "report"]
HELD_OUT: tuple[Split, ...] = "fit", "choose", "report"
_FADE = RATE // 200


@dataclass(frozen=True, eq=False)
class Utterance:
    speaker: str
    words: tuple[str, ...]
    samples: Samples  # stored at half precision
    edges: tuple[int, ...] = ()  # the sample at which each word begins, and the end; none for synthetic speech

    @property
    def text(self) -> str:
        return " ".join(self.words)

    @property
    def sound(self) -> Samples:
        return self.samples.astype(np.float32)

    def span(self, first: int, count: int) -> "Utterance":
        edges = self.edges[first : first + count + 1]
        samples = self.samples[edges[0] : edges[-1]].copy()
        samples[:_FADE] *= np.linspace(0, 1, _FADE)
        samples[-_FADE:] *= np.linspace(1, 0, _FADE)
        return Utterance(self.speaker, self.words[first : first + count], samples, tuple(x - edges[0] for x in edges))


def split_of_word(word: str) -> Split:
    """Longer words stand in for calls, so a share of them is kept from the networks."""
    slot = zlib.crc32(word.encode()) % 12
    return HELD_OUT[slot] if len(word) >= 6 and slot < len(HELD_OUT) else "train"


def save(name: str, things: object) -> None:
    FOLDER.mkdir(exist_ok=True)
    (FOLDER / f"{name}.pickle").write_bytes(pickle.dumps(things))


@cache
def load(name: str):
    return pickle.loads((FOLDER / f"{name}.pickle").read_bytes())


def real(split: Split) -> list[Utterance]:
    """Of every nine speakers, in order of age, six are for training and one is for each other split."""
    utterances = load("real")
    speakers = dict.fromkeys(each.speaker for each in utterances)
    order = "train", "fit", "train", "train", "choose", "train", "train", "report", "train"
    chosen = {speaker for place, speaker in enumerate(speakers) if order[place % len(order)] == split}
    return [each for each in utterances if each.speaker in chosen]


def callers(split: Split) -> list[Utterance]:
    """These are the only real people who say one word several times, so all are kept for the judges and the figures."""
    order = "fit", "choose", "fit", "report"
    return [each for each in load("alexa") if order[int(each.speaker.split()[1]) % len(order)] == split]


def spans(utterances: list[Utterance], shortest: float, longest: float, most_words: int = 3) -> list[Utterance]:
    """Every run of whole words that lasts between those numbers of seconds."""
    return [
        each.span(first, count)
        for each in utterances
        for count in range(1, most_words + 1)
        for first in range(len(each.words) - count + 1)
        if shortest < (each.edges[first + count] - each.edges[first]) / RATE < longest
    ]
