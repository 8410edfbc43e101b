"""The judges: tiny calibrated networks that turn evidence into probabilities. training/judges/ makes their weights."""

from collections.abc import Mapping, Sequence
from functools import cached_property

import numpy as np

from tablevoice.hearing import WEIGHTS
from tablevoice.sound import Samples

Evidence = Mapping[str, float]  # by witness


class Judge:
    def __init__(self, name: str) -> None:
        self.path = WEIGHTS / f"judge-{name}.npz"

    @cached_property
    def weights(self) -> dict[str, Samples]:
        with np.load(self.path) as stored:
            return dict(stored)

    def log_odds(self, options: Sequence[Evidence]) -> Samples:
        """Of each option, against none of them."""
        weights = self.weights
        given = np.array([[each.get(name, 0) for name in weights["witnesses"].tolist()] for each in options])
        x = (np.arcsinh(given) - weights["mean"]) / weights["spread"]
        hidden = np.tanh(x @ weights["hidden"] + weights["hidden_bias"])
        return np.asarray(hidden @ weights["output"] + x @ weights["direct"] + weights["bias"], np.float32)

    def probabilities(self, options: Sequence[Evidence]) -> list[float]:
        """At most one option is true, so these sum to less than 1."""
        scores = self.log_odds(options)
        return list(np.exp(scores - np.logaddexp.reduce(scores, initial=0)).tolist())
