"""Voice prints: the outline of one player's call, with no phase and far too coarse to play back."""

from dataclasses import dataclass

import numpy as np

from tablevoice.hearing.recogniser import Clip
from tablevoice.hearing.spectrum import COLUMN_SECONDS, mel_power
from tablevoice.sound import Samples

_BANDS = 64
USED_BANDS = 61
_WINDOW = 512
_LONGEST_COLUMNS = 120
_BACKGROUND_COLUMNS = 25
_FADED = 10**-1.6  # of the loudest column; after this the call is over
_MASKING = 1.5  # times the background, under which differences mean nothing
_LEVEL_FORGIVEN = 0.7  # of a difference in loudness at one instant
_WARP_COST = 0.05
_LATE_COLUMNS = 6  # a soft first sound can be lost in noise


@dataclass(frozen=True, eq=False)
class Print:
    power: Samples  # columns by bands, from the onset
    background: Samples

    @classmethod
    def of(cls, clip: Clip, onset: float) -> "Print":
        power = mel_power(clip.samples, None, _BANDS, _WINDOW)[1 : 1 + USED_BANDS].T + np.float32(1e-10)
        first = min(len(power) - 1, max(0, round((onset - clip.start) / COLUMN_SECONDS)))
        background = np.median(power[max(0, first - _BACKGROUND_COLUMNS) : max(1, first - 2)], axis=0)
        return cls(power[first : first + _LONGEST_COLUMNS], background)

    @property
    def columns(self) -> int:
        """How long the sound lasts."""
        loudness = np.maximum(self.power - 2 * self.background, 0).sum(axis=1)
        loud = np.flatnonzero(loudness >= loudness.max() * _FADED)
        gaps = np.flatnonzero((np.diff(loud) > 15) & (loud[:-1] > 15))
        return int(loud[gaps[0]] if len(gaps) else loud[-1]) + 1


def distances(heard: Print, columns: int, known: list[Print]) -> list[float]:
    """How unlike each known print the first `columns` are, when both are heard through the same noise."""
    sound = heard.power[:columns]
    scaled = [
        (each.power * (gain := sound.sum() / each.power[:columns].sum()), each.background * gain) for each in known
    ]
    floor = (
        _MASKING * np.maximum(heard.background, np.mean([noise for _, noise in scaled], axis=0)) + sound.max() * 1e-6
    )
    longest = min(_LONGEST_COLUMNS, 2 * len(sound) + _LATE_COLUMNS)
    shapes = np.array([np.pad(power[:longest], ((0, longest - len(power[:longest])), (0, 0))) for power, _ in scaled])

    def levelled(power: Samples) -> Samples:
        logs = np.log(power + floor)
        return np.asarray(logs - _LEVEL_FORGIVEN * logs.mean(axis=-1, keepdims=True), np.float32)

    ours, theirs = levelled(sound), levelled(shapes)
    squares = (
        np.square(ours).sum(axis=1)[:, None, None]
        + np.square(theirs).sum(axis=2)
        - 2 * np.einsum("tb,kcb->tkc", ours, theirs)
    )
    costs = np.sqrt(np.maximum(squares, 0) / ours.shape[1])
    # Time warping with an open end: each column of the sound moves 0, 1 or 2 columns along the print.
    paths = np.full((len(known), longest + 2), np.inf)
    paths[:, 2 : 2 + _LATE_COLUMNS] = costs[0, :, :_LATE_COLUMNS]
    for cost in costs[1:]:
        paths[:, 2:] = cost + np.minimum(paths[:, 1:-1], np.minimum(paths[:, 2:], paths[:, :-2]) + _WARP_COST)
    return [float(each) for each in paths.min(axis=1) / len(costs)]
