"""Classifies a sentence by kernel ridge regression on its nearest examples.

Nothing is trained beforehand, so the examples can be whatever is on offer at the moment. Unlike a plain vote among
neighbours, the regression weighs what tells near neighbours apart, such as "I got a five" and "I need a five".
"""

from collections.abc import Callable, Hashable, Sequence
from itertools import pairwise
from typing import TypeVar

import numpy as np

from tablevoice.sound import Samples

# Chosen on benchmarks/wordings.yaml.
NEIGHBOURS = 64
_WORDS_WEIGHT = 0.3  # of shared words, beside the encoder, which makes little of who is doing what
_SHARPNESS = 2.0
_RIDGE = 0.1
_NEGATION_MISMATCH = 0.9

Class = TypeVar("Class", bound=Hashable)


def _word_vectors(sentences: Sequence[str]) -> Samples:
    """Each sentence's words and pairs of words, at unit length."""
    columns: dict[object, int] = {}
    rows = [
        [columns.setdefault(each, len(columns)) for each in (*words, *pairwise(("", *words, "")))]
        for words in map(str.split, sentences)
    ]
    vectors = np.zeros((len(rows), len(columns)), np.float32)
    for vector, row in zip(vectors, rows, strict=True):
        vector[row] = 1
    return np.asarray(vectors / np.linalg.norm(vectors, axis=1, keepdims=True), np.float32)


def scores(
    sentences: Sequence[str], vectors: Samples, classes: Sequence[Class], is_negative: Callable[[str], bool]
) -> dict[Class, float]:
    """The first sentence is classified, and the rest are its neighbours. A score runs from about 0 to about 1."""
    words, negative = _word_vectors(sentences), np.array(list(map(is_negative, sentences)))
    similarity = (1 - _WORDS_WEIGHT) * vectors @ vectors.T + _WORDS_WEIGHT * words @ words.T
    kernel = np.exp(_SHARPNESS * (similarity - 1)) * np.where(negative[:, None] == negative, 1, _NEGATION_MISMATCH)
    weights = np.linalg.solve(kernel[1:, 1:] + _RIDGE * np.eye(len(classes)), kernel[0, 1:])
    totals = dict.fromkeys(classes, 0.0)
    for each, weight in zip(classes, weights.tolist(), strict=True):
        totals[each] += weight
    return totals
