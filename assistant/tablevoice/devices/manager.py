"""Keeps the microphones and the speaker open, whatever happens to them, and reports what did."""

import queue
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass

from tablevoice.devices import portaudio
from tablevoice.devices.events import DeviceBack, DeviceLost, Slept
from tablevoice.devices.microphone import Microphone
from tablevoice.devices.speaker import Speaker
from tablevoice.narration.mixer import Mixer
from tablevoice.problems import Problem
from tablevoice.rules.engine.steps import Event
from tablevoice.sound import VOICE_RATE

_WATCH_SECONDS = 0.25
_UNPLUGGED_SECONDS = 2  # an unplugged device may simply stop calling back
_ASLEEP_SECONDS = 5
_RETRY_SECONDS = 2


@dataclass(frozen=True)
class Wanted:
    """How to find the devices. They are looked for afresh each time, since plugging one in renumbers them all."""

    inputs: Callable[[], list[tuple[portaudio.Device, int]]] | None  # each with how many channels to open
    output: Callable[[], portaudio.Device] | None


class DeviceManager:
    """Opening or closing a device can take seconds, so a thread of its own does both, and the loop never waits."""

    def __init__(self, wanted: Wanted, mixer: Mixer | None) -> None:
        self.microphones: tuple[Microphone, ...] = ()  # none while they are closed or lost
        self.speaker: Speaker | None = None
        self._wanted, self._mixer = wanted, mixer
        self._listening = True
        self._lost: set[str] = set()
        self._news: queue.SimpleQueue[Event] = queue.SimpleQueue()
        self._closing = threading.Event()
        self._tried_at = 0.0
        try:
            self._open_speaker()
            self._open_microphones()
        except Problem:
            self._close_devices()
            raise
        self._watcher = threading.Thread(target=self._watch, name="devices", daemon=True)
        self._watcher.start()

    @property
    def latency(self) -> float:
        """Seconds from the narrator to the table's clock."""
        return self.speaker.latency + sum(each.latency for each in self.microphones[:1]) if self.speaker else 0

    def listen(self, wanted: bool) -> None:
        self._listening = wanted

    def news(self) -> Iterator[Event]:
        while not self._news.empty():
            yield self._news.get()

    def close(self) -> None:
        self._closing.set()
        self._watcher.join(2 * _WATCH_SECONDS)

    def _open_speaker(self) -> None:
        if self._wanted.output and self._mixer:
            self.speaker = Speaker(self._wanted.output(), self._mixer)

    def _open_microphones(self) -> None:
        opened: list[Microphone] = []
        try:
            for device, channels in self._wanted.inputs() if self._wanted.inputs and self._listening else ():
                opened.append(Microphone(device, channels))
        except Problem:
            for each in opened:
                each.close()
            raise
        self.microphones = tuple(opened)

    def _close_microphones(self) -> None:
        closing, self.microphones = self.microphones, ()
        for each in closing:
            each.close()

    def _close_speaker(self) -> None:
        closing, self.speaker = self.speaker, None
        if closing:
            closing.close()

    def _close_devices(self) -> None:
        self._close_microphones()
        self._close_speaker()

    def _watch(self) -> None:
        # The calendar's clock runs on while a laptop sleeps; on most systems the monotonic one does not.
        while (before := time.time()) and not self._closing.wait(_WATCH_SECONDS):
            if time.time() - before > _ASLEEP_SECONDS:
                self._news.put(Slept())
                self._reopen()
            self._look()
        self._close_devices()

    def _look(self) -> None:
        now = time.perf_counter()
        if any(now - each.called_back > _UNPLUGGED_SECONDS for each in self.microphones):
            self._lose("microphone")
            self._close_microphones()
        if self.speaker and now - self.speaker.called_back > _UNPLUGGED_SECONDS:
            self._lose("speaker")
            self._close_speaker()
        if self._mixer and not self.speaker:
            self._mixer.pull(round(_WATCH_SECONDS * VOICE_RATE))  # so that the narrator goes on in writing
        if self.microphones and not self._listening:
            self._close_microphones()
        elif self._listening and not self.microphones and "microphone" not in self._lost:
            self._try("microphone", self._open_microphones)
        # Looking for new devices closes the speaker for a moment, so it waits until the narrator has finished.
        if self._lost and now - self._tried_at > _RETRY_SECONDS and not (self._mixer and self._mixer.busy):
            self._reopen()

    def _lose(self, device: str) -> None:
        if device not in self._lost:
            self._lost.add(device)
            self._tried_at = time.perf_counter()
            self._news.put(DeviceLost(device))

    def _reopen(self) -> None:
        if self._wanted.inputs or self._wanted.output:
            self._close_devices()
            with suppress(Problem):
                portaudio.look_again()
            self._try("speaker", self._open_speaker)
            self._try("microphone", self._open_microphones)
            self._tried_at = time.perf_counter()

    def _try(self, device: str, opening: Callable[[], None]) -> None:
        try:
            opening()
        except Problem:
            self._lose(device)
        else:
            if device in self._lost:
                self._lost.remove(device)
                self._news.put(DeviceBack(device))
