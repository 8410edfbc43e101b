"""Text-dependent speaker identification: matches a call with each player's enrolled prints, or rejects it."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

import numpy as np

from tablevoice.hearing.callers.prints import Enrolled, VoicePrint, distances

# Margins are natural logs of ratios of distances. They were set on the one-microphone races of docs/figures.md,
# with each caller in turn left out as an impostor.
_WHOLE_MARGIN, _OPENING_MARGIN, _DISPUTE_MARGIN = 0.025, 0.045, 0.05
_DISTANCE_PENALTY = 0.55  # a distant match needs a wider margin
_TYPICAL_RANGE = 0.5, 1.0
_IN_PLAY_RATIO = 1.3  # calls in play vary more than enrolled ones
_IMPOSTOR_RATIO = 1.15  # of the typical distance; stands in for the runner-up when only one player is enrolled
_NEAR_DISTANCE = 1.25
_SAME_VOICE_RATIO = 0.75
_VOCAL_TRACT_WARPS = 0.88, 1.14
_ALIKE_RATIO = 1.15
_OPENING_COLUMNS = 14, 26  # the start of a call is usually over before another's begins
_MIX_COLUMNS, _MIX_DELAYS = 24, (0, 6)
_MIX_SHARE = 0.2  # the quiet call's power, as a share of the loud one's
_MIX_MARGIN = 0.09  # real calls made alone pass it less than 3 times in 100
_USUAL_LENGTH, _OVERLAPPED_LENGTH = 1.25, 1.4  # times the longest enrolled call


class Match(NamedTuple):
    player: str
    margin: float  # over the runner-up, less what is required; above 0 is good enough to rule on
    distance: float

    @property
    def near(self) -> bool:
        return self.distance < _NEAR_DISTANCE

    @property
    def confidence(self) -> float:
        return round(float(1 / (1 + np.exp(-1 - 20 * self.margin))), 2)


def _by_player(heard: VoicePrint, columns: int, enrolled: Enrolled) -> dict[str, float]:
    found = iter(distances(heard, columns, [each for prints in enrolled.values() for each in prints]))
    return {player: float(np.mean(sorted(next(found) for _ in prints)[:2])) for player, prints in enrolled.items()}


@lru_cache(maxsize=16)
def _typical_distance(prints: tuple[VoicePrint, ...]) -> float:
    """How far a player's next call should be from these, going by how far they are from each other."""
    pairs = [distances(one, one.columns, [other])[0] for one, other in combinations(prints, 2)]
    return float(np.clip(_IN_PLAY_RATIO * np.mean(pairs or [np.inf]), *_TYPICAL_RANGE))


def _best(by_player: dict[str, float], enrolled: Enrolled, required: float) -> Match:
    player, distance = min(by_player.items(), key=lambda each: each[1])
    typical = _typical_distance(tuple(enrolled[player]))
    runner_up = min((each for name, each in by_player.items() if name != player), default=_IMPOSTOR_RATIO * typical)
    penalty = _DISTANCE_PENALTY * max(0, np.log(distance / typical))
    return Match(player, float(np.log(runner_up / distance) - required - penalty), distance)


def identify(heard: VoicePrint, enrolled: Enrolled) -> tuple[Match, bool]:
    """Whose voice the sound begins with, and whether somebody else's seems to follow."""
    short, long = (_by_player(heard, min(each, heard.columns), enrolled) for each in _OPENING_COLUMNS)
    whole = _best(_by_player(heard, heard.columns, enrolled), enrolled, _WHOLE_MARGIN)
    early = _best(short, enrolled, _OPENING_MARGIN)
    opening = _best({each: (short[each] + long[each]) / 2 for each in enrolled}, enrolled, _OPENING_MARGIN)
    length = heard.columns / max(each.columns for each in enrolled[whole.player])
    # A loud voice can dominate the whole of a sound that a quiet one began.
    disputing = [x.player for x in (early, opening) if x.player != whole.player and x.margin > _DISPUTE_MARGIN]
    two_calls = length > _USUAL_LENGTH and whole.player != opening.player
    if whole.margin <= 0 or two_calls or disputing == [opening.player] * 2:
        return _unless_mixed(opening, heard, enrolled), True
    if disputing:
        return whole._replace(margin=0), True
    return _unless_mixed(whole, heard, enrolled), length > _OVERLAPPED_LENGTH


def _unless_mixed(match: Match, heard: VoicePrint, enrolled: Enrolled) -> Match:
    """If the opening is far more like two players together than like one, the quiet one may have been first."""
    others = [each for player, prints in enrolled.items() if player != match.player for each in prints]
    if match.margin <= 0 or not others:
        return match
    own, columns = enrolled[match.player], min(_MIX_COLUMNS, heard.columns)
    alone = distances(heard, columns, own)
    best = own[int(np.argmin(alone))]

    def mixed_with(quiet: Sequence[VoicePrint]) -> list[float]:
        mixes = [best.mixed(each, _MIX_SHARE, delay, columns) for each in quiet for delay in _MIX_DELAYS]
        return distances(heard, columns, mixes)

    # Any mix fits a little better than one print does, so the baseline mixes the player's own prints.
    gain = np.log(min(alone + mixed_with(own)) / min(mixed_with(others)))
    return match._replace(margin=0) if gain > _MIX_MARGIN else match


def same_voice(one: VoicePrint, other: VoicePrint) -> bool:
    """Whether `other` matches far better than it does when warped to a longer or shorter vocal tract."""
    same, *warped = distances(one, one.columns, [other, *map(other.warped, _VOCAL_TRACT_WARPS)])
    return same < _SAME_VOICE_RATIO * float(np.mean(warped))


def alike(enrolled: Enrolled) -> list[tuple[str, str]]:
    """The pairs of players whose calls are hardly further from each other's than from their own."""

    def apart(player: str, other: str) -> float:
        ratios = []
        for index, held_out in enumerate(prints := enrolled[player]):
            own = [*prints[:index], *prints[index + 1 :]] or [held_out]
            found = _by_player(held_out, held_out.columns, {player: own, other: enrolled[other]})
            ratios.append(found[other] / found[player])
        return float(np.median(ratios))

    return [pair for pair in combinations(enrolled, 2) if min(apart(*pair), apart(*pair[::-1])) < _ALIKE_RATIO]
