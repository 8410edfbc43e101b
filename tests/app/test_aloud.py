"""A whole evening by ear: synthetic voices in a simulated room, through the real recogniser."""

import numpy as np

from tablevoice.hearing.callers.known import KnownCallers
from tablevoice.hearing.pipeline import Block, HearingPipeline
from tablevoice.hearing.vad import FRAME
from tablevoice.rules.engine.steps import choices
from tablevoice.sound import RATE
from tests.conftest import need
from tests.night import Night
from tests.speech import LEO, NINA, table, whisper

_THINKING_SECONDS = 1.2
_MOST_UTTERANCES = 30


class Room:
    live = ended = False
    channels = 1

    def __init__(self):
        self.sounding = np.zeros((0, 1), np.float32)
        self._random = np.random.default_rng(0)

    def read(self):
        frame = self._random.normal(0, 0.001, (FRAME, 1)).astype(np.float32)
        frame[: len(self.sounding)] += self.sounding[:FRAME]
        self.sounding = self.sounding[FRAME:]
        return Block(frame, frame[:, 0])


class Talkers(HearingPipeline):
    """They answer whatever they are asked, and say it again if nothing happens."""

    def __init__(self, night):
        self.room, self.night, self.waited, self.said = Room(), night, 0, []
        super().__init__(self.room, whisper())

    def advance(self, ready):
        quiet = ready and not len(self.room.sounding) and self.speech_since is None
        self.waited = self.waited + FRAME / RATE if quiet else 0
        if self.waited > _THINKING_SECONDS and (words := self.answer()):
            speaker = LEO if len(getattr(self.night.game, "players", ())) == 1 else NINA
            # Flite would rhyme Nina with China.
            self.room.sounding = table(
                (0.1, 0, speaker.says(words.replace("Nina", "Neena"))), seed=len(self.said), snr_db=25
            )
            self.said.append(words)
            assert len(self.said) < _MOST_UTTERANCES, (self.said, self.night.answers)
        super().advance(ready)

    def answer(self):
        night = self.night
        if night.playing:
            return None if night.all("Ruling") else "Jumanji!" if night.claimed else "I reached the center"
        name = ("Nina", "Leo", None)[len(night.game.players)]
        asked_name = night.all("IsThatYourName")[-1].name if night.all("IsThatYourName") else None
        known = {
            "WhichGame": "Let's play Jumanji",
            "HowManyPlayers": "two players",
            "WhatName": f"My name is {name}",
            "SayNameAgain": f"My name is {name}",
            "IsThatYourName": "yes" if asked_name == name else "no",
            "WhatNext": "Goodbye",
        }
        return known.get(night.asking) or night.phrase(next(choices(night.expected.offers)))


class HeardNight(Night):
    claimed = False

    def heard(self, heard, understood):
        super().heard(heard, understood)
        self.claimed = self.claimed or (heard.sure and any(each.name == "AtCenter" for each in heard.intents))


def test_a_game_is_set_up_from_no_arguments_and_finished_aloud():
    need("flite")
    night = HeardNight(source=Talkers, callers=KnownCallers())
    players = night.table.memory.family.table
    assert players == ("Nina", "Leo")
    assert [each.winner for each in night.results] == ["Nina"]
    assert night.spoken[-1] == "Goodbye!"
