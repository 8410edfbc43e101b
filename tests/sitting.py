"""A game played by typed words, through the real templates, dialogue session and narrator."""

from dataclasses import replace
from functools import cache

from tablevoice.app import catalogue, phrasebook
from tablevoice.dialogue.activity import Activity
from tablevoice.dialogue.history import History
from tablevoice.dialogue.output import Output
from tablevoice.dialogue.session import Session, Tick
from tablevoice.files.journal import Journal
from tablevoice.hearing.heard import as_typed
from tablevoice.language.dispatcher import Dispatcher
from tablevoice.language.lexicon import load_lexicon
from tablevoice.narration.paced_playback import PacedPlayback
from tablevoice.rules.engine.run import Run


@cache
def dispatcher():
    return Dispatcher(phrasebook.templates(), load_lexicon().spellings)


@cache
def interpreter():
    return phrasebook.interpreter(dispatcher())


def setup_of(game, players, dice="table", rolled_for=(), extra_time=None, **flags):
    return catalogue.set_up(
        game, catalogue.Options(catalogue.parse_players(players), dice, flags, rolled_for, extra_time or {})
    )


class Sitting:
    def __init__(self, game, players="", *, seed=1, draws=None, setup=None, new_game=None, **options):
        """`draws` gives the first outcomes of some streams of chance."""
        self.events, self.spoken, self.chimes, self.now = [], [], [], 0.0
        self.journal = Journal(seed)
        rigged = draws or {}

        def draw(stream, index, options):
            given = rigged.get(stream, ())
            return given[index] if index < len(given) else self.journal.draw(stream, index, options)

        if not new_game:
            setup = setup or setup_of(game, players, **options)
        self.run = Run(new_game or (lambda: catalogue.GAMES[game].rules(setup)), draw)
        self.playback = PacedPlayback()
        self.playback.chime = lambda sound: self.chimes.append((self.now, sound))
        self.output = Output(phrasebook.narrator(), self.playback, self)
        self.session = Session(dispatcher(), interpreter(), self.output)
        self.session.handle(Activity(History(self.run, self.journal), self.output, dispatcher().phrase))
        self.settle()

    def event(self, event, at):
        self.events.append(event)

    def prompted(self, state):
        self.expected = state.expected

    def said(self, text, at):
        self.spoken.append((at, text))

    def heard(self, heard, understood):
        self.understood = understood

    @property
    def game(self):
        return self.run.game

    @property
    def asking(self):
        return type(self.run.wait.prompt).__name__

    def all(self, name):
        return [event for event in self.events if type(event).__name__ == name]

    def last(self, name):
        return self.all(name)[-1]

    def wait(self, seconds, speech_since=None):
        """Returns what was said meanwhile."""
        before = len(self.spoken)
        for _ in range(round(seconds / 0.05)):
            self.now = round(self.now + 0.05, 6)
            self.output.advance(self.now)
            self.session.handle(Tick(speech_since))
        return " ".join(text for _, text in self.spoken[before:])

    def settle(self):
        before = len(self.spoken)
        self.wait(0.05)
        while not self.session.ready and not self.session.over:
            self.wait(0.05)
        return " ".join(text for _, text in self.spoken[before:])

    def blurt(self, words, *, ago=0.0, sure=True):
        onset = self.now - ago
        typed = as_typed(words, onset, self.session.vocabulary_at(onset))
        self.session.handle(replace(typed, sure=sure))

    def say(self, *lines, **how):
        """Says each line once the narrator has finished. Returns the answer to the last."""
        for line in lines:
            self.blurt(line, **how)
            answer = self.settle()
        return answer

    def finish(self):
        self.wait(15)
        return self.run.result
