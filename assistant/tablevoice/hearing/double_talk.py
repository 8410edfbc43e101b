"""Double-talk detection. WebRTC's canceller silences a player who is only as loud as the narrator.

The echo's power is predicted for each band. Where the microphone holds much more, a Wiener gain lets that through.
"""

import numpy as np
from numpy.typing import NDArray

from tablevoice.hearing.tuning import DoubleTalk
from tablevoice.sound import RATE, Samples

BLOCK = RATE // 100  # WebRTC works in 10 ms
_WINDOW = np.sqrt(np.hanning(2 * BLOCK + 1)[:-1]).astype(np.float32)
_BINS_A_BAND, _BANDS = 4, 40


def _bands(spectrum: NDArray[np.complex128]) -> Samples:
    return np.asarray(np.square(np.abs(spectrum[1:])).reshape(_BANDS, _BINS_A_BAND).mean(axis=1), np.float32)


class DoubleTalkDetector:
    def __init__(self) -> None:
        self._heard: Samples = np.zeros(BLOCK, np.float32)
        self._played: Samples = np.zeros(BLOCK, np.float32)
        self._overlap: NDArray[np.float64] = np.zeros(BLOCK)
        self._last: Samples = np.zeros(_BANDS, np.float32)
        self._history = np.zeros((DoubleTalk.DELAYS + 2, _BANDS), np.float32)  # of what was played, newest first
        self._match = np.zeros(DoubleTalk.DELAYS + 2)
        self._echo_sum, self._played_sum = np.zeros(_BANDS), np.full(_BANDS, 1e-9)
        self._tail, self._noise = np.zeros(_BANDS), np.full(_BANDS, 1.0)
        self._adapted = self._speaking = self._hangover = 0

    def near_end(self, block: Samples, reference: Samples) -> Samples | None:
        """The block before this one with the echo turned down, or None if nobody is speaking."""
        spectrum = np.fft.rfft(np.concatenate([self._heard, block]) * _WINDOW)
        played = _bands(np.fft.rfft(np.concatenate([self._played, reference]) * _WINDOW))
        self._heard, self._played, power = block, reference, _bands(spectrum)
        echo = self._predict(power, played)
        self._noise = np.where(power < self._noise, (self._noise + power) / 2, self._noise * 1.01 + 1e-9)
        loud = power > DoubleTalk.ABOVE_ECHO * echo + DoubleTalk.ABOVE_NOISE * self._noise + 1e-3 * echo.max()
        self._speaking = self._speaking + 1 if loud[DoubleTalk.VOICE].mean() >= DoubleTalk.SPEAKING_SHARE else 0
        speaking = self._speaking >= DoubleTalk.SPEAKING_BLOCKS and self._adapted > DoubleTalk.WARM_UP_BLOCKS
        self._hangover = DoubleTalk.HANGOVER_BLOCKS if speaking else max(0, self._hangover - 1)
        keep = np.clip(1 - echo / (power + 1e-12), 0.01, 1)
        frame = np.fft.irfft(spectrum * np.concatenate([[0], np.repeat(keep, _BINS_A_BAND)])) * _WINDOW
        kept, self._overlap = self._overlap + frame[:BLOCK], frame[BLOCK:]
        return np.asarray(kept, np.float32) if self._hangover else None

    def _predict(self, power: Samples, played: Samples) -> Samples:
        rises = np.cbrt(self._history[:-1]) - np.cbrt(self._history[1:])
        self._history = np.concatenate([played[None], self._history[:-1]])
        self._match[1:] = DoubleTalk.FORGETTING * self._match[1:] + rises @ (np.cbrt(power) - np.cbrt(self._last))
        self._last = power
        delay = 1 + int(self._match[1 : DoubleTalk.DELAYS].argmax())
        due = self._history[delay]
        if due.sum() > 1e-2:
            # It still adapts slowly in double talk, in case the volume was only turned up.
            weight = 0.1 if self._hangover else 1
            self._echo_sum += weight * (power - (1 - DoubleTalk.FORGETTING) * self._echo_sum)
            self._played_sum += weight * (due - (1 - DoubleTalk.FORGETTING) * self._played_sum)
            self._adapted += 1
        recent = self._history[max(0, delay - DoubleTalk.JITTER) : delay + DoubleTalk.JITTER].max(axis=0)
        self._tail = np.maximum(recent, DoubleTalk.DECAY * self._tail)
        return np.asarray(self._tail * np.minimum(self._echo_sum / self._played_sum, 100), np.float32)
