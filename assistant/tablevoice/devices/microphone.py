"""The microphone. Its count of samples is the table's clock."""

import logging
import queue
import time
from typing import Any

import numpy as np
import soxr

from tablevoice.devices.portaudio import Device, open_stream
from tablevoice.devices.speaker import Speaker
from tablevoice.hearing.echo import BLOCK, EchoRemover
from tablevoice.problems import Problem
from tablevoice.sound import RATE, Samples

log = logging.getLogger(__name__)

_LATENCY_SECONDS = 0.04
_UNPLUGGED_SECONDS = 5  # an unplugged device may simply stop calling back
_DENIED_SECONDS = 10  # of exact silence from the start, which no real room gives
_LONGEST_GAP_SECONDS = 2


class Microphone:
    live = True
    ended = False

    def __init__(self, device: Device, speaker: Speaker | None = None, channels: int = 1) -> None:
        self.channels = channels
        self._rate = device.rate
        self._speaker = speaker
        self._blocks: queue.SimpleQueue[Samples] = queue.SimpleQueue()
        self._resampler = soxr.ResampleStream(device.rate, RATE, channels, quality="LQ")
        self._echo = EchoRemover()
        self._played_resampler = soxr.ResampleStream(speaker.rate if speaker else RATE, RATE, 1, quality="LQ")
        self._unread = np.zeros((0, channels), np.float32)
        self._silent_samples: int | None = 0
        self._last_callback = time.monotonic()
        settings = {"blocksize": device.rate // 50, "latency": _LATENCY_SECONDS, "callback": self._captured}
        self._stream = open_stream("input", device, channels=channels, **settings)
        self.latency = float(self._stream.latency)
        if speaker:
            speaker.played.clear()

    def _captured(self, block: Samples, count: int, _: Any, status: Any) -> None:
        now = time.monotonic()
        if status.input_overflow:  # what was lost still counts, or the clock would fall behind
            lost = min(now - self._last_callback, _LONGEST_GAP_SECONDS) * self._rate - count
            self._blocks.put(np.zeros((max(0, round(lost)), self.channels), np.float32))
        self._last_callback = now
        self._blocks.put(block.copy())

    def read(self) -> tuple[Samples, Samples]:
        try:
            block = self._blocks.get(timeout=_UNPLUGGED_SECONDS)
        except queue.Empty:
            raise Problem("The microphone has stopped. Plug it in again, then go on with: tablevoice resume") from None
        self._watch_for_denial(block)
        while self._speaker and self._speaker.played:
            self._echo.played(self._played_resampler.resample_chunk(self._speaker.played.popleft()))
        self._unread = np.concatenate([self._unread, self._resampler.resample_chunk(block)])
        whole = len(self._unread) // BLOCK * BLOCK
        raw, self._unread = self._unread[:whole], self._unread[whole:]
        mono = np.asarray(raw.mean(axis=1), np.float32)
        return raw, np.concatenate([mono[:0], *map(self._echo.clean, mono.reshape(-1, BLOCK))])

    def _watch_for_denial(self, block: Samples) -> None:
        if self._silent_samples is not None:
            self._silent_samples = None if block.any() else self._silent_samples + len(block)
            if (self._silent_samples or 0) > _DENIED_SECONDS * self._rate:
                self._silent_samples = None
                log.warning(
                    "The microphone gives only silence. Unmute it, or allow it in the system's privacy settings."
                )

    def close(self) -> None:
        self._stream.close()
