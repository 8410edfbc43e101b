"""Synthesised players. Their voices go through the same hearing as a microphone's."""

from collections import deque
from collections.abc import Callable, Iterator

import numpy as np

from tablevoice.hearing.asr.recogniser import Recogniser
from tablevoice.hearing.heard import Heard, Vocabulary
from tablevoice.hearing.pipeline import Block, HearingPipeline
from tablevoice.hearing.vad import FRAME
from tablevoice.narration.cues import Speech
from tablevoice.narration.mixer import Mixer
from tablevoice.narration.synthesiser import Synthesiser
from tablevoice.rules.engine.records import Name, Record, Text, Texts
from tablevoice.sound import RATE, VOICE_RATE, resample

_TRIES = 4
_ROOM_NOISE = 0.002


class Turn(Record):
    player: Name
    after: float
    says: Text
    table_talk: bool = False


class DemoScript(Record):
    version: int = 1
    game: Name
    pitch: dict[Name, float]
    turns: tuple[Turn, ...]
    test_phrase: Text
    hearing_check: Texts


class _SimulatedRoom:
    live = ended = False
    channels = 1

    def __init__(self) -> None:
        self.sounding = np.zeros(0, np.float32)
        self._random = np.random.default_rng(0)

    def read(self) -> Block:
        frame = self._random.normal(0, _ROOM_NOISE, FRAME).astype(np.float32)
        frame[: len(self.sounding)] += self.sounding[:FRAME]
        self.sounding = self.sounding[FRAME:]
        return Block(frame[:, None], frame)


class SyntheticPlayers(HearingPipeline):
    """Like people, they wait for the narrator, and say a thing again if it was not understood."""

    def __init__(
        self, demo_script: DemoScript, synthesiser: Synthesiser, recogniser: Recogniser, speaker: Mixer | None
    ) -> None:
        self._room = _SimulatedRoom()
        super().__init__(self._room, recogniser)
        self._script, self._synthesiser, self._speaker = demo_script, synthesiser, speaker
        self._turns = deque(demo_script.turns)
        self._waited = 0.0
        self._tries = 0

    def advance(self, ready: bool) -> None:
        self._room.ended = not self._turns and not len(self._room.sounding)
        if self._turns and ready and not len(self._room.sounding) and self.speech_since is None:
            self._waited += FRAME / RATE
            if self._waited >= (1 if self._tries else self._turns[0].after):
                self._speak(self._turns[0])
        super().advance(ready)

    def _speak(self, turn: Turn) -> None:
        pitch = self._script.pitch[turn.player]
        # Said slowly and played quickly, the narrator's voice becomes a child's. Each try is slower still.
        samples = 0.6 * self._synthesiser.render(Speech(turn.says), 1 / (pitch + 0.1 * self._tries))
        self._room.sounding = resample(samples, VOICE_RATE * pitch, RATE)
        if self._speaker:
            self._speaker.overlay(resample(samples, VOICE_RATE * pitch, VOICE_RATE))
        self._waited, self._tries = 0, self._tries + 1
        if turn.table_talk or self._tries == _TRIES:
            self._next_turn()

    def _next_turn(self) -> None:
        self._turns.popleft()
        self._tries = 0

    def heard(self, vocabulary_at: Callable[[float], Vocabulary]) -> Iterator[Heard]:
        for heard in super().heard(vocabulary_at):
            if self._tries and heard.sure and (heard.intents or heard.calls):
                self._next_turn()
            yield heard
