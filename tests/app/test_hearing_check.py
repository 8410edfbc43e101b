"""`doctor --hearing`, with synthetic players in a simulated room, through the real models."""

import numpy as np
import pytest

from tablevoice.app import phrasebook
from tablevoice.app.demo import demo_script
from tablevoice.app.equipment import Equipment
from tablevoice.app.hearing_check import HearingAdvice, HearingCheck, HearingScore, SayAfterMe, Take, advice_for
from tablevoice.dialogue.output import Output, View
from tablevoice.hearing.pipeline import Block, HearingPipeline
from tablevoice.hearing.vad import FRAME
from tablevoice.narration.paced_playback import PacedPlayback
from tests.conftest import need
from tests.speech import LEO, table, whisper


class Room(View):
    """A player who says back what is asked for, once the narrator has finished."""

    live, ended, channels = False, False, 1

    def __init__(self, level, noise):
        self.playback, self.events = PacedPlayback(), []
        self._level, self._noise, self._random = level, noise, np.random.default_rng(0)
        self._sounding = np.zeros(0, np.float32)

    def event(self, event, at):
        self.events.append(event)
        if isinstance(event, SayAfterMe):
            self._sounding = self._level * table((0.5, 0, LEO.says(event.words)), snr_db=80)[:, 0]

    def read(self):
        frame = self._random.normal(0, self._noise, FRAME).astype(np.float32)
        if not self.playback.busy:
            frame[: len(self._sounding)] += self._sounding[:FRAME]
            self._sounding = self._sounding[FRAME:]
        return Block(frame[:, None].clip(-1, 1), frame.clip(-1, 1))


def checked(level=1, noise=3e-4, phrases=4):
    need("flite")
    room = Room(level, noise)
    hearing, output = HearingPipeline(room, whisper()), Output(phrasebook.narrator(), room.playback, room)
    check = HearingCheck(
        Equipment(hearing, room.playback), hearing.audio, output, demo_script().hearing_check[:phrases]
    )
    well = check.run(["Leo"])
    score = next(each for each in room.events if isinstance(each, HearingScore))
    return well, score, [each.advice for each in room.events if isinstance(each, HearingAdvice)]


def test_a_player_who_is_heard_well_is_told_so_and_nothing_is_stored(home):
    assert checked(phrases=12) == (True, HearingScore("Leo", 12, 12), ["none"])
    assert not list(home.rglob("*"))


def test_silence_ends_the_check_early():
    assert checked(level=0, phrases=12) == (False, HearingScore("Leo", 0, 3), ["unmute"])


@pytest.mark.parametrize(("level", "noise", "advice"), [(1, 0.006, "closer"), (40, 3e-4, "clipping")])
def test_it_says_what_would_help(level, noise, advice):
    assert checked(level, noise)[2] == [advice]


@pytest.mark.parametrize(
    ("take", "advice"), [(Take(True, 30, -12, 0), "volume"), (Take(False, 30, 0, 0), "microphone")]
)
def test_a_loud_narrator_and_a_poor_microphone_are_told_from_the_rest(take, advice):
    assert list(advice_for([take] * 12, 12)) == [advice]
