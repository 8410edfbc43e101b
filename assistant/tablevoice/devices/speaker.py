"""The speaker. It plays whatever the mixer holds, and keeps a copy for the echo canceller."""

import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np
import soxr

from tablevoice.devices.portaudio import Device, open_stream
from tablevoice.narration.mixer import Mixer
from tablevoice.sound import RATE, VOICE_RATE, Samples

_LATENCY_SECONDS = 0.06  # less would stutter while a sentence is being recognised
_PULL = VOICE_RATE // 200
_MOST_COPIES = 1000


class Speaker:
    def __init__(self, device: Device, mixer: Mixer) -> None:
        self._copies: deque[Samples] = deque(maxlen=_MOST_COPIES)
        self._mixer = mixer
        self._resampler = soxr.ResampleStream(VOICE_RATE, device.rate, 1, quality="LQ")
        self._to_hearing = soxr.ResampleStream(device.rate, RATE, 1, quality="LQ")
        self._ready = np.zeros(0, np.float32)
        settings = {"blocksize": device.rate // 50, "latency": _LATENCY_SECONDS, "callback": self._fill}
        self._stream = open_stream("output", device, channels=min(2, device.channels), **settings)
        self.called_back = time.monotonic()
        self.latency = float(self._stream.latency)

    def _fill(self, out: Samples, count: int, *_: Any) -> None:
        self.called_back = time.monotonic()
        while len(self._ready) < count:
            self._ready = np.concatenate([self._ready, self._resampler.resample_chunk(self._mixer.pull(_PULL))])
        block, self._ready = self._ready[:count], self._ready[count:]
        out[:] = block[:, None]
        self._copies.append(block)

    def played(self) -> list[Samples]:
        """What it has played since it was last asked, at the rate of hearing."""
        return [self._to_hearing.resample_chunk(self._copies.popleft()) for _ in range(len(self._copies))]

    def close(self) -> None:
        self._stream.close()


@contextmanager
def playing(device: Device) -> Iterator[Callable[[Samples], object]]:
    """Writing waits for the speaker, so it slows whatever writes to the pace of real time."""
    resampler = soxr.ResampleStream(VOICE_RATE, device.rate, 1)
    stream = open_stream("output", device, channels=1, latency=0.5)
    try:
        yield lambda samples: stream.write(resampler.resample_chunk(samples))
        stream.stop()
    finally:
        stream.close()
