"""Buffers the audio, cuts it into segments, and has them recognised one at a time.

Live audio is recognised on a worker thread, so that the loop never waits. A recording is recognised in step.
"""

import logging
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from threading import Thread
from typing import NamedTuple, Protocol

import numpy as np

from tablevoice.hearing.asr.recogniser import Recogniser
from tablevoice.hearing.buffers import AudioHistory
from tablevoice.hearing.callers.known import KnownCallers
from tablevoice.hearing.endpointing import Endpoint, Endpointer, Segment
from tablevoice.hearing.heard import Heard, Vocabulary
from tablevoice.hearing.shouts import ShoutDetector
from tablevoice.hearing.utterances import Job, Result, UtteranceRecogniser
from tablevoice.hearing.vad import FRAME
from tablevoice.problems import Problem
from tablevoice.sound import Samples, decibels

log = logging.getLogger(__name__)

_MAX_WAITING = 16
_HUNG_SECONDS = 20  # the longest utterance takes a few seconds on a slow, busy machine
_CLOSING_SECONDS = 5  # ONNX Runtime may abort if the program ends while it runs
_MAX_FAILURES = 6


class Block(NamedTuple):
    raw: Samples  # samples by channels
    clean: Samples  # mono, without the narrator's echo
    played: Samples | None = None


class Frames(Protocol):
    channels: int
    live: bool
    ended: bool

    def read(self) -> Block:
        """The next few milliseconds."""


class _Worker(Thread):
    """Runs one job. It is a daemon, so that one which hangs cannot keep the program from ending."""

    def __init__(self, utterances: UtteranceRecogniser, job: Job, began: float, *, retry: bool) -> None:
        super().__init__(name="recogniser", daemon=True)
        self.utterances, self.job, self.began, self.retry = utterances, job, began, retry
        self.outcome: Future[Result] = Future()

    def run(self) -> None:
        try:
            if self.retry:
                self.utterances = self.utterances.reloaded()
            self.outcome.set_result(self.utterances.process(self.job))
        except Exception as error:  # whatever it was, the game must go on
            self.outcome.set_exception(error)


class HearingPipeline:
    """Belongs to the loop's thread. In hearing, only it writes to the audio history and to `callers`."""

    def __init__(self, frames: Frames, recogniser: Recogniser, callers: KnownCallers | None = None) -> None:
        self.level_db: float | None = None
        self._frames, self._callers = frames, callers or KnownCallers()
        self.audio = AudioHistory(frames.channels)
        self._endpointer, self._shouts = Endpointer(), ShoutDetector(self.audio)
        self._utterances = UtteranceRecogniser(recogniser, self.audio)
        self._unframed = np.zeros(0, np.float32)
        self._waiting: deque[Segment] = deque(maxlen=_MAX_WAITING)
        self._worker: _Worker | None = None
        self._open_since: float | None = None  # the start of an utterance that is not reported yet
        self._failures = 0  # since a whole segment was last recognised
        self._broken = False

    @property
    def now(self) -> float:
        return self.audio.clean.now

    @property
    def ended(self) -> bool:
        return self._frames.ended and self.speech_since is None

    @property
    def speech_since(self) -> float | None:
        """The start of the earliest speech that is not reported yet."""
        working = self._worker.job.segment.start if self._worker else None
        queued = (each.start for each in self._waiting if each.endpoint is not Endpoint.SILENCE)
        starts = self._open_since, working, *queued, self._endpointer.since
        return next((each for each in starts if each is not None), None)

    def advance(self, ready: bool) -> None:
        block = self._frames.read()
        self.audio.add(*block)
        self._unframed = np.concatenate([self._unframed, block.clean])
        while len(self._unframed) >= FRAME:
            frame, self._unframed = self._unframed[:FRAME], self._unframed[FRAME:]
            self.level_db = decibels(frame)
            segment = self._endpointer.feed(frame)
            # Starting early saves time only when the audio is live.
            if segment and (self._frames.live or segment.endpoint is not Endpoint.TENTATIVE):
                if self._waiting and self._waiting[-1].endpoint in (Endpoint.NONE, Endpoint.TENTATIVE):
                    self._waiting.pop()  # the newer segment covers it
                self._waiting.append(segment)

    def heard(self, vocabulary_at: Callable[[float], Vocabulary]) -> Iterator[Heard]:
        shouts, kept = self._shouts.detect(self._waiting, vocabulary_at)
        self._waiting = deque(kept, _MAX_WAITING)
        yield from shouts
        if self._worker:
            yield from self._collect(self._worker)
        while self._waiting and not self._worker:
            segment = self._waiting.popleft()
            opening = vocabulary_at(segment.start if self._open_since is None else self._open_since)
            vocabulary = vocabulary_at(segment.start)
            job = Job(segment, vocabulary, opening, self._callers.snapshot(vocabulary))
            if self._frames.live:
                self._worker = _Worker(self._utterances, job, self.now, retry=self._broken)
                self._worker.start()
            else:
                yield from self._apply(self._utterances.process(job))

    def _collect(self, worker: _Worker) -> list[Heard]:
        if not worker.outcome.done():
            if self.now - worker.began > _HUNG_SECONDS:
                self._waiting.clear()  # the players have repeated all of it by now
                self._fail("it hung")
            return []
        if error := worker.outcome.exception():
            if not worker.retry:
                self._waiting.appendleft(worker.job.segment)
            self._fail(" ".join(str(error).split())[:200] or type(error).__name__)
            return []
        self._utterances, self._worker, self._broken = worker.utterances, None, False
        if worker.job.segment.endpoint is Endpoint.PAUSE:
            self._failures = 0
        return self._apply(worker.outcome.result())

    def _apply(self, result: Result) -> list[Heard]:
        self._callers.apply(result.learnt)
        self._open_since = result.open_since
        if result.remainder:
            self._waiting.appendleft(result.remainder)
        return result.heard

    def _fail(self, cause: str) -> None:
        self._worker, self._broken = None, True
        self._failures += 1
        if self._failures >= _MAX_FAILURES:
            raise Problem(f"The recogniser keeps failing ({cause}). Run: tablevoice doctor, then: tablevoice resume")
        log.warning("The recogniser failed (%s), so a fresh one takes over.", cause)

    def close(self) -> None:
        if self._worker:
            self._worker.join(_CLOSING_SECONDS)
