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
_UNPLUGGED_SECONDS = 5  # an unplugged device may simply stop calling back
_LONGEST_GAP_SECONDS = 2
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
        self._last_callback = time.monotonic()
        settings = {"blocksize": device.rate // 50, "latency": _LATENCY_SECONDS, "callback": self._captured}
        self._stream = open_stream("input", device, channels=channels, **settings)
        self.latency = float(self._stream.latency)

    @property
    def zero(self) -> float:
        """When its first sample was captured, by the system's clock. A drifting microphone's zero creeps.

        Callbacks are late but never early, so the earliest recent estimate is the truest.
        """
        return min(self._zeros, default=self._last_callback)

    @property
    def position(self) -> float:
        """When the next unread sample was captured."""
        return self.zero + self._read_count / RATE

    def _captured(self, block: Samples, count: int, _: Any, status: Any) -> None:
        now = time.monotonic()
        if status.input_overflow:  # what was lost still counts, or the clock would fall behind
            lost = min(now - self._last_callback, _LONGEST_GAP_SECONDS) * self._rate - count
            block = np.concatenate([np.zeros((max(0, round(lost)), self.channels), np.float32), block])
        self._last_callback = now
        self._blocks.put((block.copy(), now))

    def read(self, count: int) -> Samples:
        """Waits for that many samples of every channel."""
        while len(self._unread) < count:
            try:
                block, arrived = self._blocks.get(timeout=_UNPLUGGED_SECONDS)
            except queue.Empty:
                raise Problem("The microphone has stopped. Plug it in again, then run: tablevoice resume") from None
            self._captured_count += len(block)
            self._zeros.append(arrived - self._captured_count / self._rate)
            self._unread = np.concatenate([self._unread, self._resampler.resample_chunk(block)])
        samples, self._unread = self._unread[:count], self._unread[count:]
        self._read_count += count
        return samples

    def close(self) -> None:
        self._stream.close()
