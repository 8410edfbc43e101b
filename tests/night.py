"""A whole evening in this process, from the first question on, with a family that answers when it is asked."""

import random
from collections import deque

from tablevoice.app import catalogue, phrasebook
from tablevoice.app.equipment import Equipment
from tablevoice.app.game_night import GameNight
from tablevoice.app.saves import reopen
from tablevoice.app.settings import Engine, Settings
from tablevoice.app.table import Table
from tablevoice.devices.typed import Script
from tablevoice.dialogue.output import Output
from tablevoice.dialogue.session import Session
from tablevoice.narration.cast import load_cast
from tablevoice.narration.paced_playback import PacedPlayback
from tablevoice.rules.engine.answers import Answered
from tablevoice.rules.engine.referee import Called
from tablevoice.rules.engine.steps import Result, choices
from tablevoice.rules.engine.table_game import TableGame
from tests.sitting import dispatcher, interpreter

NEW_TABLE = ("two", "Maya", "yes", "Leo", "yes", "nobody")
_LONGEST_SECONDS = 3 * 3600


def until_playing(night):
    """Gives the first answer to each of the game's own questions."""
    return None if night.playing else night.phrase(next(choices(night.expected.offers)))


def to_the_end(night):
    """Plays on by saying only what is asked for."""
    if night.results_seen < len(night.results):
        night.results_seen += 1
        return None
    if not night.playing:
        return until_playing(night)
    asked = list(choices(night.expected.offers))
    command = night.chance.choice(asked) if asked else None
    if isinstance(command, Called):
        return f"{command.word} {night.chance.choice(night.game.company.present)}"
    return "a long rope" if isinstance(command, Answered) else night.phrase(command) if command else ""


class Family(Script):
    """Each turn is words, seconds of silence, or a function that gives words until it gives None."""

    def __init__(self, night, turns):
        super().__init__()
        self.night, self.turns, self.silent_until = night, deque(turns), 0

    @property
    def ended(self):
        return not self.turns and not self._lines and self.now >= self.silent_until

    def advance(self, ready):
        self.now = round(self.now + 0.25, 6)
        assert self.now < _LONGEST_SECONDS, self.night.spoken[-10:]
        if not ready or self._lines or not self.turns or self.now < self.silent_until:
            return
        words = self.turns[0](self.night) if callable(self.turns[0]) else self.turns.popleft()
        if words is None:
            self.turns.popleft()
        elif not isinstance(words, str):
            self.silent_until = self.now + words
        elif words:
            self._lines.append((self.now + 0.5, words))


class Night:
    def __init__(
        self, *turns, game=None, players=None, resume=False, source=None, flags=None, dice="table", seed=1, **equipment
    ):
        self.events, self.spoken, self.answers = [], [], []
        self.chance, self.phrase, self.results_seen = random.Random(0), dispatcher().phrase, 0
        self.source, self.playback = source(self) if source else Family(self, turns), PacedPlayback()
        output = Output(phrasebook.narrator(), self.playback, self)
        got = Equipment(self.source, self.playback, **equipment)
        self.table = Table(got, Session(dispatcher(), interpreter(), output, load_cast().narrators))
        self.table.recall_family()
        catalogue.read_shelves()
        options = catalogue.Options(catalogue.parse_players(players) if players else {}, dice, flags or {})
        night = GameNight(Settings(Engine()), self.table, options, seed)
        if resume == "tools":
            night.resume_tools()
        elif resume:
            night.resume(reopen())
        else:
            night.begin(game)

    def event(self, event, at):
        self.events.append(event)

    def prompted(self, state):
        self.expected, self.game, self.asking = state.expected, state.game, type(state.wait.prompt).__name__

    def said(self, text, at):
        self.spoken.append(text)

    def heard(self, heard, understood):
        self.heard_at = heard.onset
        self.answers.append((heard.text, understood, len(self.spoken)))

    def status(self, status):
        self.last_status = status

    @property
    def playing(self):
        return isinstance(self.game, TableGame)

    @property
    def results(self):
        return [each for each in self.events if isinstance(each, Result)]

    @property
    def text(self):
        return " ".join(self.spoken)

    def reply_to(self, words):
        """All that was said between the last time that these words were heard and the next words."""
        index = max(at for at, each in enumerate(self.answers) if each[0] == words)
        ends = [each[2] for each in self.answers[index + 1 :]] or [None]
        return " ".join(self.spoken[self.answers[index][2] : ends[0]])

    def all(self, name):
        return [event for event in self.events if type(event).__name__ == name]
