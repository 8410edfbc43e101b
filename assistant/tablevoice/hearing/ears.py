"""Hearing as the loop sees it. Frames keep the time; recognition runs beside the loop, or in step with a file."""

from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from typing import NamedTuple, Protocol

import numpy as np

from tablevoice.hearing.bursts import Burst, BurstFinder, Edge
from tablevoice.hearing.heard import Heard, Listening
from tablevoice.hearing.listener import Listener
from tablevoice.hearing.silero import FRAME
from tablevoice.sound import Samples, decibels

_MOST_WAITING = 16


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


class Ears:
    def __init__(self, frames: Frames, listener: Listener) -> None:
        self.level_db: float | None = None
        self._frames = frames
        self._listener = listener
        self._finder = BurstFinder()
        self._unframed = np.zeros(0, np.float32)
        self._waiting: deque[Burst] = deque(maxlen=_MOST_WAITING)
        self._worker = ThreadPoolExecutor(1, "recogniser") if frames.live else None
        self._working: tuple[float, Future[list[Heard]]] | None = None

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
            self._working[0] if self._working else self._listener.pending_since,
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
            if burst := self._finder.feed(frame):
                if self._waiting and self._waiting[-1].edge is Edge.GOES_ON:
                    self._waiting.pop()  # the newer burst covers it
                self._waiting.append(burst)

    def heard(self, listening: Callable[[float], Listening]) -> Iterator[Heard]:
        if self._working and self._working[1].done():
            finished, self._working = self._working[1], None
            yield from finished.result()
        while self._waiting and not self._working:
            burst = self._waiting.popleft()
            since = self._listener.pending_since
            since = burst.start if since is None else since
            expected = listening(since), listening(burst.start)
            if self._worker:
                self._working = since, self._worker.submit(self._listener.take, burst, *expected)
            else:
                yield from self._listener.take(burst, *expected)

    def close(self) -> None:
        if self._worker:
            self._worker.shutdown(cancel_futures=True)
