"""Silero's estimate of whether a frame is speech."""

from pathlib import Path

import numpy as np

from tablevoice.inference import open_session
from tablevoice.sound import RATE, Samples

FRAME = 512  # samples, which is 32 ms
WEIGHTS = Path(__file__).parent / "weights"
_CONTEXT = 64


class Silero:
    def __init__(self) -> None:
        self._session = open_session(WEIGHTS / "silero-vad.onnx")
        self._state = np.zeros((2, 1, 128), np.float32)
        self._window = np.zeros(_CONTEXT + FRAME, np.float32)

    def speech(self, frame: Samples) -> float:
        self._window = np.concatenate([self._window[-_CONTEXT:], frame])
        inputs = {"input": self._window[None], "state": self._state, "sr": np.array(RATE, np.int64)}
        probability, self._state = self._session.run(None, inputs)
        return float(probability[0, 0])
