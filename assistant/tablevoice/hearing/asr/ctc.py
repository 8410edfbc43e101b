"""CTC forced alignment (Viterbi) of phone sequences to the phone head's output.

`frames` holds each phone's log probability less that of the frame's best phone, so a perfect fit scores 0.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tablevoice.hearing.tuning import Spotting
from tablevoice.sound import Samples

_NEVER = -1e9
Phones = tuple[int, ...]


class Alignment(NamedTuple):
    first: int  # frames
    last: int
    score: float


def _lattice(texts: Sequence[Phones]) -> tuple[NDArray[np.int64], NDArray[np.float64]]:
    """Each text's states (a blank round every phone), and the cost of reaching each by skipping a blank."""
    states = np.zeros((len(texts), 2 * max(map(len, texts)) + 1), np.int64)
    for row, phones in enumerate(texts):
        states[row, 1 : 2 * len(phones) : 2] = phones
    return states, np.where(states[:, 2:] != states[:, :-2], 0, _NEVER)


def empty_prefix(frames: Samples) -> Samples:
    """One row: the score of having said nothing by each frame."""
    return np.concatenate([[0], frames[:, 0].cumsum()])[None]


def extend(frames: Samples, prefixes: Samples, texts: Sequence[Phones]) -> Samples:
    """From the score of having said each prefix by each frame, that of having said its text too."""
    states, skipping = _lattice(texts)
    rows, last = np.arange(len(texts)), np.array([2 * len(phones) for phones in texts])
    paths, ends = np.full(states.shape, _NEVER, np.float32), np.full((len(texts), len(frames) + 1), _NEVER, np.float32)
    for frame, scores in enumerate(frames):
        paths[:, 0] = prefixes[:, frame]
        before = paths.copy()
        np.maximum(paths[:, 1:], before[:, :-1], out=paths[:, 1:])
        np.maximum(paths[:, 2:], before[:, :-2] + skipping, out=paths[:, 2:])
        paths += scores[states]
        ends[:, frame + 1] = np.maximum(paths[rows, last], paths[rows, np.maximum(0, last - 1)])
    return ends


def align(frames: Samples, texts: Sequence[Phones]) -> list[float]:
    """The score of each text against all of the frames."""
    return list(extend(frames, empty_prefix(frames), texts)[:, -1].tolist()) if texts else []


def costs_per_phone(frames: Samples, texts: Sequence[Phones]) -> list[float]:
    return [-score / max(1, len(phones)) for score, phones in zip(align(frames, texts), texts, strict=True)]


def boundary(frames: Samples, first: Phones, second: Phones) -> int:
    """The frame between two texts. It is put late in the gap, since a phone is emitted as it begins."""
    forward = extend(frames, empty_prefix(frames), [first])[0]
    backward = extend(frames[::-1], empty_prefix(frames[::-1]), [second[::-1]])[0]
    both = forward + backward[::-1]
    gap = np.flatnonzero(both >= both.max() - Spotting.TIE)
    return max(int(gap[0] + gap[-1]) // 2, int(gap[-1]) - Spotting.FIRST_PHONE_FRAMES)


def find(frames: Samples, phones: Phones, min_score: float, max_frames: int) -> list[Alignment]:
    """The best alignments with a free start and end, in order and without overlap."""
    states, skipping = (each[0] for each in _lattice([phones]))
    paths, starts, found = np.full(len(states), _NEVER), np.zeros(len(states), np.int64), []
    ways = np.full((3, len(states)), _NEVER)
    for frame, scores in enumerate(frames[:, states]):
        paths[0], starts[0] = 0, frame
        paths[frame - starts > max_frames] = _NEVER
        ways[0], ways[1, 1:], ways[2, 2:] = paths, paths[:-1], paths[:-2] + skipping
        starts = starts[np.arange(len(states)) - ways.argmax(axis=0)]
        paths = ways.max(axis=0) + scores
        if paths[-2] > min_score:
            found.append(Alignment(int(starts[-2]), frame, float(paths[-2])))
    kept: list[Alignment] = []
    for place in sorted(found, key=lambda each: (-each.score, -each.last)):
        if all(place.last < other.first or place.first > other.last for other in kept):
            kept.append(place)
    return sorted(kept)


def count(frames: Samples) -> int:
    """How many phones the best path of all has."""
    best = frames.argmax(axis=1)
    return int(np.count_nonzero(best[np.diff(best, prepend=0) != 0]))
