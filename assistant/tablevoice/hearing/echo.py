"""Takes the narrator's own voice out of the microphone's signal, with WebRTC's echo canceller."""

import numpy as np
from pywebrtc_audio import EchoCanceller

from tablevoice.sound import RATE, Samples

BLOCK = RATE // 100  # WebRTC works in 10 ms
_RINGING_BLOCKS = 60  # after this long with a silent speaker there is no echo, and the raw signal is truer
_SLACK_CHECK_BLOCKS = 200
_MOST_SLACK = 2 * BLOCK


class EchoRemover:
    def __init__(self) -> None:
        self._canceller = EchoCanceller(RATE)
        self._played = np.zeros(0, np.float32)
        self._silent_blocks = _RINGING_BLOCKS
        self._slack: list[int] = []

    def played(self, samples: Samples) -> None:
        self._played = np.concatenate([self._played, samples])

    def clean(self, block: Samples) -> Samples:
        reference = self._next_reference()
        self._silent_blocks = 0 if np.abs(reference).max() > 1e-4 else self._silent_blocks + 1
        if self._silent_blocks >= _RINGING_BLOCKS:
            return block
        return self._canceller.process(np.ascontiguousarray(block), reference)

    def _next_reference(self) -> Samples:
        """The reference must reach the canceller before its echo does, so it is never left to pile up."""
        if len(self._played) < BLOCK:
            self._slack.append(0)
            return np.zeros(BLOCK, np.float32)
        reference, self._played = self._played[:BLOCK], self._played[BLOCK:]
        self._slack.append(len(self._played))
        if len(self._slack) >= _SLACK_CHECK_BLOCKS:
            if min(self._slack) > _MOST_SLACK:
                self._played = self._played[min(self._slack) - BLOCK :]
            self._slack.clear()
        return reference
