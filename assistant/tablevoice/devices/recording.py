"""A recording in place of the microphone."""

from collections.abc import Iterable
from pathlib import Path

import numpy as np

from tablevoice.files.recordings import channels_in, read_speech
from tablevoice.hearing.pipeline import Block
from tablevoice.hearing.vad import FRAME
from tablevoice.sound import Samples


class Recording:
    """Gives one frame at a time, as a microphone would, and silence after its end."""

    live = False

    def __init__(self, blocks: Iterable[Samples], channels: int = 1) -> None:
        self.channels = channels
        self.ended = False
        self._blocks = iter(blocks)
        self._unread = np.zeros((0, channels), np.float32)

    @classmethod
    def of(cls, path: Path, *, mono: bool = True) -> "Recording":
        channels = channels_in(path)
        return cls(read_speech(path, mono=mono), 1 if mono else channels)

    def read(self) -> Block:
        while len(self._unread) < FRAME:
            block = next(self._blocks, None)
            self.ended = block is None
            block = np.zeros((FRAME, self.channels), np.float32) if block is None else block
            self._unread = np.concatenate([self._unread, block.reshape(-1, self.channels)])
        frame, self._unread = self._unread[:FRAME], self._unread[FRAME:]
        return Block(frame, np.asarray(frame.mean(axis=1), np.float32))
