"""Commands spoken over the narrator, with each stage of echo removal left out in turn.

Usage: python -m benchmarks.over_narrator [TRIALS]

The players are synthetic and the echo is simulated, so unlike benchmarks.live this needs no idle machine.
"""

import sys
from contextlib import nullcontext
from functools import cache
from itertools import cycle
from unittest.mock import patch

import numpy as np

from benchmarks.two_speakers import ROLLING, contest
from tablevoice.hearing import double_talk, echo_fit, utterances
from tablevoice.hearing.double_talk import BLOCK
from tablevoice.hearing.echo import EchoRemover
from tablevoice.hearing.pipeline import Block, HearingPipeline
from tablevoice.language.lexicon import load_lexicon
from tablevoice.narration.voices import PiperVoice
from tablevoice.sound import RATE, VOICE_RATE, resample, silence
from tests.speech import LEO, MAYA, NINA, SAM, table, whisper
from training import rooms

NARRATION = (
    "Four!",
    "Tackle works!",
    "Poliwag takes three hits.",
    "Misty, roll the die, and tell me the number.",
    "Five.",
)
COMMANDS = ("I got a five", "Three", "Roll for me", "Whose turn is it", "Six", "I rolled a two", "Pause")
DELAY = RATE // 8  # from the mixer to the microphone
PLAYER_LEVEL = 3  # about as loud at the microphone as the echo
SLIP, SLIP_EVERY = RATE // 50, round(5.3 * RATE)  # a busy laptop drops sound, which changes the delay
PATHS = {"fed straight back": (False, False), "in a room": (True, False), "in a room, slipping": (True, True)}
ABLATIONS = {
    "every stage": nullcontext,
    "no double-talk detector": lambda: patch.object(double_talk.DoubleTalkDetector, "near_end", lambda *_: None),
    "no echo fit": lambda: patch.object(echo_fit, "subtract_echo", lambda *_: None),
    "no check for residual echo": lambda: patch.object(utterances, "is_residual_echo", lambda *_: False),
}


@cache
def narration():
    piper, parts = PiperVoice(load_lexicon()), []
    for sentence in NARRATION:
        samples = rooms.trim(resample(piper.speak(sentence), VOICE_RATE, RATE), 40)
        parts += 0.9 * samples / np.abs(samples).max(), silence(0.25)
    return np.concatenate(parts)


@cache
def laptop():
    """The response of a small speaker, which has no bass, in a room."""
    ringing = rooms.reverberate(np.ones(1, np.float32), np.random.default_rng(1), 0.45, 6)
    return rooms.convolve(ringing, np.append(1, -0.1 * 0.9 ** np.arange(60)).astype(np.float32))


class Room:
    """The narrator stops while it is `held`, as it does in play. A player speaks at each of the `moments`."""

    channels, live = 1, False

    def __init__(self, voices, moments, path):
        self.held, self._read, self._told, self._remover = False, 0, 0, EchoRemover()
        (self._reverberant, self._slips), self._length = PATHS[path], round((moments[-1] + 3) * RATE)
        parts = [(at, seat % 3, PLAYER_LEVEL * x) for seat, (at, x) in enumerate(zip(moments, voices, strict=True))]
        self._room = table(*parts, snr_db=35, seconds=moments[-1] + 5)[:, 0]

    @property
    def ended(self):
        return self._read >= self._length

    def read(self):
        played = silence(BLOCK / RATE)
        if not (self.held or self.ended):
            played = narration().take(range(self._told, self._told + BLOCK), mode="wrap")
            self._told += BLOCK
            echo = np.convolve(0.55 * np.tanh(1.3 * played + 0.1) - 0.055, laptop()) if self._reverberant else played
            delay = DELAY + self._slips * SLIP * (self._read // SLIP_EVERY % 3)
            self._room[self._read + delay :][: len(echo)] += echo
        raw = np.resize(self._room[self._read :][:BLOCK], BLOCK).clip(-1, 1)
        self._read += BLOCK
        self._remover.played(played)
        return Block(raw[:, None], *self._remover.clean(raw))


def measure(trials, path):
    vocabulary, said = contest(*ROLLING).session.vocabulary_at(1e6), [COMMANDS[n % 7] for n in range(trials)]
    voices = [speaker.says(words) for speaker, words in zip(cycle((LEO, MAYA, SAM, NINA)), said)]
    moments = [4 + 4.13 * trial for trial in range(trials)]
    room = Room(voices, moments, path)
    hearing, heard, held = HearingPipeline(room, whisper()), [], []
    while not hearing.ended:
        hearing.advance(True)
        heard += (each for each in hearing.heard(lambda _: vocabulary) if each.sure and each.intents)
        room.held = hearing.speech_since is not None
        held += [hearing.now] * room.held
    meant = [[each for each in heard if -0.5 < each.onset - at < 1] for at in moments]
    right = sum(
        [x.intents for x in got] == [vocabulary.grammar.parse(words).intents]
        for got, words in zip(meant, said, strict=True)
    )
    noticed = [next((each - at for each in held if each >= at), 9) for at in moments]
    stumbles = sum(all(not 0 <= each - at < 2.5 for at in moments) for each in held) * BLOCK / RATE
    return (
        f"{right} of {trials} understood, {len(heard) - sum(map(len, meant))} self-triggered, noticed within "
        f"{1000 * np.percentile(noticed, 95):.0f} ms 95 times in 100, {stumbles:.1f} s of needless silence"
    )


if __name__ == "__main__":
    for name, ablation in ABLATIONS.items():
        for path in PATHS:
            with ablation():
                found = measure(int((sys.argv[1:] or [28])[0]), path)
            print(f"{name}, {path}: {found}", flush=True)
