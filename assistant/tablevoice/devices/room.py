"""The live sound of the table: every microphone in step, with the narrator's echo removed.

The first microphone's count of samples is the table's clock.
"""

import logging
from collections.abc import Sequence

import numpy as np
import soxr

from tablevoice.devices.microphone import Microphone
from tablevoice.devices.speaker import Speaker
from tablevoice.hearing.double_talk import BLOCK
from tablevoice.hearing.ears import Block
from tablevoice.hearing.echo import EchoRemover
from tablevoice.sound import RATE, Samples

log = logging.getLogger(__name__)

_READ = 2 * BLOCK
_DENIED_SECONDS = 10  # of exact silence from the start, which no real room gives
_OUT_OF_STEP_SECONDS = 0.01


class Room:
    live = True
    ended = False

    def __init__(self, microphones: Sequence[Microphone], speaker: Speaker | None = None) -> None:
        self.channels = sum(each.channels for each in microphones)
        self._first, *self._others = microphones
        self._speaker = speaker
        self._echo = EchoRemover()
        self._played = soxr.ResampleStream(speaker.rate if speaker else RATE, RATE, 1, quality="LQ")
        self._silent_samples: int | None = 0
        self.latency = self._first.latency + speaker.latency if speaker else 0  # from the narrator to the clock
        if speaker:
            speaker.played.clear()

    def clock_at(self, system_time: float) -> float:
        """Where a sound made at that moment would fall on the table's clock."""
        return system_time - self._first.zero + self._first.latency / 2

    def read(self) -> Block:
        first = self._first.read(_READ)
        raw = np.concatenate([first, *map(self._in_step, self._others)], axis=1)
        self._watch_for_denial(raw)
        while self._speaker and self._speaker.played:
            self._echo.played(self._played.resample_chunk(self._speaker.played.popleft()))
        mono = np.asarray(raw.mean(axis=1), np.float32)
        clean, played = zip(*map(self._echo.clean, mono.reshape(-1, BLOCK)), strict=True)
        return Block(raw, np.concatenate(clean), np.concatenate(played))

    def _in_step(self, microphone: Microphone) -> Samples:
        """Another microphone started at another moment and runs at its own speed, so it skips or waits."""
        behind = self._first.position - microphone.position - _READ / RATE
        count = max(1, _READ + round(behind * RATE)) if abs(behind) > _OUT_OF_STEP_SECONDS else _READ
        samples = microphone.read(count)[-_READ:]
        return np.pad(samples, ((_READ - len(samples), 0), (0, 0)))

    def _watch_for_denial(self, raw: Samples) -> None:
        if self._silent_samples is not None:
            self._silent_samples = None if raw.any() else self._silent_samples + len(raw)
            if (self._silent_samples or 0) > _DENIED_SECONDS * RATE:
                self._silent_samples = None
                log.warning("The microphone gives only silence. Unmute it, or allow it in the privacy settings.")
