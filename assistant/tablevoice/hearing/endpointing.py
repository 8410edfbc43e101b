"""Endpointing: cuts the stream of frames into segments of speech, by the length of the silences."""

from enum import Enum, auto
from typing import NamedTuple

from tablevoice.hearing.tuning import Endpointing
from tablevoice.hearing.vad import FRAME, VoiceDetector
from tablevoice.sound import RATE, Samples

_FRAME_SECONDS = FRAME / RATE


class Endpoint(Enum):
    NONE = auto()  # the speech goes on
    TENTATIVE = auto()  # it may have ended, so recognition can start
    PAUSE = auto()  # the segment is over, and a whole command can be acted on
    SILENCE = auto()  # the utterance is over; this segment is empty


class Segment(NamedTuple):
    start: float
    end: float
    endpoint: Endpoint


class Endpointer:
    def __init__(self) -> None:
        self.since: float | None = None  # the start of the current segment
        self._vad = VoiceDetector()
        self._now = self._last_speech = self._last_report = 0.0
        self._paused = False

    def feed(self, frame: Samples) -> Segment | None:
        in_speech = self.since is not None
        threshold = Endpointing.END_PROBABILITY if in_speech else Endpointing.START_PROBABILITY
        speech = self._vad.probability(frame, in_speech=in_speech) > threshold
        if speech and not in_speech:
            self.since = self._last_report = self._now
        self._now += _FRAME_SECONDS
        if speech:
            self._last_speech = self._now
        quiet = self._now - self._last_speech
        if self.since is None:
            if self._paused and quiet >= Endpointing.SILENCE_SECONDS:
                self._paused = False
                return Segment(self._now, self._now, Endpoint.SILENCE)
        elif quiet >= Endpointing.PAUSE_SECONDS:
            segment, self.since = Segment(self.since, self._last_speech, Endpoint.PAUSE), None
            if segment.end - segment.start >= Endpointing.MIN_SPEECH_SECONDS:
                self._paused = True
                return segment
        elif abs(quiet - Endpointing.TENTATIVE_SECONDS) < _FRAME_SECONDS / 2:
            return Segment(self.since, self._last_speech, Endpoint.TENTATIVE)
        elif speech and self._now - self._last_report >= Endpointing.PROGRESS_SECONDS:
            self._last_report = self._now
            return Segment(self.since, self._now, Endpoint.NONE)
        return None
