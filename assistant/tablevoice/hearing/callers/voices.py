"""Tells enrolled players apart on one microphone, and knows when it cannot."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import combinations

import numpy as np

from tablevoice.hearing.callers.prints import Print, distances

Takes = Mapping[str, list[Print]]  # each player's enrolment calls of one word

# A match must beat the runner-up by a ratio that grows with its own distance. Set on the one-microphone
# races of docs/figures.md, with each caller in turn left out to stand for a stranger.
_LEAST_LEAD = 0.025  # natural log of the ratio
_TYPICAL_DISTANCES = 0.5, 1.0
_LOOSER_IN_PLAY = 1.3
_LEAD_PER_DISTANCE = 0.55
_OPENING_LEAD = 0.045
_DISPUTING_LEAD = 0.05
_STRANGER = 1.15  # times typical; stands in for the runner-up when only one player is enrolled
_NEAR_DISTANCE = 1.25
_SAME_VOICE_RATIO = 0.75
_OTHER_THROATS = 0.88, 1.14
_ALIKE_RATIO = 1.15
_OPENING_COLUMNS = 14, 26  # the start of a call is usually over before a rival's begins
_MIXED_COLUMNS, _LATE_COLUMNS = 24, (0, 6)
_QUIET_SHARE = 0.2  # of the louder call's power
_MIXED_GAIN = 0.09  # natural log of the ratio; real calls made alone pass it less than 3 times in 100
_USUAL_LENGTH, _CROWDED_LENGTH = 1.25, 1.4  # times the longest of the enrolment calls


@dataclass(frozen=True)
class Match:
    player: str
    lead: float  # above 0 is good enough to rule on
    distance: float

    @property
    def near(self) -> bool:
        return self.distance < _NEAR_DISTANCE

    @property
    def confidence(self) -> float:
        return round(float(1 / (1 + np.exp(-1 - 20 * self.lead))), 2)


def _by_player(heard: Print, columns: int, takes: Takes) -> dict[str, float]:
    found = iter(distances(heard, columns, [each for prints in takes.values() for each in prints]))
    return {player: float(np.mean(sorted(next(found) for _ in prints)[:2])) for player, prints in takes.items()}


@lru_cache(maxsize=16)
def _typical_distance(prints: tuple[Print, ...]) -> float:
    """How far a player's next call should be from these, going by how far they are from each other."""
    pairs = [distances(one, one.columns, [other])[0] for one, other in combinations(prints, 2)]
    return float(np.clip(_LOOSER_IN_PLAY * np.mean(pairs or [np.inf]), *_TYPICAL_DISTANCES))


def _best(by_player: dict[str, float], takes: Takes, least_lead: float) -> Match:
    player = min(by_player, key=lambda each: by_player[each])
    typical = _typical_distance(tuple(takes[player]))
    runner_up = min((each for name, each in by_player.items() if name != player), default=_STRANGER * typical)
    strangeness = _LEAD_PER_DISTANCE * max(0, np.log(by_player[player] / typical))
    return Match(player, float(np.log(runner_up / by_player[player]) - least_lead - strangeness), by_player[player])


def identify(heard: Print, takes: Takes) -> tuple[Match, bool]:
    """Whose voice the sound begins with, and whether somebody else's seems to follow."""
    first, opening = (_by_player(heard, min(each, heard.columns), takes) for each in _OPENING_COLUMNS)
    whole, early = (
        _best(_by_player(heard, heard.columns, takes), takes, _LEAST_LEAD),
        _best(first, takes, _OPENING_LEAD),
    )
    start = _best({player: (first[player] + opening[player]) / 2 for player in takes}, takes, _OPENING_LEAD)
    length = heard.columns / max(each.columns for each in takes[whole.player])
    if whole.lead <= 0 or (length > _USUAL_LENGTH and whole.player != start.player):
        return _unless_mixed(start, heard, takes), True
    # A loud voice can own the whole of a sound that a quiet one began.
    disputing = [each.player for each in (early, start) if each.player != whole.player and each.lead > _DISPUTING_LEAD]
    if disputing == [start.player] * 2:
        return _unless_mixed(start, heard, takes), True
    if disputing:
        return replace(whole, lead=0), True
    return _unless_mixed(whole, heard, takes), length > _CROWDED_LENGTH


def _unless_mixed(match: Match, heard: Print, takes: Takes) -> Match:
    """If the opening is far more like two players together than like one, the quiet one may have been first."""
    others = [each for player, prints in takes.items() if player != match.player for each in prints]
    if match.lead <= 0 or not others:
        return match
    own, columns = takes[match.player], min(_MIXED_COLUMNS, heard.columns)
    alone = distances(heard, columns, own)
    best = own[int(np.argmin(alone))]

    def mixed_with(quiet: list[Print]) -> list[float]:
        mixes = [best.over(each, _QUIET_SHARE, late, columns) for each in quiet for late in _LATE_COLUMNS]
        return distances(heard, columns, mixes)

    # Any mix fits a little better than one take does, so the player is also mixed with their own.
    gain = np.log(min(alone + mixed_with(own)) / min(mixed_with(others)))
    return replace(match, lead=0) if gain > _MIXED_GAIN else match


def same_voice(one: Print, other: Print) -> bool:
    """Only if they are far more alike than they would be with one from a larger or a smaller throat."""
    same, *shifted = distances(one, one.columns, [other, *map(other.shifted, _OTHER_THROATS)])
    return same < _SAME_VOICE_RATIO * float(np.mean(shifted))


def alike(takes: Takes) -> list[tuple[str, str]]:
    """The pairs of players whose calls are hardly further from each other's than from their own."""

    def apart(player: str, other: str) -> float:
        ratios = []
        for index, take in enumerate(takes[player]):
            own = takes[player][:index] + takes[player][index + 1 :]
            found = _by_player(take, take.columns, {player: own or [take], other: takes[other]})
            ratios.append(found[other] / found[player])
        return float(np.median(ratios))

    return [
        (one, other)
        for one, other in combinations(takes, 2)
        if min(apart(one, other), apart(other, one)) < _ALIKE_RATIO
    ]
