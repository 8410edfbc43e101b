"""One microphone, at the rate of hearing, with the moment at which each of its samples was captured."""

import queue
import time
from collections import deque
from typing import Any

import numpy as np
import soxr

from tablevoice.devices.portaudio import Device, open_stream
from tablevoice.problems import Problem
from tablevoice.sound import RATE, Samples

_LATENCY_SECONDS = 0.04
_PATIENCE_SECONDS = 0.25
_LONGEST_GAP_SECONDS = 2  # any longer, and the laptop was asleep: no time has passed at the table
_REMEMBERED_CALLBACKS = 250  # five seconds


class Microphone:
    def __init__(self, device: Device, channels: int = 1) -> None:
        self.channels = channels
        self._rate = device.rate
        self._blocks: queue.SimpleQueue[tuple[Samples, float]] = queue.SimpleQueue()
        self._resampler = soxr.ResampleStream(device.rate, RATE, channels, quality="LQ")
        self._unread = np.zeros((0, channels), np.float32)
        self._captured_count = self._read_count = 0
        self._zeros: deque[float] = deque(maxlen=_REMEMBERED_CALLBACKS)
        self.called_back = time.perf_counter()
        # When its first sample was captured, by the system's clock. A drifting microphone's zero creeps.
        # Callbacks are late but never early, so the earliest recent estimate is the truest.
        self.zero = self.called_back
        settings = {"blocksize": device.rate // 50, "latency": _LATENCY_SECONDS, "callback": self._captured}
        self._stream = open_stream("input", device, channels=channels, **settings)
        self.called_back = time.perf_counter()
        self.latency = float(self._stream.latency)

    @property
    def position(self) -> float:
        """When the next unread sample was captured."""
        return self.zero + self._read_count / RATE

    def _captured(self, block: Samples, count: int, _: Any, status: Any) -> None:
        now = time.perf_counter()
        if status.input_overflow:  # what was lost still counts, or the clock would fall behind
            gap = now - self.called_back
            lost = gap * self._rate - count if gap < _LONGEST_GAP_SECONDS else 0
            block = np.concatenate([np.zeros((max(0, round(lost)), self.channels), np.float32), block])
        self.called_back = now
        self._blocks.put((block.copy(), now))

    def read(self, count: int, patience: float = _PATIENCE_SECONDS) -> Samples | None:
        """Waits for that many samples of every channel. None if they have stopped coming."""
        while len(self._unread) < count:
            try:
                block, arrived = self._blocks.get(timeout=patience)
            except queue.Empty:
                return None
            self._captured_count += len(block)
            self._zeros.append(arrived - self._captured_count / self._rate)
            self.zero = min(self._zeros)
            self._unread = np.concatenate([self._unread, self._resampler.resample_chunk(block)])
        samples, self._unread = self._unread[:count], self._unread[count:]
        self._read_count += count
        return samples

    def record(self, seconds: float) -> Samples:
        if (samples := self.read(round(seconds * RATE), _LONGEST_GAP_SECONDS)) is None:
            raise Problem("The microphone has stopped. Plug it in again.")
        return samples

    def close(self) -> None:
        self._stream.close()
