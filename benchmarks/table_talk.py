"""Wrong moves an hour, with recordings of talk played into each kind of waiting state of each game.

The states are found by playing each game at random. With --minutes, each gets its own stretch of the talk.
Usage: python -m benchmarks.table_talk RECORDING...
"""

import argparse
import math
import random
import time
from collections import Counter
from dataclasses import replace
from pathlib import Path

import numpy as np

from tablevoice.app import phrasebook
from tablevoice.cli.measuring import listen_through
from tablevoice.devices.recording import Recording
from tablevoice.dialogue.commands import ALWAYS, Redo, Undo
from tablevoice.dialogue.expectations import Expectations
from tablevoice.dialogue.history import History
from tablevoice.files.journal import Journal
from tablevoice.files.recordings import read_whole
from tablevoice.games import GAMES
from tablevoice.language.dispatcher import Expected
from tablevoice.rules.engine.referee import Called
from tablevoice.rules.engine.run import Run
from tablevoice.sound import RATE
from tests.games.test_random_play import NAMES, VARIANTS, any_move
from tests.sitting import dispatcher, setup_of
from tests.speech import whisper

SEEDS, MOST_MOVES = 2, 400
REACTIONS = ("moves", "questions", "remarks")


def waiting_states():
    """The first wait with each kind of prompt, in each game, with each of the game's options."""
    found, narrator = {}, phrasebook.narrator()
    for game, entry in GAMES.items():
        players = NAMES[: min(3, entry.seats[-1])]
        for options in VARIANTS[game].options(game, players):
            setup = setup_of(game, ",".join(players), **options)
            for seed in range(SEEDS):
                journal = Journal(seed)
                run = Run(lambda entry=entry, setup=setup: entry.rules(setup), journal.draw)
                history = History(run, journal)
                chance, now = random.Random(seed), 0
                for _ in range(MOST_MOVES):
                    if run.result:
                        break
                    found.setdefault(type(run.wait.prompt).__name__, (game, run.wait))
                    if move := any_move(game, run, now, chance, narrator):
                        now = max(now, move.at) + 1
                        history.play(move)
    return {f"{game}: {prompt}": wait for prompt, (game, wait) in found.items()}


def reactions(wait, samples):
    """What the talk would have caused. Where any words are an answer, only commands are counted."""
    expected, expectations = Expected((*wait.offers, *ALWAYS), wait.following), Expectations(dispatcher())
    expectations.add(-math.inf, expected, None)
    vocabulary = replace(expectations.vocabulary_at(0), free=False)
    for heard in listen_through(Recording([samples]), whisper(), vocabulary):
        commands = [Called(vocabulary.word)] if heard.calls else map(expected.command, heard.intents[:1])
        for command in commands:
            offered = wait.offer_for(command)
            moves = isinstance(command, Undo | Redo | Called) or (offered and not offered.reply)
            yield "questions" if not heard.sure else "moves" if moves else "remarks", heard.text


def main(paths, only, minutes):
    states = {name: wait for name, wait in waiting_states().items() if not only or any(each in name for each in only)}
    talk = np.concatenate([read_whole(Path(each)) for each in paths])
    length = min(len(talk), round(minutes * 60 * RATE)) if minutes else len(talk)
    hours, totals = length / RATE / 3600, Counter()
    for place, (name, wait) in enumerate(states.items()):
        began, first = time.process_time(), place % (len(talk) // length) * length
        found = list(reactions(wait, talk[first : first + length]))
        totals.update(kind for kind, _ in found)
        print(f"{name}: {(time.process_time() - began) / hours / 36:.0f}% of a core; {found}", flush=True)
    hours *= len(states)
    print(
        f"{len(states)} states, {hours:.1f} hours. An hour:",
        *(f"{totals[each] / hours:.1f} {each}" for each in REACTIONS),
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("recordings", nargs="+")
    parser.add_argument("--state", action="append", help="only states with this in their name")
    parser.add_argument("--minutes", type=float, help="of talk for each state; all of it if left out")
    options = parser.parse_args()
    main(options.recordings, options.state, options.minutes)
