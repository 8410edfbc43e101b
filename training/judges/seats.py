"""Races with a microphone at each seat."""

from collections import Counter
from unittest.mock import patch

from tablevoice.cli.measuring import race_in
from tablevoice.devices.recording import Recording
from tablevoice.hearing.callers import seat_calls
from tablevoice.hearing.callers.known import KnownCallers
from tablevoice.hearing.heard import Vocabulary
from tablevoice.language.grammar import Grammar
from training import corpus
from training.judges import races
from training.judges.calls import CallScenes
from training.judges.fitting import Trial
from training.judges.scenes import recogniser

JUDGE = seat_calls.JUDGE
ABLATIONS = {
    "the word": ("own_word", "mixed_word", "word_lag"),
    "the lead over the other seats": ("strength", "share_of_strongest"),
    "the neighbours in time": ("gap_before", "gap_after"),
}


def play(split: corpus.Split, seed: int, count: int) -> tuple[list[Trial], dict[str, Counter]]:
    scenes, trials, tallies, weigh = CallScenes(split, seed), [], {}, seat_calls.evidence
    random, seated_rooms = scenes.random, corpus.load(f"seats-{split}")

    def noting(seat, spoke, mixed):
        found, truth = weigh(seat, spoke, mixed), called.get(seat.player)
        # Where two seats are found in the wrong order, the one whose onset is further out is to blame.
        errors = {each.player: abs(each.onset - called[each.player]) for each in spoke if each.player in called}
        near = errors.get(seat.player, 1) < 0.8
        swapped = near and any(
            (truth < called[each.player]) != (seat.onset < each.onset) and errors[seat.player] > errors[each.player]
            for each in spoke
            if each.player in called
        )
        trials.append(Trial(found, [near and not swapped, swapped]))
        return found

    for _ in range(count):
        family = races.family(scenes)
        kind, least, most = scenes.any([("50-400 ms apart", 0.05, 0.4)] * 3 + [("close", 0, 0.08), ("far", 0.4, 1.5)])
        seats = random.permutation(4)[: random.integers(1 + (kind != "far"), len(family.takes) + 1)]
        parts = [
            (onset, seat, takes[0] * 10 ** (random.normal(0, 3) / 20))
            for onset, seat, takes in zip(
                races.onsets(scenes, len(seats), least, most), seats, family.takes, strict=False
            )
        ]
        called = {races.NAMES[seat]: onset for onset, seat, _ in parts}
        if len(seats) < 4 and scenes.often(0.25):
            talker = next(each for each in random.permutation(4) if each not in seats)
            said = scenes.any(scenes.words if scenes.often(0.5) else scenes.sentences)
            parts.append((random.uniform(0.6, 1.2), talker, 0.7 * scenes.voice(said.sound)))
            kind = "while a seat talks"
        sound = scenes.mixed(parts, scenes.any(seated_rooms), narrow=False) * 10 ** (random.normal(0, 2, 4) / 20)
        vocabulary, known = (
            Vocabulary(Grammar(), family.word, races.NAMES),
            KnownCallers(seats=dict(enumerate(races.NAMES))),
        )
        with patch.object(seat_calls, "evidence", noting):
            race, _ = race_in(Recording([sound.astype("float32")], 4), recogniser(), vocabulary, known)
        tallies.setdefault(kind, Counter()).update(races.verdict(race, list(called)))
    return trials, tallies
