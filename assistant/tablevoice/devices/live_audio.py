"""The live sound of the table: every microphone in step, with the narrator's echo removed.

The count of samples that it has given out is the table's clock. They come from the first microphone, or are
silence while that is closed or lost.
"""

import logging
import time

import numpy as np

from tablevoice.devices.manager import DeviceManager
from tablevoice.devices.microphone import Microphone
from tablevoice.hearing.double_talk import BLOCK
from tablevoice.hearing.echo import EchoRemover
from tablevoice.hearing.pipeline import Block
from tablevoice.sound import RATE, Samples

log = logging.getLogger(__name__)

_READ = 2 * BLOCK
_DENIED_SECONDS = 10  # of exact silence from the start, which no real room gives
_OUT_OF_STEP_SECONDS = 0.01


class LiveAudio:
    live = True
    ended = False

    def __init__(self, manager: DeviceManager) -> None:
        self.channels = sum(each.channels for each in manager.microphones)
        self._manager = manager
        self._microphones: tuple[Microphone, ...] = ()
        self._echo = EchoRemover()
        self._count = 0
        self._zero = time.perf_counter()  # the system's time at which the table's clock read 0
        self._silent_samples: int | None = 0

    def clock_at(self, system_time: float) -> float:
        """Where a sound made at that moment would fall on the table's clock."""
        return system_time - self._zero

    def read(self) -> Block:
        while (raw := self._next()) is None:
            pass
        self._count += _READ
        speaker = self._manager.speaker
        for played in speaker.played() if speaker else ():
            if self._microphones:
                self._echo.played(played)
        mono = raw[:, 0] if self.channels == 1 else np.asarray(raw.mean(axis=1), np.float32)
        clean, reference = zip(*map(self._echo.clean, mono.reshape(-1, BLOCK)), strict=True)
        return Block(raw, np.concatenate(clean), np.concatenate(reference))

    def _next(self) -> Samples | None:
        """None while a microphone is late. The clock stands still meanwhile, so a timer loses nothing."""
        if self._manager.microphones is not self._microphones:
            self._microphones, self._echo = self._manager.microphones, EchoRemover()
            self._zero = time.perf_counter() - self._count / RATE
            if speaker := self._manager.speaker:
                speaker.played()
        if not self._microphones:
            time.sleep(_READ / RATE)
            self._zero = time.perf_counter() - (self._count + _READ) / RATE
            return np.zeros((_READ, self.channels), np.float32)
        first, *others = self._microphones
        if (raw := first.read(_READ)) is None:
            return None
        self._zero = first.position - (self._count + _READ) / RATE - first.latency / 2
        self._watch_for_denial(raw)
        return np.concatenate([raw, *(_in_step(each, first) for each in others)], axis=1)

    def _watch_for_denial(self, raw: Samples) -> None:
        if self._silent_samples is not None:
            self._silent_samples = None if raw.any() else self._silent_samples + len(raw)
            if (self._silent_samples or 0) > _DENIED_SECONDS * RATE:
                self._silent_samples = None
                log.warning("The microphone gives only silence. Unmute it, or allow it in the privacy settings.")


def _in_step(microphone: Microphone, first: Microphone) -> Samples:
    """Another microphone started at another moment and runs at its own speed, so it skips or waits."""
    behind = first.position - microphone.position - _READ / RATE
    count = max(1, _READ + round(behind * RATE)) if abs(behind) > _OUT_OF_STEP_SECONDS else _READ
    samples = microphone.read(count)
    if samples is None:
        return np.zeros((_READ, microphone.channels), np.float32)
    return np.pad(samples[-_READ:], ((max(0, _READ - len(samples)), 0), (0, 0)))
