"""Families who race to call one word. Each person has four takes of it: three to enrol with, and one to race with."""

from collections import Counter
from typing import NamedTuple

from tablevoice.rules.engine.race import Race
from tablevoice.sound import Samples
from training import synthetic
from training.judges.scenes import SYNTHETIC_VOICES, Scenes, seconds

NAMES = "Maya", "Leo", "Sam", "Nina"
# Parts of the one word that real people repeat stand in for shorter calls. Each has the shares at which it is cut.
_REAL_WORDS = {"alexa": (0, 1), "alex": (0, 0.7), "lexa": (0.17, 1)}


class Family(NamedTuple):
    kind: str
    word: str
    takes: list[list[Samples]]  # by person
    other_words: list[Samples]


def family(scenes: Scenes) -> Family:
    random, size = scenes.random, scenes.any([2, 3, 4, 4, 4])
    factors = [scenes.any_factor() for _ in range(size)] if scenes.often(0.6) else [1] * size
    if scenes.often(0.15):
        word, voices = synthetic.made_up(scenes.chance), random.choice(SYNTHETIC_VOICES, size, replace=False)
        texts = [word] * 4 + [scenes.any(["hang on", "oh no", "look at that", "not fair", "mine"])]
        said = [
            [scenes.voice(scenes.synthesised(x, v), f) for x in texts] for v, f in zip(voices, factors, strict=True)
        ]
        return Family("synthetic", word, [each[:4] for each in said], [each[4] for each in said])
    word = scenes.any(["alexa", *_REAL_WORDS])
    first, last = _REAL_WORDS[word]
    people = [scenes.callers[each] for each in random.choice(len(scenes.callers), size, replace=False)]
    takes = [
        [scenes.voice(x.sound[round(first * len(x.sound)) : round(last * len(x.sound))], factor) for x in calls]
        for calls, factor in zip(people, factors, strict=True)
    ]
    takes = [[each[place] for place in random.permutation(4)] for each in takes]
    return Family("real", word, takes, [each[0][::-1] for each in takes])


def onsets(scenes: Scenes, count: int, least: float, most: float) -> list[float]:
    return [0.6, *(0.6 + scenes.random.uniform(least, most, count - 1).cumsum()).tolist()]


def verdict(race: Race, callers: list[str], depth: int | None = None) -> Counter:
    """On the whole order, or on its first `depth` places."""
    if not race.calls or not race.sure:
        return Counter(["asked" if race.calls else "unheard"])
    return Counter(["right" if list(race.order[:depth]) == callers[:depth] else "wrong"])


def ends(parts: list) -> list[float]:
    return [onset + seconds(dry) for onset, _, dry in parts]
