"""The last race as a picture: the outline of its sound, and where each call began. No sound leaves the process."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from tablevoice.dialogue.events import Undone
from tablevoice.hearing.asr.recogniser import Clip
from tablevoice.rules.engine.referee import Ruling
from tablevoice.rules.engine.steps import Event
from tablevoice.rules.engine.timers import CountIn

_BARS = 160
_MARGIN_SECONDS = 0.3


@dataclass(frozen=True)
class Mark:
    player: str | None
    behind: float  # seconds after the earliest call
    across: float | None  # from 0 to 1; None for a call outside the sound that was kept


@dataclass(frozen=True)
class PhotoFinish:
    marks: tuple[Mark, ...]  # in the order of the ruling
    bars: tuple[float, ...]  # peaks, from 0 to 1; none if every call was a tap
    seconds: float
    sure: bool
    corrected: bool = False  # the table has put them in another order than their onsets


class PhotoFinisher:
    """Follows the events, and keeps the photo finish of the latest ruling."""

    def __init__(self, last_race: Callable[[], Clip | None]) -> None:
        self.finish: PhotoFinish | None = None
        self.clock_behind = 0.0  # as `Status` has it
        self._last_race = last_race
        self._at_table: dict[float, float] = {}  # each onset of this race, as it was when first ruled on

    def clear(self) -> None:
        self.finish, self._at_table = None, {}

    def event(self, event: Event) -> None:
        if isinstance(event, CountIn | Undone):
            self.clear()
        elif isinstance(event, Ruling):
            self.finish = self._picture_of(event) if event.calls else None
        elif self.finish and event.called_first:
            self.finish = _with_first(self.finish, event.called_first)

    def _picture_of(self, ruling: Ruling) -> PhotoFinish | None:
        onsets = [self._at_table.setdefault(call.onset, call.onset + self.clock_behind) for call in ruling.calls]
        clip = self._last_race()
        if clip and len(clip.samples) >= _BARS and any(0 <= each - clip.start <= clip.seconds for each in onsets):
            peaks = np.array([np.abs(part).max() for part in np.array_split(clip.samples, _BARS)], float)
            start, seconds, bars = clip.start, clip.seconds, tuple((peaks / max(1e-6, peaks.max())).round(2).tolist())
        elif len(onsets) > 1:
            start, seconds, bars = min(onsets) - _MARGIN_SECONDS, max(onsets) - min(onsets) + 2 * _MARGIN_SECONDS, ()
        else:
            return None
        first = min(call.onset for call in ruling.calls)
        marks = (
            Mark(call.player, round(call.onset - first, 3), round(across, 4) if 0 <= across <= 1 else None)
            for call, across in zip(ruling.calls, ((each - start) / seconds for each in onsets), strict=True)
        )
        corrected = onsets != sorted(onsets) or any(call.evidence == "table" for call in ruling.calls)
        return PhotoFinish(tuple(marks), bars, round(seconds, 2), ruling.sure, corrected)


def _with_first(finish: PhotoFinish, player: str) -> PhotoFinish:
    """The table says that this player's call was the first, or that the first call was theirs."""
    first, *rest = finish.marks
    if first.player == player:
        return finish
    own = next((each for each in rest if each.player == player), None)
    marks = (
        (own, *(each for each in finish.marks if each is not own)) if own else (replace(first, player=player), *rest)
    )
    return replace(finish, marks=marks, corrected=True)
