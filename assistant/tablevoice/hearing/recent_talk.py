"""Keeps track of how much the table has been talking, which is the context of whatever is said next."""

import math
from collections import deque
from typing import NamedTuple

from tablevoice.hearing import levels
from tablevoice.hearing.asr.recogniser import Clip, Context
from tablevoice.hearing.tuning import Talk


class _Speech(NamedTuple):
    start: float
    end: float
    level: float


class RecentTalk:
    def __init__(self) -> None:
        self._speech: deque[_Speech] = deque(maxlen=32)

    def note(self, start: float, end: float, clip: Clip) -> None:
        self._speech.append(_Speech(start, end, levels.speech_level(clip)))

    def forget(self, start: float) -> None:
        """What was said from then on has turned out to be meant for the game."""
        while self._speech and self._speech[-1].end > start:
            self._speech.pop()

    def context(self, start: float, clip: Clip) -> Context:
        if not (before := [each for each in self._speech if each.end <= start]):
            return Context()
        weights = [(each.end - each.start) * math.exp((each.end - start) / Talk.MEMORY_SECONDS) for each in before]
        level = levels.speech_level(clip)
        louder = sum(weight * (level - each.level) for weight, each in zip(weights, before, strict=True))
        return Context(start - before[-1].end, sum(weights), louder / (sum(weights) + 1))


def is_amid_talk(context: Context) -> bool:
    return context.gap < Talk.AMID_TALK_SECONDS and context.talk >= 1
