"""Races on one microphone, between people who have enrolled their voices."""

from collections import Counter
from unittest.mock import patch

import numpy as np

from tablevoice.cli.measuring import enrolled, race_in
from tablevoice.devices.recording import Recording
from tablevoice.hearing.callers import voices
from tablevoice.hearing.callers.known import KnownCallers
from tablevoice.hearing.heard import Vocabulary
from tablevoice.language.grammar import Grammar
from training import corpus
from training.judges import races
from training.judges.fitting import Trial
from training.judges.scenes import Scenes, recogniser

JUDGE = voices.JUDGE
ABLATIONS = {
    "the speaker encoder": ("cosine", "cosine_lead", "own_cosine"),
    "who has called": ("called",),
    "time warping": ("distance", "distance_lead", "opening", "opening_lead", "own_distance"),
    "the overlap detector": ("overlap", "alone_seconds", "together"),
}
RACES_A_FAMILY = 6
NO_CALL_WEIGHT = 2  # a real table says more other things in a race than these scenes do
_KINDS = [("apart", 0.9, 1.5)] * 3 + [("overlapping", 0.15, 0.45)] * 2 + [("close", 0, 0.7), ("together", 0, 0.1)]


def play(split: corpus.Split, seed: int, count: int) -> tuple[list[Trial], dict[str, Counter]]:
    scenes, trials, tallies, weigh = Scenes(split, seed), [], {}, voices.evidence
    random = scenes.random

    def noting(clip, onset, known, circumstances):
        found = weigh(clip, onset, known, circumstances)
        sounding = (name for name, start, end in calls if start - 0.25 < onset < min(start + 0.5, end))
        caller = next(sounding, None)
        right = [*(name == caller for name in known), bool(caller) and caller not in known]
        trials.append(Trial(found, right, 1 if caller else NO_CALL_WEIGHT))
        return found

    for _ in range(count // RACES_A_FAMILY):
        family, room, snr, narrow = races.family(scenes), scenes.any(scenes.rooms), scenes.any_snr(), scenes.often(0.3)
        names = races.NAMES[: len(family.takes)]
        vocabulary = Vocabulary(Grammar(), family.word, names)
        # Prints are kept from one evening to the next, so they may come from another seat or room.
        earlier, prints = room if scenes.often(0.65) else scenes.any(scenes.rooms), {}
        for seat, name in enumerate(names[: -1 if scenes.often(0.2) else None]):
            takes = (scenes.mixed([(0.6, seat, x)], earlier, snr + 3, narrow=narrow) for x in family.takes[seat][:3])
            prints[name] = enrolled((Recording([each]) for each in takes), name, recogniser(), vocabulary)
        for _ in range(RACES_A_FAMILY):
            kind, least, most = scenes.any(_KINDS)
            seats = random.permutation(len(names))[: 2 if not least else random.integers(2, 5)]
            if kind == "apart" and scenes.often(0.15):  # somebody calls again
                seats = np.insert(seats, place := random.integers(len(seats)) + 1, scenes.any(seats[:place]))
            parts = [
                (onset, seat, family.takes[seat][3] * 10 ** (random.normal(0, 3) / 20))
                for onset, seat in zip(races.onsets(scenes, len(seats), least, most), seats, strict=True)
            ]
            calls = [(names[seat], at, end) for (at, seat, _), end in zip(parts, races.ends(parts), strict=True)]
            if kind == "apart" and scenes.often(0.15):  # somebody says something else
                place, kind = random.integers(len(parts)), "with other words"
                parts[place] = *parts[place][:2], family.other_words[seats[place]]
                del calls[place]
            sound = scenes.mixed(parts, room, snr + random.normal(0, 2), narrow=narrow)
            known = KnownCallers({family.word: {name: each for name, each in prints.items() if each}})
            with patch.object(voices, "evidence", noting):
                race, _ = race_in(Recording([sound]), recogniser(), vocabulary, known)
            order, depth = list(dict.fromkeys(name for name, *_ in calls)), 1 if most < 0.9 else None
            name = f"{family.kind}, {kind}" + ", with a stranger" * any(each not in prints for each in order)
            tallies.setdefault(name, Counter()).update(races.verdict(race, order, depth))
    return trials, tallies
