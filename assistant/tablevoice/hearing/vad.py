"""Voice activity detection (VAD): Silero, behind an energy gate that saves running it in a quiet room."""

from collections import deque

import numpy as np

from tablevoice.hearing import WEIGHTS
from tablevoice.hearing.tuning import Vad
from tablevoice.inference import open_session
from tablevoice.sound import RATE, Samples

FRAME = 512  # samples, which is 32 ms
_CONTEXT = 64
_WINDOW = np.hanning(FRAME).astype(np.float32)
_BAND_EDGES = [round(hertz * FRAME / RATE) for hertz in (125, 750, 1500, 2500, 4500)]


class VoiceDetector:
    def __init__(self) -> None:
        self._session = open_session(WEIGHTS / "silero-vad.onnx")
        self._state = np.zeros((2, 1, 128), np.float32)
        self._window = np.zeros(_CONTEXT + FRAME, np.float32)
        self._skipped: deque[Samples] = deque(maxlen=Vad.WARM_UP_FRAMES)
        self._floor: Samples | None = None
        self._quiet_frames = 0

    def probability(self, frame: Samples, *, in_speech: bool) -> float:
        if self._is_quiet(frame) and not in_speech:
            self._skipped.append(frame)
            return 0
        while self._skipped:
            self._silero(self._skipped.popleft())
        return self._silero(frame)

    def _is_quiet(self, frame: Samples) -> bool:
        spectrum = np.fft.rfft(frame * _WINDOW)[: _BAND_EDGES[-1]]
        power = np.add.reduceat(np.square(np.abs(spectrum)), _BAND_EDGES[:-1]) + np.float32(1e-9)
        # The noise floor falls at once after a loud noise, but rises slowly, so that talk does not become noise.
        floor = np.minimum(power if self._floor is None else self._floor, Vad.GATE_RATIO**3 * power)
        self._floor = floor + Vad.FLOOR_RATE * (np.minimum(power, Vad.GATE_RATIO * floor) - floor)
        self._quiet_frames = 0 if (power > Vad.GATE_RATIO * floor).any() else self._quiet_frames + 1
        return self._quiet_frames > Vad.HANGOVER_FRAMES

    def _silero(self, frame: Samples) -> float:
        self._window = np.concatenate([self._window[-_CONTEXT:], frame])
        inputs = {"input": self._window[None], "state": self._state, "sr": np.array(RATE, np.int64)}
        probability, self._state = self._session.run(None, inputs)
        return float(probability[0, 0])
