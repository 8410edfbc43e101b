"""Joins queued speech and immediate sounds into one stream. A device's callback may pull from it."""

import threading
from collections import deque

import numpy as np

from tablevoice.narration.cues import VoiceSettings
from tablevoice.sound import Samples


class Mixer:
    def __init__(self, settings: VoiceSettings) -> None:
        self.held = False
        self._settings = settings
        self._lock = threading.Lock()
        self._queued: deque[tuple[Samples, str | None]] = deque()
        self._over: list[Samples] = []
        self._begun: list[str] = []

    @property
    def busy(self) -> bool:
        return bool(self._queued)

    @property
    def silent(self) -> bool:
        return not self._over and (self.held or not self._queued)

    def queue(self, samples: Samples, sentence: str | None = None) -> None:
        with self._lock:
            self._queued.append((samples, sentence))

    def overlay(self, samples: Samples) -> None:
        with self._lock:
            self._over.append(samples)

    def clear(self) -> None:
        with self._lock:
            self._queued.clear()

    def begun(self) -> list[str]:
        with self._lock:
            begun, self._begun = self._begun, []
        return begun

    def pull(self, count: int) -> Samples:
        mixed, filled = np.zeros(count, np.float32), 0
        with self._lock:
            while self._queued and filled < count and not self.held:
                samples, sentence = self._queued[0]
                self._begun += [sentence] if sentence else []
                piece = samples[: count - filled]
                mixed[filled : filled + len(piece)] = piece
                filled += len(piece)
                if len(piece) < len(samples):
                    self._queued[0] = samples[len(piece) :], None
                else:
                    self._queued.popleft()
            for samples in self._over:
                mixed[: len(samples)] += samples[:count]
            self._over = [samples[count:] for samples in self._over if len(samples) > count]
        return np.asarray(np.clip(mixed * self._settings.volume, -1, 1), np.float32)
