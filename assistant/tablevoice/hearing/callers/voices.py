"""Tells enrolled players apart on one microphone, and knows when it cannot."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import combinations

import numpy as np

from tablevoice.hearing.callers.prints import Print, distances

Takes = Mapping[str, list[Print]]  # each player's enrolment calls of one word

# A match must beat the runner-up by a ratio that grows with its own distance. Set on the one-microphone
# races of docs/figures.md, with each caller in turn left out to stand for a stranger.
_LEAST_RATIO = 1.04
_TYPICAL_DISTANCE = 1.0
_RATIO_PER_DISTANCE = 0.4
_STRANGER_DISTANCE = 1.35  # stands in for the runner-up when only one player is enrolled
_SAME_VOICE_DISTANCE = 1.1
_ALIKE_RATIO = 1.15
_OPENING_COLUMNS = 14, 26  # the start of a call is usually over before a rival's begins
_CROWDED_LENGTH = 1.3


@dataclass(frozen=True)
class Match:
    player: str
    lead: float  # above 0 is good enough to rule on

    @property
    def confidence(self) -> float:
        return round(float(1 / (1 + np.exp(-1 - 20 * self.lead))), 2)


def _by_player(heard: Print, columns: int, takes: Takes) -> dict[str, float]:
    found = iter(distances(heard, columns, [each for prints in takes.values() for each in prints]))
    return {player: float(np.mean(sorted(next(found) for _ in prints)[:2])) for player, prints in takes.items()}


def _best(by_player: dict[str, float]) -> Match:
    player = min(by_player, key=lambda each: by_player[each])
    nearest = max(by_player[player], 1e-3)
    runner_up = min((each for name, each in by_player.items() if name != player), default=_STRANGER_DISTANCE)
    return Match(player, runner_up / nearest - _LEAST_RATIO - _RATIO_PER_DISTANCE * max(0, nearest - _TYPICAL_DISTANCE))


def identify(heard: Print, takes: Takes) -> tuple[Match, bool]:
    """Whose voice the sound begins with, and whether somebody else's seems to follow."""
    first, opening = (_by_player(heard, min(each, heard.columns), takes) for each in _OPENING_COLUMNS)
    whole, early = _best(_by_player(heard, heard.columns, takes)), _best(first)
    usual = max(each.columns for each in takes[whole.player])
    # A loud voice can own the whole of a sound that a quiet one began.
    if whole.lead > 0 and heard.columns <= _CROWDED_LENGTH * usual and (early.player == whole.player or early.lead < 0):
        return whole, False
    start = _best({player: (first[player] + opening[player]) / 2 for player in takes})
    return start, True


def same_voice(one: Print, other: Print) -> bool:
    return (
        max(distances(one, one.columns, [other])[0], distances(other, other.columns, [one])[0]) < _SAME_VOICE_DISTANCE
    )


def alike(takes: Takes) -> list[tuple[str, str]]:
    """The pairs of players whose calls are hardly further from each other's than from their own."""

    def apart(player: str, other: str) -> float:
        ratios = []
        for index, take in enumerate(takes[player]):
            own = takes[player][:index] + takes[player][index + 1 :]
            found = _by_player(take, take.columns, {player: own or [take], other: takes[other]})
            ratios.append(found[other] / max(found[player], 1e-3))
        return float(np.median(ratios))

    return [
        (one, other)
        for one, other in combinations(takes, 2)
        if min(apart(one, other), apart(other, one)) < _ALIKE_RATIO
    ]
