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
_PULL = VOICE_RATE // 100
_MOST_COPIES = 1000
_BLOCKS_A_SECOND = 50
_FLUSH_BLOCKS = 10  # after this the resamplers hold only silence, and can be left alone, which saves the battery
_SILENCE = np.zeros(RATE // _BLOCKS_A_SECOND, np.float32)


class Speaker:
    def __init__(self, device: Device, mixer: Mixer) -> None:
        self._copies: deque[Samples] = deque(maxlen=_MOST_COPIES)
        self._mixer, self._rate = mixer, device.rate
        self._idle_blocks = 0
        self._resampler = soxr.ResampleStream(VOICE_RATE, device.rate, 1, quality="LQ")
        self._to_hearing = soxr.ResampleStream(device.rate, RATE, 1, quality="LQ")
        self._ready = np.zeros(0, np.float32)
        settings = {"blocksize": device.rate // _BLOCKS_A_SECOND, "latency": _LATENCY_SECONDS, "callback": self._fill}
        self._stream = open_stream("output", device, channels=min(2, device.channels), **settings)
        self.called_back = time.perf_counter()
        self.latency = float(self._stream.latency)

    def _fill(self, out: Samples, count: int, *_: Any) -> None:
        self.called_back = time.perf_counter()
        self._idle_blocks = self._idle_blocks + 1 if self._mixer.silent else 0
        if self._idle_blocks > _FLUSH_BLOCKS and count * RATE == len(_SILENCE) * self._rate:
            out.fill(0)
            self._copies.append(_SILENCE)
            return
        while len(self._ready) < count:
            self._ready = np.concatenate([self._ready, self._resampler.resample_chunk(self._mixer.pull(_PULL))])
        block, self._ready = self._ready[:count], self._ready[count:]
        out[:] = block[:, None]
        self._copies.append(block)

    def played(self) -> list[Samples]:
        """What it has played since it was last asked, at the rate of hearing."""
        blocks = (self._copies.popleft() for _ in range(len(self._copies)))
        return [each if each is _SILENCE else self._to_hearing.resample_chunk(each) for each in blocks]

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
