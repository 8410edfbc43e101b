"""Wrong moves an hour, with recordings of talk played into each kind of waiting state of each game.

Usage: python -m benchmarks.table_talk RECORDING...
"""

import argparse
import time
from pathlib import Path

from tablevoice.cli.measuring import listen_through
from tablevoice.conversation.words import ALWAYS
from tablevoice.devices.recording import Recording
from tablevoice.hearing.listener import Listener
from tablevoice.language.dispatcher import Expected
from tablevoice.recordings import read_whole
from tablevoice.rules.engine.referee import Called
from tablevoice.sound import RATE
from tests.sitting import Sitting
from tests.speech import whisper

THREE, DUEL = "Maya,Leo,Sam", "Ash:Bulbasaur,Misty:Poliwag"
# A game, its players, and the words or seconds that lead to the state.
STATES = {
    "jumanji: where did you land": ("jumanji", THREE),
    "jumanji: rescue": ("jumanji", THREE, "blank"),
    "jumanji: how did it go": ("jumanji", THREE, "blank", 15),
    "jumanji: five or eight": ("jumanji", THREE, "five or eight"),
    "jumanji: whom to block": ("jumanji", THREE, "rhino"),
    "jumanji: at the center": ("jumanji", THREE, "I reached the center"),
    "ubongo: between rounds": ("ubongo", THREE),
    "ubongo: puzzling": ("ubongo", THREE, "next round"),
    "ubongo: who was that": ("ubongo", THREE, "next round", "ubongo"),
    "pokemon: starter": ("pokemon", THREE, "a rope", "hello"),
    "pokemon: story choice": ("pokemon", "Maya", "a rope", "hello", "Pikachu", "swim"),
    "contest: power": ("contest", DUEL),
    "contest: roll": ("contest", DUEL, "tackle", "bubble"),
    "contest: coin": ("contest", DUEL, "leech seed", "bubble", "six"),
}


def reach(game, players, *steps):
    sitting = Sitting(game, players)
    for step in steps:
        sitting.say(step) if isinstance(step, str) else sitting.wait(step)
    return sitting


def reactions(sitting, recordings):
    """What the talk would have caused: moves, questions, and other remarks."""
    wait, listening = sitting.run.wait, sitting.host.listening(sitting.now)
    expected = Expected((*wait.offers, *ALWAYS))
    for samples in recordings:
        for heard in listen_through(Recording([samples]), Listener(whisper()), listening):
            commands = (
                [Called(listening.word)] if heard.calls else [expected.command(each) for each in heard.intents[:1]]
            )
            for command in commands:
                undoes = command is None or type(command).__name__ in ("Undo", "Redo")
                if undoes or sitting.run.admits(command):
                    yield "moves" if heard.sure else "questions", heard.text
                elif heard.sure:
                    yield "remarks", heard.text


def main(paths, only):
    states = {name: steps for name, steps in STATES.items() if not only or any(each in name for each in only)}
    recordings = [read_whole(Path(each)) for each in paths]
    hours, totals = sum(map(len, recordings)) / RATE / 3600, dict.fromkeys(("moves", "questions", "remarks"), 0)
    for name, steps in states.items():
        began = time.process_time()
        found = list(reactions(reach(*steps), recordings))
        for kind, _ in found:
            totals[kind] += 1
        print(f"{name}: {(time.process_time() - began) / hours / 36:.0f}% of a core; {found}", flush=True)
    print(
        f"In {hours * len(states):.1f} hours, an hour:",
        *(f"{n / hours / len(states):.1f} {kind}" for kind, n in totals.items()),
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("recordings", nargs="+")
    parser.add_argument("--state", action="append", help="only states with this in their name")
    options = parser.parse_args()
    main(options.recordings, options.state)
