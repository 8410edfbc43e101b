"""The last half minute of sound. It is held in memory only, and written nowhere."""

import threading

import numpy as np

from tablevoice.sound import RATE, Samples

_SECONDS = 30


class Memory:
    def __init__(self, channels: int = 1) -> None:
        self._ring = np.zeros((_SECONDS * RATE, channels), np.float32)
        self._count = 0
        self._lock = threading.Lock()

    @property
    def now(self) -> float:
        return self._count / RATE

    def add(self, samples: Samples) -> None:
        with self._lock:
            rows, first = samples.reshape(len(samples), -1), self._count % len(self._ring)
            room = len(self._ring) - first
            self._ring[first : first + len(rows)] = rows[:room]
            if len(rows) > room:
                self._ring[: len(rows) - room] = rows[room:]
            self._count += len(samples)

    def span(self, start: float, end: float) -> tuple[float, Samples]:
        """As much of that time as is held, as samples by channels, and when it really starts."""
        with self._lock:
            first = min(self._count, max(0, self._count - len(self._ring), round(start * RATE)))
            return first / RATE, self._ring[np.arange(first, min(self._count, round(end * RATE))) % len(self._ring)]

    def mono(self, start: float, end: float) -> tuple[float, Samples]:
        start, samples = self.span(start, end)
        return start, np.asarray(samples.mean(axis=1), np.float32)
