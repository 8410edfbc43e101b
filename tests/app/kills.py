"""Kills the program over and over, and starts it again each time: `python -m tests.app.kills COUNT`.

Each life is a fork of this process, which has only loaded the data files. It runs the real command line, and
sends itself SIGKILL at a seeded line of the code that makes, saves and announces a move. What it had got to is
reported through a pipe, so the journal is never its own witness.
"""

import gc
import hashlib
import json
import math
import os
import random
import signal
import sys
import traceback
from collections import Counter
from functools import cache

from tablevoice import cli
from tablevoice.app import (
    catalogue,
    equipment,
    game_night,  # noqa: F401
    phrasebook,
    saves,
    table,
)
from tablevoice.dialogue.history import History
from tablevoice.files.journal import Journal
from tablevoice.hearing.heard import Heard
from tablevoice.language.dispatcher import Dispatcher
from tablevoice.language.grammar import Grammar, Intent
from tablevoice.rules.engine.answers import Answered
from tablevoice.rules.engine.steps import Command
from tablevoice.terminal.views import JsonView
from tests.random_family import RandomFamily

WATCHED = ("journal.py", "saves.py", "storage.py", "history.py", "activity.py", "output.py")
SILENCE_SECONDS = 70  # after resuming in a race; longer than its timer


def around(owner, name, before):
    original = getattr(owner, name)
    setattr(owner, name, lambda *arguments, **named: (before(*arguments), original(*arguments, **named))[1])


class Wordless(RandomFamily):
    """Gives its commands ready understood. Building grammars would take most of the test's time."""

    def heard(self, vocabulary_at):
        match self.command(vocabulary_at):
            case Answered(text):
                yield Heard(self.now, self.now, text)
            case Command() as command:
                slots = tuple((slot, value) for slot, value in vars(command).items() if value is not None)
                yield Heard(self.now, self.now, "", (Intent(type(command).__name__, slots),))


class Life:
    def __init__(self, pipe, moves, lines):
        self.pipe, self.moves, self.lines = pipe, moves, lines
        self.opened = self.family = self.first_status = None

    def report(self, kind, value):
        os.write(self.pipe, json.dumps([kind, value]).encode() + b"\n")

    def state(self):
        run = self.opened.run
        return hashlib.sha256(
            repr((run.moves, run.wait.prompt, run.wait.timer, run.game.standing())).encode()
        ).hexdigest()

    def arm(self):
        def line(frame, event, _):
            self.lines -= event == "line"
            if self.lines <= 0:
                os.kill(os.getpid(), signal.SIGKILL)
            return line

        sys.settrace(lambda frame, *_: line if frame.f_code.co_filename.endswith(WATCHED) else None)

    def on_move(self, *_):
        self.moves -= 1
        if self.moves == 0:
            self.arm()

    def on_event(self, _, event, at):
        self.report("announced", self.state())

    def on_status(self, _, status):
        self.family.ended = bool(self.opened.run.result)
        if self.racing and self.family.now < SILENCE_SECONDS:
            self.first_status = self.first_status or status
            if self.family.now in (1, SILENCE_SECONDS - 1):
                self.report("paused", status.paused and status.seconds_left == self.first_status.seconds_left)

    def live(self, arguments, seed):
        def noting(open_game):
            def opened(*given, **named):
                self.opened = open_game(*given, **named)
                timer = self.opened.run.wait.timer
                self.racing = open_game is reopen and bool(timer and timer.audible) and not self.opened.run.result
                self.report("opened", self.state())
                return self.opened

            return opened

        def family(_):
            racing = self.opened and self.racing
            self.family = Wordless(None, seed, silent_until=SILENCE_SECONDS if racing else 0)
            return self.family

        reopen = saves.reopen
        saves.begin, saves.reopen, equipment.Piped = noting(saves.begin), noting(reopen), family
        for name in ("moved", "undone"):
            around(Journal, name, lambda *_: self.report("reached", self.state()))
        around(Journal, "finish", lambda *_: self.report("finishing", True))
        around(History, "play", self.on_move)
        around(History, "undo", self.on_move)
        around(JsonView, "event", self.on_event)
        around(JsonView, "status", self.on_status)
        if not self.moves:
            self.arm()
        sys.argv = ["tablevoice", *arguments, "--type", "--json"]
        cli.main()


def one_life(arguments, chance):
    """Whether it was killed, and what it reported."""
    moves, lines, seed = chance.choice([0, *range(1, 12)]), chance.randint(1, 90), chance.random()
    reading, writing = os.pipe()
    if not (child := os.fork()):
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        try:
            Life(writing, moves, lines if moves else lines * 3).live(arguments, seed)
        except SystemExit as leaving:
            os._exit(leaving.code or 0)
        except BaseException:
            traceback.print_exc()
        os._exit(1)
    os.close(writing)
    with os.fdopen(reading) as pipe:
        reports = [json.loads(line) for line in pipe]
    code = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    assert code in (0, -signal.SIGKILL), f"{arguments} ended with {code}"
    return bool(code), reports


def kill_often(game, count):
    chance, tally = random.Random(game), Counter()
    may_resume_at, announced, finishing = [], False, False
    while tally["kills"] < count:
        if resuming := bool(saves.waiting(game)):
            arguments = ["resume"]
        else:
            assert finishing or not announced, f"a game of {game} was lost"
            may_resume_at, announced, finishing = [], False, False
            dice = chance.choice(["table", "virtual"])
            arguments = ["play", game, "--players", "Maya,Leo", "--dice", dice, "--seed", str(chance.randrange(99))]
        killed, reports = one_life(arguments, chance)
        tally["kills"] += killed
        for kind, value in reports:
            if kind == "opened":
                assert not resuming or value in may_resume_at, f"{game} lost its place at kill {tally['kills']}"
                tally["resumed"] += resuming
                may_resume_at = [value]
            elif kind == "announced":
                may_resume_at, announced = [value], True
            elif kind == "reached":  # a move that was made, but perhaps not yet saved or announced
                may_resume_at.append(value)
            elif kind == "paused":
                assert value, f"{game} resumed with its timer running"
                tally["paused"] += 1
            else:
                finishing = True
                tally["finished"] += 1
    return tally


def main(count):
    for module, name in (
        (phrasebook, "templates"),
        (phrasebook, "narrator"),
        (table, "load_lexicon"),
        (table, "Lessons"),
    ):
        setattr(module, name, cache(getattr(module, name)))
        getattr(module, name)()
    Dispatcher._grammar = lambda *_: Grammar()
    for game in catalogue.built_in():
        catalogue.set_up(game, catalogue.Options(catalogue.parse_players("Maya,Leo")))
    gc.disable()
    print(
        json.dumps(
            {game: kill_often(game, math.ceil(count / len(catalogue.built_in()))) for game in catalogue.built_in()}
        )
    )


if __name__ == "__main__":
    main(int(sys.argv[1]))
