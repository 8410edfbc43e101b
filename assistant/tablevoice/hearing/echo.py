"""Takes the narrator's own voice out of the microphone's signal, with WebRTC's echo canceller."""

import numpy as np
from pywebrtc_audio import EchoCanceller

from tablevoice.hearing.double_talk import BLOCK, DoubleTalk
from tablevoice.hearing.spectrum import mel_power
from tablevoice.sound import RATE, Samples, decibels

_RINGING_BLOCKS = 60  # after this long with a silent speaker there is no echo, and the raw signal is truer
_SLACK_CHECK_BLOCKS = 200
_MOST_SLACK = 2 * BLOCK
LONGEST_DELAY_SECONDS = 0.5
_SHORTEST_WORD_SECONDS = 0.25  # a leak ends as soon as the narrator makes way for it; a player goes on
_LEFTOVER_DB = -15  # a person speaking over the narrator loses less than this to the canceller
_SAME_SOUND = 0.6  # likeness of what is left to what was played
_NOTHING_ELSE = 0.85  # and of the raw sound, if the narrator is all that it holds


def is_leftover(clean: Samples, raw: Samples, played: Samples) -> bool:
    """Whether a burst is only the narrator, faintly or because the canceller slipped.

    `played` ends with the burst, and begins up to LONGEST_DELAY_SECONDS before it.
    """
    if not played.any() or len(played) < len(clean):
        return False
    if len(clean) < _SHORTEST_WORD_SECONDS * RATE or decibels(clean) - decibels(raw) < _LEFTOVER_DB:
        return True
    return _likeness(clean, played) > _SAME_SOUND or _likeness(raw, played) > _NOTHING_ELSE


def _likeness(sound: Samples, played: Samples) -> float:
    """The correlation of their spectrograms, at the delay where it is highest."""
    heard, said = (np.cbrt(mel_power(each, None, 40)[1:32]) for each in (sound, played))
    delayed = np.lib.stride_tricks.sliding_window_view(said, heard.shape[1], axis=1)
    # Any two voices share a slope over the bands, so only the movement within each band is compared.
    heard, delayed = (each - each.mean(axis=-1, keepdims=True) for each in (heard, delayed))
    size = np.sqrt(np.square(heard).sum() * np.square(delayed).sum(axis=(0, 2))) + 1e-12
    return float((np.einsum("bt,bdt->d", heard, delayed) / size).max())


class EchoRemover:
    def __init__(self) -> None:
        self._canceller = EchoCanceller(RATE)
        self._double_talk = DoubleTalk()
        self._played = np.zeros(0, np.float32)
        self._silent_blocks = _RINGING_BLOCKS
        self._slack: list[int] = []

    def played(self, samples: Samples) -> None:
        self._played = np.concatenate([self._played, samples])

    def clean(self, block: Samples) -> tuple[Samples, Samples]:
        """The block without its echo, and what was being played meanwhile."""
        reference = self._next_reference()
        self._silent_blocks = 0 if np.abs(reference).max() > 1e-4 else self._silent_blocks + 1
        if self._silent_blocks >= _RINGING_BLOCKS:
            return block, reference
        cancelled = self._canceller.process(np.ascontiguousarray(block), reference)
        voice = self._double_talk.voice_in(block, reference)
        return cancelled if voice is None else voice, reference

    def _next_reference(self) -> Samples:
        """The reference must reach the canceller before its echo does, so it is never left to pile up."""
        if len(self._played) < BLOCK:
            self._slack.append(0)
            return np.zeros(BLOCK, np.float32)
        reference, self._played = self._played[:BLOCK], self._played[BLOCK:]
        self._slack.append(len(self._played))
        if len(self._slack) >= _SLACK_CHECK_BLOCKS:
            if min(self._slack) > _MOST_SLACK:
                self._played = self._played[min(self._slack) - BLOCK :]
            self._slack.clear()
        return reference
