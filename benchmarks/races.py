"""Who called first, by set-up and by the gap between two calls: python -m benchmarks.races [SCENES [SEED [ROOM...]]]

A quiet, high voice is just ahead of a loud, low one in half of the scenes, and just behind it in the rest.
Each also calls alone, since a referee that always asks is never wrong.
The voices are synthetic and the room is simulated. Thresholds are chosen on other seeds than 0.
"""

import sys
from collections import Counter

import numpy as np

from tablevoice.cli.measuring import call_vocabulary, enrolled, race_in
from tablevoice.devices.recording import Recording
from tablevoice.hearing.callers.known import KnownCallers
from tablevoice.language.lexicon import load_lexicon
from tablevoice.narration.voices import PiperVoice
from tablevoice.sound import RATE, VOICE_RATE, resample
from tests import speech
from training import rooms

ALONE = None
GAPS = (0.01, 0.05, 0.1, 0.15, 0.3, 0.6, 1.5, 2.5)
PLAYERS = ("Maya", "Leo", "Sam", "Nina")
CHILD_LEVEL, ADULT_LEVEL = 0.6, 1.5  # 8 dB apart
SETUPS = {"names": ("Ubongo, {}!", None), "voices": ("Ubongo!", None), "seats": ("Ubongo!", 4)}
ROOMS = {"calm": {"snr_db": 20}, "lively": {"snr_db": 15, "echo_db": 7}}
VERDICTS = "right", "asks", "wrong", "unheard"


class Voices:
    """Two children and two adults. No two of anyone's calls are quite the same."""

    def __init__(self, random):
        self._random = random
        self._piper = PiperVoice(load_lexicon())
        self._flite = {"Maya": ("slt", 1.35), "Leo": ("rms", 1.0), "Nina": ("awb", 1.5)}

    def says(self, player, words):
        stretch, wobble = self._random.uniform(1, 1.4), self._random.uniform(0.97, 1.03)
        if player in self._flite:
            voice, pitch = self._flite[player]
            words = words.replace("Nina", "Neena")  # Flite would rhyme it with China
            return speech.Speaker(voice, pitch * wobble).says(words, stretch)
        samples = rooms.trim(resample(self._piper.speak(words, 1.2 / stretch), VOICE_RATE * wobble, RATE), 35)
        return samples / rooms.speech_level(samples)


def scene(setup, room, gap, child_first, voices, random):
    """The callers in order, and the sound."""
    words, seats = SETUPS[setup]
    pair = [(str(random.choice(["Maya", "Nina"])), CHILD_LEVEL), (str(random.choice(["Leo", "Sam"])), ADULT_LEVEL)]
    pair = pair[:: 1 if child_first else -1][: 1 if gap is ALONE else 2]
    parts = [
        (0.7 + index * (gap or 0), PLAYERS.index(player), level * voices.says(player, words.format(player)))
        for index, (player, level) in enumerate(pair)
    ]
    gains = list(random.uniform(0.7, 1.4, seats)) if seats else None
    audio = speech.table(*parts, seed=random.integers(10**6), seats=seats, gains=gains, **ROOMS[room])
    return [player for player, _ in pair], audio


def known_callers(setup, room, voices, vocabulary, random):
    if setup == "seats":
        return lambda: KnownCallers(seats=dict(enumerate(PLAYERS)))
    if setup == "names":
        return KnownCallers

    def alone(player):
        part = 0.6, PLAYERS.index(player), voices.says(player, "Ubongo!")
        return Recording([speech.table(part, seed=random.integers(999), **ROOMS[room])])

    prints = {each: enrolled([alone(each) for _ in range(3)], each, speech.whisper(), vocabulary) for each in PLAYERS}
    return lambda: KnownCallers({"ubongo": prints})


def judged(callers, race, more):
    """The verdict on the first caller, and whether as many were noticed as had called."""
    verdict = "asks" if not race.settled else "right" if race.settled[0] == callers[0] else "wrong"
    noticed = len(race.calls) + more
    return verdict if race.calls else "unheard", "missed" * (noticed < len(callers)), "extra" * (noticed > len(callers))


def main(scenes, seed, room):
    random = np.random.default_rng(seed)
    voices, vocabulary = Voices(random), call_vocabulary("ubongo", PLAYERS, load_lexicon())
    print(f"A {room} room. First caller right / asks the table / sure but wrong / not heard, of {scenes}")
    print("| set-up |", " | ".join(f"{gap * 1000:.0f} ms" for gap in GAPS), "| sure but wrong | alone |")
    for setup in SETUPS:
        known, row = known_callers(setup, room, voices, vocabulary, random), {}
        for gap in (*GAPS, ALONE):
            row[gap] = Counter()
            for number in range(scenes):
                callers, audio = scene(setup, room, gap, number % 2, voices, random)
                found = race_in(Recording([audio], audio.shape[1]), speech.whisper(), vocabulary, known())
                row[gap].update(judged(callers, *found))
        *cells, alone = ("/".join(str(tally[each]) for each in VERDICTS) for tally in row.values())
        races = sum((row[gap] for gap in GAPS), Counter())
        print(f"| {setup} |", " | ".join(cells), f"| {races['wrong'] / scenes / len(GAPS):.1%} | {alone} |")
        print(
            f"  A caller was missed in {races['missed']} races, and imagined beside {row[ALONE]['extra']} lone calls."
        )
        sys.stdout.flush()


if __name__ == "__main__":
    for each in sys.argv[3:] or ROOMS:
        main(int((sys.argv[1:] or [20])[0]), int((sys.argv[2:] or [0])[0]), each)
