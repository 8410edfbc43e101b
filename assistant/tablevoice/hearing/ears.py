"""Hearing as the loop sees it. Frames keep the time; recognition runs beside the loop, or in step with a file."""

import logging
import threading
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from dataclasses import dataclass
from typing import NamedTuple, Protocol

import numpy as np

from tablevoice.hearing.bursts import Burst, BurstFinder, Edge
from tablevoice.hearing.heard import Heard, Listening
from tablevoice.hearing.listener import Listener
from tablevoice.hearing.shouts import Shouts
from tablevoice.hearing.silero import FRAME
from tablevoice.problems import Problem
from tablevoice.sound import Samples, decibels

log = logging.getLogger(__name__)

_MOST_WAITING = 16
_HUNG_SECONDS = 20  # the longest utterance takes a few seconds on a slow, busy machine
_CLOSING_SECONDS = 5  # ONNX Runtime may abort if the program ends under it
_MOST_FAILURES = 6


class Block(NamedTuple):
    raw: Samples  # by channels
    clean: Samples  # mono, without the narrator's echo
    played: Samples | None = None


class Frames(Protocol):
    channels: int
    live: bool
    ended: bool

    def read(self) -> Block:
        """The next few milliseconds."""


@dataclass(frozen=True)
class _Job:
    burst: Burst
    since: float  # the start of the utterance that it belongs to
    began: float
    outcome: Future[tuple[Listener, list[Heard]]]


class Ears:
    def __init__(self, frames: Frames, listener: Listener) -> None:
        self.level_db: float | None = None
        self._frames = frames
        self._listener = listener
        self._finder = BurstFinder()
        self._unframed = np.zeros(0, np.float32)
        self._waiting: deque[Burst] = deque(maxlen=_MOST_WAITING)
        self._working: _Job | None = None
        self._worker: threading.Thread | None = None
        self._failures = 0  # since a whole burst was last recognised
        self._broken = False
        self._shouts = Shouts()

    @property
    def now(self) -> float:
        return self._listener.clean.now

    @property
    def ended(self) -> bool:
        return self._frames.ended and self.speech_since is None

    @property
    def speech_since(self) -> float | None:
        queued = next((each.start for each in self._waiting if each.edge is not Edge.SILENCE), None)
        starts = (
            self._working.since if self._working else self._listener.pending_since,
            queued,
            self._finder.since,
        )
        return next((each for each in starts if each is not None), None)

    def advance(self, ready: bool) -> None:
        raw, clean, played = self._frames.read()
        if played is not None:
            self._listener.played.add(played)
        self._listener.raw.add(raw)
        self._listener.clean.add(clean)
        self._unframed = np.concatenate([self._unframed, clean])
        while len(self._unframed) >= FRAME:
            frame, self._unframed = self._unframed[:FRAME], self._unframed[FRAME:]
            self.level_db = decibels(frame)
            # A head start is only of use when there is a wait to fill.
            if (burst := self._finder.feed(frame)) and (self._frames.live or burst.edge is not Edge.LULL):
                if self._waiting and self._waiting[-1].edge in (Edge.GOES_ON, Edge.LULL):
                    self._waiting.pop()  # the newer burst covers it
                self._waiting.append(burst)

    def heard(self, listening: Callable[[float], Listening]) -> Iterator[Heard]:
        yield from self._shouts.take(self._waiting, self._listener, listening)
        if self._working:
            yield from self._collect(self._working)
        while self._waiting and not self._working:
            burst = self._waiting.popleft()
            since = self._listener.pending_since
            since = burst.start if since is None else since
            expected = listening(since), listening(burst.start)
            if self._frames.live:
                self._working = _Job(burst, since, self.now, Future())
                # A daemon, so that one which hangs can be left behind, and cannot keep the program from ending.
                work = self._working, self._listener, self._broken, *expected
                self._worker = threading.Thread(target=_recognise, args=work, name="recogniser", daemon=True)
                self._worker.start()
            else:
                yield from self._leaving_the_rest(self._listener.take(burst, *expected))

    def _collect(self, job: _Job) -> list[Heard]:
        if not job.outcome.done():
            if self.now - job.began > _HUNG_SECONDS:
                self._waiting.clear()  # all of it has been said again by now
                self._fail("it hung")
            return []
        if error := job.outcome.exception():
            if not self._broken:
                self._waiting.appendleft(job.burst)  # once more, so that nobody has to repeat it
            self._fail(" ".join(str(error).split())[:200] or type(error).__name__)
            return []
        (self._listener, heard), self._working, self._broken = job.outcome.result(), None, False
        if job.burst.edge is Edge.PAUSE:
            self._failures = 0
        return self._leaving_the_rest(heard)

    def _leaving_the_rest(self, heard: list[Heard]) -> list[Heard]:
        if self._listener.rest:
            self._waiting.appendleft(self._listener.rest)
        return heard

    def _fail(self, cause: str) -> None:
        self._working = self._worker = None
        self._failures, self._broken = self._failures + 1, True
        if self._failures >= _MOST_FAILURES:
            raise Problem(f"The recogniser keeps failing ({cause}). Run: tablevoice doctor, then: tablevoice resume")
        log.warning("The recogniser failed (%s), so a fresh one takes over.", cause)

    def close(self) -> None:
        if self._worker:
            self._worker.join(_CLOSING_SECONDS)


def _recognise(job: _Job, listener: Listener, afresh: bool, at_first: Listening, now: Listening) -> None:
    try:
        listener = listener.renewed() if afresh else listener
        job.outcome.set_result((listener, listener.take(job.burst, at_first, now)))
    except Exception as error:  # whatever it was, the game must go on
        job.outcome.set_exception(error)
