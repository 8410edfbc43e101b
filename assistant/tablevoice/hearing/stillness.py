"""Knows when there is plainly nothing to hear, at a small part of the cost of asking Silero."""

import numpy as np

from tablevoice.hearing.silero import FRAME
from tablevoice.sound import RATE, Samples

_WINDOW = np.hanning(FRAME).astype(np.float32)
_EDGES = [round(hertz * FRAME / RATE) for hertz in (125, 750, 1500, 2500, 4500)]
_STANDS_OUT = 2.5  # times a band's background power, or 4 dB; steady noise does that in 1 frame of 500
_FOLLOWS = 0.03  # of the way to each frame's power, which is capped, so that talk is slow to become background
_STILL_FRAMES = 16  # half a second


class Stillness:
    def __init__(self) -> None:
        self._background: Samples | None = None
        self._unstirred = 0

    def holds(self, frame: Samples) -> bool:
        """Whether no band of the voice has stood out of the background for a while."""
        spectrum = np.fft.rfft(frame * _WINDOW)[: _EDGES[-1]]
        power = np.add.reduceat(np.square(np.abs(spectrum)), _EDGES[:-1]) + np.float32(1e-9)
        background = power if self._background is None else self._background
        background = np.minimum(background, _STANDS_OUT**3 * power)  # after a loud noise, it drops at once
        stirred = (power > _STANDS_OUT * background).any()
        self._background = background + _FOLLOWS * (np.minimum(power, _STANDS_OUT * background) - background)
        self._unstirred = 0 if stirred else self._unstirred + 1
        return self._unstirred > _STILL_FRAMES
