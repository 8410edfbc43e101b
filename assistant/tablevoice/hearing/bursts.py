"""Cuts the stream of frames into bursts of speech."""

from collections import deque
from dataclasses import dataclass
from enum import Enum, auto

from tablevoice.hearing.silero import FRAME, Silero
from tablevoice.hearing.stillness import Stillness
from tablevoice.sound import RATE, Samples

FRAME_SECONDS = FRAME / RATE
_SPEECH_BEGINS = 0.4  # Silero's probability
_SPEECH_ENDS = 0.3
_SHORTEST_SECONDS = 0.06
LULL_SECONDS = 2 * FRAME_SECONDS  # enough to start recognising, in case it is the end
_PAUSE_SECONDS = 0.15  # enough to act on a whole command
_SILENCE_SECONDS = 0.7  # children stop for this long in the middle of a sentence
_PROGRESS_SECONDS = 0.25  # a burst that goes on is reported this often
_CATCHING_UP_FRAMES = 6  # of the stillness that Silero slept through are given to it when it wakes


class Edge(Enum):
    GOES_ON = auto()  # the burst has not ended yet
    LULL = auto()  # it may have
    PAUSE = auto()
    SILENCE = auto()  # nothing followed the last burst


@dataclass(frozen=True)
class Burst:
    start: float
    end: float
    edge: Edge


class BurstFinder:
    def __init__(self) -> None:
        self.since: float | None = None  # the start of the burst that is going on
        self._silero = Silero()
        self._stillness = Stillness()
        self._slept_through: deque[Samples] = deque(maxlen=_CATCHING_UP_FRAMES)
        self._now = self._last_speech = self._last_report = 0.0
        self._paused = False

    def _speech(self, frame: Samples) -> float:
        if self._stillness.holds(frame) and self.since is None:
            self._slept_through.append(frame)
            return 0
        while self._slept_through:
            self._silero.speech(self._slept_through.popleft())
        return self._silero.speech(frame)

    def feed(self, frame: Samples) -> Burst | None:
        speech = self._speech(frame) > (_SPEECH_BEGINS if self.since is None else _SPEECH_ENDS)
        if speech and self.since is None:
            self.since = self._last_report = self._now
        self._now += FRAME_SECONDS
        if speech:
            self._last_speech = self._now
        quiet = self._now - self._last_speech
        if self.since is None:
            if self._paused and quiet >= _SILENCE_SECONDS:
                self._paused = False
                return Burst(self._now, self._now, Edge.SILENCE)
        elif quiet >= _PAUSE_SECONDS:
            burst, self.since = Burst(self.since, self._last_speech, Edge.PAUSE), None
            if burst.end - burst.start >= _SHORTEST_SECONDS:
                self._paused = True
                return burst
        elif abs(quiet - LULL_SECONDS) < FRAME_SECONDS / 2:
            return Burst(self.since, self._last_speech, Edge.LULL)
        elif speech and self._now - self._last_report >= _PROGRESS_SECONDS:
            self._last_report = self._now
            return Burst(self.since, self._now, Edge.GOES_ON)
        return None
