"""The last half minute of audio. It is held in memory only, and written nowhere."""

import threading

import numpy as np

from tablevoice.hearing.asr.recogniser import Clip
from tablevoice.sound import RATE, Samples

_SECONDS = 30


class RingBuffer:
    def __init__(self, channels: int = 1) -> None:
        self._ring = np.zeros((_SECONDS * RATE, channels), np.float32)
        self._count = 0
        self._lock = threading.Lock()

    @property
    def now(self) -> float:
        return self._count / RATE

    def add(self, samples: Samples) -> None:
        with self._lock:
            self._ring[(self._count + np.arange(len(samples))) % len(self._ring)] = samples.reshape(len(samples), -1)
            self._count += len(samples)

    def read(self, start: float, end: float) -> tuple[float, Samples]:
        """As much of that time as is held: its real start, and samples by channels."""
        with self._lock:
            first = min(self._count, max(0, self._count - len(self._ring), round(start * RATE)))
            return first / RATE, self._ring[np.arange(first, min(self._count, round(end * RATE))) % len(self._ring)]

    def mono(self, start: float, end: float) -> Clip:
        start, samples = self.read(start, end)
        return Clip(start, samples.mean(axis=1))


class AudioHistory:
    """Only the pipeline adds to it. Any thread may read, and gets a copy."""

    def __init__(self, channels: int = 1) -> None:
        self.raw, self.clean, self.played = RingBuffer(channels), RingBuffer(), RingBuffer()

    def add(self, raw: Samples, clean: Samples, played: Samples | None = None) -> None:
        if played is not None:
            self.played.add(played)
        self.raw.add(raw)
        self.clean.add(clean)
