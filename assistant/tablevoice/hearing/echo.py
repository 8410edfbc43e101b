"""Acoustic echo cancellation with WebRTC, and detection of the echo that it leaves."""

import numpy as np
from pywebrtc_audio import EchoCanceller

from tablevoice.hearing.buffers import AudioHistory
from tablevoice.hearing.double_talk import BLOCK, DoubleTalkDetector
from tablevoice.hearing.spectrum import mel_power
from tablevoice.hearing.tuning import Echo
from tablevoice.sound import RATE, Samples, decibels

_MAX_BACKLOG = 2 * BLOCK


def is_residual_echo(audio: AudioHistory, start: float, end: float) -> bool:
    """Whether that stretch holds only the narrator."""
    clean, raw = audio.clean.mono(start, end).samples, audio.raw.mono(start, end).samples
    played = audio.played.mono(start - Echo.MAX_DELAY_SECONDS, end).samples
    if not played.any() or len(played) < len(clean):
        return False
    if len(clean) < Echo.MIN_WORD_SECONDS * RATE or decibels(clean) - decibels(raw) < Echo.ECHO_LOSS_DB:
        return True
    return _similarity(clean, played) > Echo.CLEAN_SIMILARITY or _similarity(raw, played) > Echo.RAW_SIMILARITY


def _similarity(sound: Samples, played: Samples) -> float:
    """The correlation of their spectrograms, at the delay where it is highest."""
    heard, said = (np.cbrt(mel_power(each, None, 40)[1:32]) for each in (sound, played))
    delayed = np.lib.stride_tricks.sliding_window_view(said, heard.shape[1], axis=1)
    # Any two voices share a spectral slope, so only the change within each band is compared.
    heard, delayed = (each - each.mean(axis=-1, keepdims=True) for each in (heard, delayed))
    size = np.sqrt(np.square(heard).sum() * np.square(delayed).sum(axis=(0, 2))) + 1e-12
    return float((np.einsum("bt,bdt->d", heard, delayed) / size).max())


class EchoRemover:
    def __init__(self) -> None:
        self._canceller = EchoCanceller(RATE)
        self._double_talk = DoubleTalkDetector()
        self._played = np.zeros(0, np.float32)
        self._silent_blocks = Echo.TAIL_BLOCKS
        self._backlog: list[int] = []

    def played(self, samples: Samples) -> None:
        self._played = np.concatenate([self._played, samples])

    def clean(self, block: Samples) -> tuple[Samples, Samples]:
        """The block without its echo, and what was being played meanwhile."""
        reference = self._next_reference()
        self._silent_blocks = 0 if np.abs(reference).max() > 1e-4 else self._silent_blocks + 1
        if self._silent_blocks >= Echo.TAIL_BLOCKS:
            return block, reference
        cancelled = self._canceller.process(np.ascontiguousarray(block), reference)
        voice = self._double_talk.near_end(block, reference)
        return cancelled if voice is None else voice, reference

    def _next_reference(self) -> Samples:
        """The reference must reach the canceller before its echo does, so a lasting backlog is dropped."""
        if len(self._played) < BLOCK:
            self._backlog.append(0)
            return np.zeros(BLOCK, np.float32)
        reference, self._played = self._played[:BLOCK], self._played[BLOCK:]
        self._backlog.append(len(self._played))
        if len(self._backlog) >= Echo.BACKLOG_CHECK_BLOCKS:
            if min(self._backlog) > _MAX_BACKLOG:
                self._played = self._played[min(self._backlog) - BLOCK :]
            self._backlog.clear()
        return reference
