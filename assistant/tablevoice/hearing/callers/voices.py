"""Speaker identification: the judge of voices weighs a call against each player's enrolled prints."""

from collections.abc import Mapping
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

import numpy as np

from tablevoice.hearing import levels
from tablevoice.hearing.asr.recogniser import Clip
from tablevoice.hearing.callers.overlap import detect_overlap
from tablevoice.hearing.callers.prints import Enrolled, VoicePrint, distances
from tablevoice.hearing.judge import Evidence, Judge
from tablevoice.hearing.tuning import Voices
from tablevoice.sound import Samples

JUDGE = Judge("voices")


class Circumstances(NamedTuple):
    word: float  # the log odds that the call word was said
    racing: bool  # another call was made a moment ago
    opens: bool  # the speech begins with it
    unenrolled: int  # players who have no prints
    called: Mapping[str, float]  # the probability that each player has called in the last few seconds


class Match(NamedTuple):
    player: str
    probability: float  # that it was a call, and theirs
    call: float  # that it was anybody's call


def _by_player(heard: VoicePrint, columns: int, enrolled: Enrolled) -> dict[str, float]:
    found = iter(distances(heard, columns, [each for prints in enrolled.values() for each in prints]))
    return {player: float(np.mean(sorted(next(found) for _ in prints)[:2])) for player, prints in enrolled.items()}


@lru_cache(maxsize=16)
def _consistency(prints: tuple[VoicePrint, ...]) -> Evidence:
    """How alike a player's own prints are, which is the most to expect of the next call."""
    pairs = list(combinations(prints, 2))
    apart = [distances(one, one.columns, [other])[0] for one, other in pairs]
    cosines = [float(one.embedding @ other.embedding) for one, other in pairs]
    return {"own_distance": float(np.mean(apart or [1])), "own_cosine": float(np.mean(cosines or [0.7]))}


def _lead(scores: dict[str, float], player: str) -> float:
    return scores[player] - max((each for name, each in scores.items() if name != player), default=scores[player])


def _cosine(one: Samples, other: Samples) -> float:
    return float(one @ other / (np.linalg.norm(one) * np.linalg.norm(other) + 1e-9))


def evidence(clip: Clip, onset: float, enrolled: Enrolled, circumstances: Circumstances) -> list[Evidence]:
    """For each player, and last for a caller who is none of them."""
    heard, overlap = VoicePrint.of(clip, onset), detect_overlap(clip, onset, clip.end)
    whole, opening = (
        {player: -float(np.log(each)) for player, each in _by_player(heard, columns, enrolled).items()}
        for columns in (heard.columns, min(Voices.OPENING_COLUMNS, heard.columns))
    )
    centres = {player: np.mean([each.embedding for each in prints], axis=0) for player, prints in enrolled.items()}
    cosines = {player: _cosine(heard.embedding, each) for player, each in centres.items()}
    shared = {
        "word": circumstances.word,
        "racing": circumstances.racing,
        "opens": circumstances.opens,
        "unenrolled": circumstances.unenrolled > 0,
        "players": len(enrolled),
        "overlap": overlap.probability if overlap else 0,
        "alone_seconds": 1 - overlap.probability * (1 - min(1, 2 * (overlap.onset - onset))) if overlap else 1,
        "together": overlap.probability * (1 - min(1, 8 * max(0, overlap.earliest - onset))) if overlap else 0,
        "above_background": levels.above_background(clip.between(onset - 0.3, onset + 0.6)),
    }
    players: list[Evidence] = [
        shared
        | dict(_consistency(tuple(prints)))
        | {
            "distance": whole[player],
            "distance_lead": _lead(whole, player),
            "opening": opening[player],
            "opening_lead": _lead(opening, player),
            "cosine": cosines[player],
            "cosine_lead": _lead(cosines, player),
            "called": circumstances.called.get(player, 0),
            "length": float(np.log(heard.columns / np.median([each.columns for each in prints]))),
        }
        for player, prints in enrolled.items()
    ]
    return [*players, shared | {"stranger": 1, "may_be_stranger": circumstances.unenrolled > 0}]


def identify(clip: Clip, onset: float, enrolled: Enrolled, circumstances: Circumstances) -> Match:
    """Whose voice the sound begins with."""
    chances = JUDGE.probabilities(evidence(clip, onset, enrolled, circumstances))
    probability, player = max(zip(chances, enrolled, strict=False))
    return Match(player, probability, sum(chances))


def same_voice(one: VoicePrint, other: VoicePrint) -> bool:
    """Whether `other` matches far better than it does when warped to a longer or shorter vocal tract."""
    same, *warped = distances(one, one.columns, [other, *map(other.warped, Voices.VOCAL_TRACT_WARPS)])
    return same < Voices.SAME_VOICE_RATIO * float(np.mean(warped))


def alike(enrolled: Enrolled) -> list[tuple[str, str]]:
    """The pairs of players whose calls are hardly further from each other's than from their own."""

    def apart(player: str, other: str) -> float:
        ratios = []
        for index, held_out in enumerate(prints := enrolled[player]):
            own = [*prints[:index], *prints[index + 1 :]] or [held_out]
            found = _by_player(held_out, held_out.columns, {player: own, other: enrolled[other]})
            ratios.append(found[other] / found[player])
        return float(np.median(ratios))

    return [pair for pair in combinations(enrolled, 2) if min(apart(*pair), apart(*pair[::-1])) < Voices.ALIKE_RATIO]
