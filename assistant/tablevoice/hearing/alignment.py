"""How well a string of phones fits the phone head's frame-by-frame scores, and where.

Scores are log odds against the best unconstrained reading of the same frames, so 0 is a perfect fit.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from tablevoice.sound import Samples

_NEVER = -1e9
_AS_GOOD = 0.5
_FIRST_PHONE_FRAMES = 3  # a word can begin this long before its first phone is marked
Phones = tuple[int, ...]


@dataclass(frozen=True)
class Spot:
    first: int  # frames
    last: int
    fit: float


def _lattice(texts: Sequence[Phones]) -> tuple[Samples, Samples]:
    """Each text's states (a blank round every phone), and the cost of reaching each by skipping a blank."""
    states = np.zeros((len(texts), 2 * max(map(len, texts)) + 1), np.int64)
    for row, phones in enumerate(texts):
        states[row, 1 : 2 * len(phones) : 2] = phones
    return states, np.where(states[:, 2:] != states[:, :-2], 0, _NEVER)  # type: ignore[return-value]


def extend(costs: Samples, said_by: Samples, texts: Sequence[Phones]) -> Samples:
    """From the odds of having said something by each frame, those of having said each text as well."""
    states, skipping = _lattice(texts)
    rows, last = np.arange(len(texts)), np.array([2 * len(phones) for phones in texts])
    paths, ends = np.full(states.shape, _NEVER, np.float32), np.full(said_by.shape, _NEVER, np.float32)
    for frame, cost in enumerate(costs):
        paths[:, 0] = said_by[:, frame]
        before = paths.copy()
        np.maximum(paths[:, 1:], before[:, :-1], out=paths[:, 1:])
        np.maximum(paths[:, 2:], before[:, :-2] + skipping, out=paths[:, 2:])
        paths += cost[states]
        ends[:, frame + 1] = np.maximum(paths[rows, last], paths[rows, np.maximum(0, last - 1)])
    return ends


def fits(frames: Samples, texts: Sequence[Phones]) -> list[float]:
    """Each text against all of the frames."""
    if not texts:
        return []
    costs = frames - frames.max(axis=1, keepdims=True)
    silent_until = np.tile(np.concatenate([[0], costs[:, 0].cumsum()]), (len(texts), 1))
    return [float(each) for each in extend(costs, silent_until, texts)[:, -1]]


def misfits(frames: Samples, texts: Sequence[Phones]) -> list[float]:
    """How badly each text fits, for each of its phones."""
    return [-fit / max(1, len(phones)) for fit, phones in zip(fits(frames, texts), texts, strict=True)]


def boundary(frames: Samples, first: Phones, second: Phones) -> int:
    """The frame at which one text gives way to the other: late in the gap, since a phone is marked as it begins."""
    costs = frames - frames.max(axis=1, keepdims=True)
    ahead, behind = (
        extend(each, np.concatenate([[0], each[:, 0].cumsum()])[None], [phones])[0]
        for each, phones in ((costs, first), (costs[::-1], second[::-1]))
    )
    both = ahead + behind[::-1]
    gap = np.flatnonzero(both >= both.max() - _AS_GOOD)
    return max(int(gap[0] + gap[-1]) // 2, int(gap[-1]) - _FIRST_PHONE_FRAMES)


def spots(frames: Samples, phones: Phones, worst_fit: float, longest: int) -> list[Spot]:
    """The stretches that fit best, whatever lies round them, in order and without overlap."""
    states, skipping = (each[0] for each in _lattice([phones]))
    costs = (frames - frames.max(axis=1, keepdims=True))[:, states]
    paths, starts, found = np.full(len(states), _NEVER), np.zeros(len(states), np.int64), []
    ways = np.full((3, len(states)), _NEVER)
    for frame, cost in enumerate(costs):
        paths[0], starts[0] = 0, frame
        paths[frame - starts > longest] = _NEVER
        ways[0], ways[1, 1:], ways[2, 2:] = paths, paths[:-1], paths[:-2] + skipping
        starts = starts[np.arange(len(states)) - ways.argmax(axis=0)]
        paths = ways.max(axis=0) + cost
        if paths[-2] > worst_fit:
            found.append(Spot(int(starts[-2]), frame, float(paths[-2])))
    kept: list[Spot] = []
    for spot in sorted(found, key=lambda each: (-each.fit, -each.last)):
        if all(spot.last < other.first or spot.first > other.last for other in kept):
            kept.append(spot)
    return sorted(kept, key=lambda each: each.first)
