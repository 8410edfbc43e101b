"""The scramble by ear: synthetic voices in a simulated room, through Silero and Whisper."""

import numpy as np
import pytest

from tablevoice.cli.measuring import listen_through
from tablevoice.devices.recording import Recording
from tablevoice.hearing.double_talk import BLOCK
from tablevoice.hearing.echo import EchoRemover
from tablevoice.hearing.pipeline import Block
from tablevoice.sound import RATE
from tests.conftest import need
from tests.games.jumanji.tables import table_of
from tests.speech import LEO, MAYA, NINA, SAM, table, whisper


@pytest.fixture
def scramble():
    need("flite")
    sitting = table_of(dice="virtual")
    sitting.say("blank")
    return sitting


def hears(sitting, frames):
    heard = listen_through(frames, whisper(), sitting.session.vocabulary_at(sitting.now))
    return [(each.onset, intent.name, each.text) for each in heard if each.sure for intent in each.intents]


def shouts(heard):
    return [onset for onset, _, text in heard if text == "(a shout)"]


def test_children_who_shout_over_each_other_keep_the_dice_rolling_for_all_eight_seconds(scramble):
    voices = enumerate((MAYA, SAM, NINA))
    parts = [(0.5 + seat / 3 + second, seat, who.says("Roll!")) for seat, who in voices for second in range(8)]
    onsets = shouts(hears(scramble, Recording([table(*parts)])))
    assert len(onsets) >= 9 and onsets[-1] > 7.5


def test_one_shout_is_one_roll_and_the_rooms_clatter_is_none(scramble):
    heard = hears(scramble, Recording([table((2, 0, MAYA.says("Roll!")), seconds=6)]))
    assert shouts(heard) == [pytest.approx(2, abs=0.2)]


def test_a_command_is_still_understood_between_shouts(scramble):
    audio = table((0.5, 0, NINA.says("Roll!")), (1.6, 1, LEO.says("Pause the game!")))
    assert "Pause" in [intent for _, intent, _ in hears(scramble, Recording([audio]))]


def test_talk_in_a_pause_rolls_nothing(scramble):
    scramble.say("pause")
    assert not hears(scramble, Recording([table((0.5, 0, LEO.says("Who wants some popcorn?")))]))


class Echoing:
    """A microphone that hears the narrator as loudly as it hears one shout."""

    channels, live = 1, False

    def __init__(self, shout_at):
        narration = 0.1 * LEO.says(
            "Maya, shout roll until you get the saber. Ready, set, go! Rope and raft. Door, axe."
        )
        played = np.pad(narration, (0, RATE + -len(narration) % BLOCK + -RATE % BLOCK))
        raw = np.roll(played, RATE // 10) + np.random.default_rng(0).normal(0, 3e-4, len(played)).astype(np.float32)
        shout = 0.1 * NINA.says("Roll!")
        raw[shout_at * RATE :][: len(shout)] += shout
        self._blocks = list(zip(raw.reshape(-1, BLOCK), played.reshape(-1, BLOCK), strict=True))[::-1]
        self._remover = EchoRemover()

    @property
    def ended(self):
        return not self._blocks

    def read(self):
        raw, played = self._blocks.pop() if self._blocks else np.zeros((2, BLOCK), np.float32)
        self._remover.played(played)
        return Block(raw[:, None], self._remover.clean(raw)[0], played)


def test_the_narrators_own_voice_rolls_nothing(scramble):
    assert shouts(hears(scramble, Echoing(shout_at=3))) == [pytest.approx(3, abs=0.3)]
