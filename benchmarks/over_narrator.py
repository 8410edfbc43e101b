"""Commands spoken over the narrator, whose echo is as loud as the player: python -m benchmarks.over_narrator

The voices are synthetic and the echo is simulated, so unlike benchmarks.live this needs no idle machine.
"""

from itertools import cycle

import numpy as np

from benchmarks.two_speakers import ROLLING, contest
from tablevoice.hearing.double_talk import BLOCK
from tablevoice.hearing.echo import EchoRemover
from tablevoice.hearing.pipeline import Block, HearingPipeline
from tablevoice.sound import RATE
from tests.speech import LEO, MAYA, NINA, SAM, whisper

NARRATION = "Roll the die and tell me the number. Then move your pawn along the path and tell me where you land."
COMMANDS = ("I got a five", "Three", "Roll for me", "Whose turn is it", "Six", "I rolled a two", "Pause")
DELAY = RATE // 8  # from the mixer to the microphone
TRIALS = 21


class Room:
    """The narrator stops once it is `held`, as it does in play."""

    channels, live = 1, False

    def __init__(self, voice, at):
        self.held, self._read, self._remover = False, 0, EchoRemover()
        self._narration = 0.1 * NINA.says(NARRATION)
        self._room = np.random.default_rng(at).normal(0, 3e-4, at + len(voice) + RATE).astype(np.float32)
        self._room[at : at + len(voice)] += 0.1 * voice

    @property
    def ended(self):
        return self._read + DELAY + BLOCK > len(self._room)

    def read(self):
        played, raw = np.zeros(BLOCK, np.float32), np.zeros(BLOCK, np.float32)
        if not self.ended:
            if not self.held and self._read + BLOCK <= len(self._narration):
                played = self._narration[self._read :][:BLOCK]
            self._room[self._read + DELAY :][:BLOCK] += played
            raw = self._room[self._read :][:BLOCK]
            self._read += BLOCK
        self._remover.played(played)
        return Block(raw[:, None], *self._remover.clean(raw))


def main():
    vocabulary, understood = contest(*ROLLING).session.vocabulary_at(1e6), 0
    for trial, speaker, words in zip(range(TRIALS), cycle((LEO, MAYA, SAM)), cycle(COMMANDS)):
        room = Room(speaker.says(words), at := round((2 + 0.087 * trial) * RATE))
        hearing, heard, noticed = HearingPipeline(room, whisper()), [], None
        while not hearing.ended:
            hearing.advance(True)
            heard += hearing.heard(lambda _: vocabulary)
            room.held = hearing.speech_since is not None
            noticed = noticed or (hearing.now - at / RATE if room.held and hearing.now > at / RATE else None)
        right = [each.intents for each in heard if each.sure and each.intents] == [
            vocabulary.grammar.parse(words).intents
        ]
        understood += right
        print(right, repr(words), f"noticed in {noticed or 0:.2f} s", [each.text for each in heard], flush=True)
    print(understood, "of", TRIALS, "understood")


if __name__ == "__main__":
    main()
