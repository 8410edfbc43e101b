"""Who called first, by set-up and by the gap between two calls: python -m benchmarks.races [SCENES]

A quiet, high voice is just ahead of a loud, low one in half of the scenes, and just behind it in the rest.
The voices are synthetic and the room is simulated.
"""

import sys
from collections import Counter

import numpy as np

from tablevoice import library
from tablevoice.cli.measuring import call_listening, enrolled, race_in
from tablevoice.devices.recording import Recording
from tablevoice.hearing.callers.witness import Witness
from tablevoice.narration.voices import PiperVoice
from tablevoice.sound import RATE, VOICE_RATE, resample
from tests import speech
from training import rooms

GAPS = (0.01, 0.05, 0.1, 0.15, 0.3, 0.6, 1.5)
PLAYERS = ("Maya", "Leo", "Sam", "Nina")
CHILD_LEVEL, ADULT_LEVEL = 0.6, 1.5  # 8 dB apart


class Voices:
    """Two children and two adults. No two of anyone's calls are quite the same."""

    def __init__(self, random):
        self._random = random
        self._piper = PiperVoice(library.lexicon())
        self._flite = {"Maya": ("slt", 1.35), "Leo": ("rms", 1.0), "Nina": ("awb", 1.5)}

    def says(self, player, words):
        stretch, wobble = self._random.uniform(1, 1.4), self._random.uniform(0.97, 1.03)
        if player in self._flite:
            voice, pitch = self._flite[player]
            return speech.Speaker(voice, pitch * wobble).says(words, stretch)
        samples = rooms.trim(resample(self._piper.speak(words, 1.2 / stretch), VOICE_RATE * wobble, RATE), 35)
        return samples / rooms.speech_level(samples)


def main(scenes):
    random = np.random.default_rng(0)
    voices, listening = Voices(random), call_listening("ubongo", PLAYERS, library.lexicon())

    def alone(player):
        return Recording(
            [speech.table((0.6, PLAYERS.index(player), voices.says(player, "Ubongo!")), seed=random.integers(999))]
        )

    takes = {
        player: enrolled([alone(player) for _ in range(3)], player, speech.whisper(), listening) for player in PLAYERS
    }
    setups = {
        "names": ("Ubongo, {}!", None, Witness),
        "voices": ("Ubongo!", None, lambda: Witness({"ubongo": takes})),
        "seats": ("Ubongo!", 4, lambda: Witness(seats=dict(enumerate(PLAYERS)))),
    }
    print("First caller right / asks the table / sure but wrong / not heard, of", scenes)
    print("| set-up |", " | ".join(f"{gap * 1000:.0f} ms" for gap in GAPS), "| sure but wrong |")
    for name, (words, seats, witness) in setups.items():
        row = []
        for gap in GAPS:
            row.append(tally := Counter())
            for scene in range(scenes):
                pair = [(random.choice(["Maya", "Nina"]), CHILD_LEVEL), (random.choice(["Leo", "Sam"]), ADULT_LEVEL)]
                pair = pair[:: 1 if scene % 2 else -1]
                parts = [
                    (0.7 + index * gap, PLAYERS.index(player), level * voices.says(player, words.format(player)))
                    for index, (player, level) in enumerate(pair)
                ]
                gains = list(random.uniform(0.7, 1.4, seats)) if seats else None
                audio = speech.table(*parts, seed=random.integers(10**6), seats=seats, gains=gains)
                race, _ = race_in(Recording([audio], seats or 1), speech.whisper(), listening, witness())
                verdict = "asks" if not race.settled else "right" if race.settled[0] == pair[0][0] else "wrong"
                tally[verdict if race.calls else "unheard"] += 1
        cells = ("/".join(str(tally[each]) for each in ("right", "asks", "wrong", "unheard")) for tally in row)
        print(
            f"| {name} |",
            " | ".join(cells),
            f"| {sum(each['wrong'] for each in row) / scenes / len(GAPS):.1%} |",
            flush=True,
        )


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 20)
