"""Playback through the speaker. A worker renders sentence by sentence, ahead of the speaker."""

import logging
import math
import queue
import threading
import time
from collections import deque
from collections.abc import Iterable, Sequence

from tablevoice.narration.cues import Cue, Sound, Speech, StorytellerFault, VoiceSettings
from tablevoice.narration.mixer import Mixer
from tablevoice.narration.paced_playback import seconds_for
from tablevoice.narration.storyteller import Storyteller
from tablevoice.narration.synthesiser import Synthesiser
from tablevoice.problems import Problem
from tablevoice.sound import VOICE_RATE, Samples, silence

log = logging.getLogger(__name__)

_RETRY_SECONDS = 60
_LONGEST_GAP_SECONDS = 2.5
_STALE = -1


class LivePlayback:
    def __init__(
        self, synthesiser: Synthesiser, prepare: Sequence[Cue] = (), storyteller: Storyteller | None = None
    ) -> None:
        """The cues in `prepare` are always kept ready."""
        self.settings = VoiceSettings()
        self.mixer = Mixer(self.settings)
        self.latency = 0.0
        self._synthesiser, self._storyteller = synthesiser, storyteller
        self._always_ready = prepare
        self._unprepared: deque[Cue] = deque()
        self._failed_at = -math.inf
        self._lock = threading.Lock()
        self._generation = 0  # raised by `stop`, which makes all earlier cues stale
        self._unrendered = 0
        self._cues: queue.SimpleQueue[tuple[int, Cue] | None] = queue.SimpleQueue()
        self._worker = threading.Thread(target=self._work, name="voice", daemon=True)
        self._worker.start()

    @property
    def busy(self) -> bool:
        with self._lock:
            return bool(self._unrendered) or self.mixer.busy

    @property
    def storyteller_fault(self) -> StorytellerFault | None:
        return self._storyteller.fault if self._storyteller else "missing"

    @property
    def _telling(self) -> Storyteller | None:
        return self._storyteller if self.settings.storyteller and not self.storyteller_fault else None

    def foresee(self, sentences: Iterable[Speech]) -> None:
        if self._telling:
            self._telling.foresee((each, self.settings.speed) for each in sentences)

    def advance(self, now: float) -> list[str]:
        return self.mixer.begun()

    def say(self, cues: Sequence[Cue]) -> None:
        with self._lock:
            self._unrendered += len(cues)
        if self._telling:
            self._telling.expect((cue, self.settings.speed) for cue in cues if isinstance(cue, Speech) and cue.story)
        for cue in cues:
            self._cues.put((self._generation, cue))

    def prepare(self, cues: Iterable[Cue]) -> None:
        self._unprepared = deque((*self._always_ready, *cues))
        self._cues.put((_STALE, Sound("")))  # only to wake the worker

    def chime(self, sound: str) -> None:
        self.mixer.overlay(self._synthesiser.render(Sound(sound)))

    def stop(self) -> None:
        with self._lock:
            self._generation += 1
            self._unrendered = 0
            self.mixer.clear()
        if self._storyteller:
            self._storyteller.cancel()

    def hold(self, held: bool) -> None:
        self.mixer.held = held

    def close(self) -> None:
        self.stop()
        self._cues.put(None)
        self._worker.join(timeout=0.3)

    def _work(self) -> None:
        while job := self._cues.get():
            generation, cue = job
            if generation == self._generation:
                told = self._told(cue, generation)
                samples = told if told is not None or generation != self._generation else self._render(cue)
                with self._lock:
                    if generation == self._generation and samples is not None:
                        self.mixer.queue(samples, cue.text if isinstance(cue, Speech) else None)
                        self._unrendered -= 1
            while self._cues.empty() and (waiting := self._unprepared):
                self._render(waiting.popleft())  # the synthesiser caches it

    def _told(self, cue: Cue, generation: int) -> Samples | None:
        """In the storyteller's voice, unless that would leave the table in silence for too long."""
        if not (self._telling and isinstance(cue, Speech) and cue.story):
            return None
        sounded_at = time.perf_counter()

        def patient() -> bool:
            nonlocal sounded_at
            sounded_at = time.perf_counter() if self.mixer.busy else sounded_at
            return generation == self._generation and time.perf_counter() - sounded_at < _LONGEST_GAP_SECONDS

        return self._telling.take((cue, self.settings.speed), patient)

    def _render(self, cue: Cue) -> Samples:
        """A voice that has failed is left alone for a while, since each try may hang for many seconds."""
        if isinstance(cue, Sound) or time.perf_counter() - self._failed_at > _RETRY_SECONDS:
            try:
                return self._synthesiser.render(cue, self.settings.speed, self.settings.voice)
            except Problem as problem:
                if self._failed_at == -math.inf:
                    log.warning("%s The game goes on in writing.", problem)
                self._failed_at = time.perf_counter()
        return silence(seconds_for(cue), VOICE_RATE)
