"""A long evening, and resuming a long game: python -m benchmarks.evening [--hours 3] [--typed]

One process plays the games in turn, as fast as it can, with a family that says at random what it is asked for.
Their words are synthetic speech through the real recogniser, and Piper renders the narration; --typed leaves both
out. Times are CPU time, so a busy machine does not change them. The delay is the work done in the slice of the loop
that takes a command, from recognising it to rendering the first sentence of the answer.
"""

import argparse
import itertools
import os
import random
import tempfile
import time
from pathlib import Path

import numpy as np
import psutil

from tablevoice.app import catalogue, phrasebook, saves
from tablevoice.app.equipment import Equipment, load_recogniser, load_synthesiser
from tablevoice.app.game_night import GameNight
from tablevoice.app.settings import Engine, Settings
from tablevoice.app.table import Table
from tablevoice.devices.recording import Recording
from tablevoice.devices.source import SourceWrapper
from tablevoice.dialogue.history import History
from tablevoice.dialogue.output import Output
from tablevoice.dialogue.session import Session
from tablevoice.hearing.pipeline import HearingPipeline
from tablevoice.hearing.vad import FRAME
from tablevoice.language.dispatcher import Dispatcher
from tablevoice.language.lexicon import load_lexicon
from tablevoice.narration.cast import load_cast
from tablevoice.narration.cues import Speech
from tablevoice.narration.paced_playback import NarrationTrack, PacedPlayback
from tablevoice.rules.engine.steps import Elapsed, Move, choices
from tablevoice.sound import RATE, VOICE_RATE, resample
from tests.random_family import RandomFamily

PLAYERS = catalogue.Options(catalogue.parse_players("Maya,Leo,Sam"))
CHOICES = Settings(Engine(), script=Path())  # as with a script, each game ends without asking about the next
PARTS = 6
USUAL_MOVES = 200  # a long game of Jumanji


class Unseen:
    def __getattr__(self, _):
        return lambda *_, **__: None


class Aloud(SourceWrapper):
    """The family's words, said into a quiet room."""

    def __init__(self, family, synthesiser, recogniser):
        self._family, self._synthesiser, self._sounding = family, synthesiser, np.zeros(0, np.float32)
        super().__init__(HearingPipeline(Recording(self._room()), recogniser))

    def _room(self):
        noise = np.random.default_rng(0)
        while True:
            frame = noise.normal(0, 0.002, FRAME).astype(np.float32)
            frame[: len(self._sounding)] += self._sounding[:FRAME]
            self._sounding = self._sounding[FRAME:]
            yield frame

    def advance(self, ready):
        super().advance(ready)
        self._family.now = self.now
        self._family.think(ready and not len(self._sounding) and self.speech_since is None)

    def heard(self, vocabulary_at):
        yield from super().heard(vocabulary_at)
        if words := self._family.words(vocabulary_at):
            self._sounding = resample(0.6 * self._synthesiser.render(Speech(words)), VOICE_RATE, RATE)


class Watched(SourceWrapper):
    """Ends the evening, and notes the delay and the memory at each command."""

    def __init__(self, source, seconds):
        super().__init__(source)
        self.notes, self._seconds = [], seconds
        self._began, self._commanded = 0.0, False

    @property
    def ended(self):
        return self.now >= self._seconds

    def advance(self, ready):
        if self._commanded:
            self.notes.append((self.now, time.process_time() - self._began, psutil.Process().memory_info().rss))
        self._began, self._commanded = time.process_time(), False
        super().advance(ready)

    def heard(self, vocabulary_at):
        for heard in () if self.ended and not isinstance(self.source, Aloud) else super().heard(vocabulary_at):
            self._commanded |= bool(heard.intents or heard.calls)
            yield heard


def laid(seconds, *, typed):
    lexicon = load_lexicon()
    dispatcher = Dispatcher(phrasebook.templates(), lexicon.spellings)
    source, playback = RandomFamily(dispatcher.phrase, 0), PacedPlayback()
    if not typed:
        synthesiser = load_synthesiser(CHOICES, lexicon)
        source = Aloud(source, synthesiser, load_recogniser(CHOICES.engine, lexicon))
        playback = PacedPlayback(NarrationTrack(synthesiser, lambda _: None))
    output = Output(phrasebook.narrator(), playback, Unseen())
    session = Session(dispatcher, phrasebook.interpreter(dispatcher), output, load_cast().narrators)
    return Table(Equipment(Watched(source, seconds), playback), session)


def evening(hours, *, typed):
    table, played = laid(hours * 3600, typed=typed), 0
    source = table.equipment.source
    for played, game in enumerate(itertools.cycle(catalogue.GAMES), 1):
        GameNight(CHOICES, table, PLAYERS, played).begin(game)
        if source.ended:
            break
    print(f"{hours:g} hours, {played} games, {len(source.notes)} commands {'typed' if typed else 'heard'}")
    minutes = hours * 60 / PARTS
    for part, notes in itertools.groupby(source.notes, lambda note: min(PARTS - 1, note[0] // (minutes * 60))):
        _, delays, memory = zip(*notes, strict=True)
        middle, slow = np.percentile(delays, [50, 95]) * 1000
        print(
            f"to minute {(part + 1) * minutes:3.0f}: {max(memory) / 1e6:4.0f} MB at most; "
            f"delay {middle:.0f} ms (median), {slow:.0f} ms (95th percentile)"
        )


def seconds_to_resume(moves):
    """Of a game of Jumanji in which every rescue succeeds and nobody reaches the center."""
    opened, chance = saves.begin("jumanji", catalogue.set_up("jumanji", PLAYERS), 0), random.Random(0)
    history, run = History(opened.run, opened.journal), opened.run
    for number in range(moves):
        asked = [each for each in choices(run.wait.offers) if type(each).__name__ not in ("Failed", "AtCenter", "No")]
        history.play(Move(Elapsed() if run.wait.until_spoken or not asked else chance.choice(asked), number / 10))
    opened.journal.lock.release()
    times = []
    for _ in range(5):
        began = time.process_time()
        resumed = saves.reopen()
        times.append(time.process_time() - began)
        assert len(resumed.run.moves) == moves
        resumed.journal.lock.release()
    return min(times)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hours", type=float, default=3)
    parser.add_argument("--typed", action="store_true")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        os.environ["TABLEVOICE_HOME"] = home
        evening(arguments.hours, typed=arguments.typed)
        usual, long = seconds_to_resume(USUAL_MOVES), seconds_to_resume(10 * USUAL_MOVES)
        print(
            f"Resuming: {usual * 1000:.0f} ms after {USUAL_MOVES} moves, {long * 1000:.0f} ms after "
            f"{10 * USUAL_MOVES}: {long / usual:.1f} times as long"
        )
