"""How well everyday wordings are understood, typed: python -m benchmarks.wordings [--misses]

wordings.yaml holds moments of play, and what a family might say at each. The odd moments were used to choose the
thresholds, and the even ones only to report. conversation.txt is unbroken talk, and is played into each moment.
"""

import argparse
import os
import shlex
import statistics
import tempfile
import time
from collections import Counter
from contextlib import redirect_stdout
from dataclasses import dataclass
from pathlib import Path

import click
import yaml

from tablevoice.cli.commands import play
from tablevoice.dialogue.addressee import Addressee, Response
from tablevoice.language.dispatcher import Expected
from tablevoice.language.grammar import Intent
from tests.night import Night
from tests.sitting import dispatcher, interpreter

HERE = Path(__file__).parent
LINE_SECONDS = 3.5
LINES_A_MOMENT = 100


@dataclass
class Moment:
    written: dict
    expected: Expected
    replying: bool


def reach(written):
    """Plays up to the moment, and returns what is expected there."""
    found = []

    def note(night):
        found.append(Moment(written, night.expected, night.table.session._prompter.awaits_reply))

    lines = [float(each) if each.startswith("+") else each for each in written.get("before") or ()]
    given = play.make_context("play", shlex.split(written["args"])[1:]).params if written["args"] else {}
    flags = {name: given[name] for name in ("board", "episode", "boards", "timer", "sums") if given.get(name)}
    options = {name: given[name] for name in ("game", "players", "dice", "seed") if given}
    with tempfile.TemporaryDirectory() as home, redirect_stdout(None):
        os.environ["TABLEVOICE_HOME"] = home
        Night(*lines, note, flags=flags, **options)
    return found[0]


def moments():
    return [reach(each) for each in yaml.load((HERE / "wordings.yaml").read_text("utf-8"), yaml.BaseLoader)]


def respond(text, moment, addressee=None, at=0.0):
    """The response, and the command that it is about."""
    expected, addressee = moment.expected, addressee or Addressee()
    if parse := dispatcher().grammar(expected).parse(text):
        chat = addressee.is_only_chat(parse.intents[0], text, expected, at, interpreter())
        return (Response.IGNORE, None) if chat else (Response.ACT, expected.command(parse.intents[0]))
    reading = interpreter().read(text, expected)
    response = addressee.judge(reading, expected, at, replying=moment.replying, clear=True)
    about = isinstance(reading.meant, Intent) and response in (Response.ACT, Response.ASK)
    return response, expected.command(reading.meant) if about else None


def is_move(command, expected):
    offer = expected.offer_for(command) if command else None
    return bool(offer and not (offer.reply or command.harmless or command.drastic or command.conversational))


def outcomes(moment):
    """Each utterance's kind and outcome, its words, and what was made of it."""
    written, expected = moment.written, moment.expected
    for text, template in written.get("same", {}).items():
        response, got = respond(text, moment)
        if wanted := respond(template, moment)[1]:
            alike = type(got) is type(wanted) and (got == wanted or not is_move(got, expected))
            right = "right" if response is Response.ACT else "asked"
            wrong = "wrong move" if is_move(got, expected) else "wrong answer"
            missed = "ignored" if response is Response.IGNORE else wrong if response is Response.ACT else "nudged"
            yield "same", right if alike else missed, text, (got, wanted)
    for kind in ("reply", "talk", "answers"):
        for text in written.get(kind, ()):
            response, got = respond(text, moment)
            moved = response is Response.ACT and is_move(got, expected)
            outcome = "wrong move" if moved else "ignored" if response is Response.IGNORE else "answered"
            yield kind, "right" if outcome == ("answered" if kind == "reply" else "ignored") else outcome, text, got


def overheard(moment, number):
    """The lines of a stretch of the conversation that were taken as meant for the game."""
    lines, addressee = (HERE / "conversation.txt").read_text("utf-8").splitlines(), Addressee()
    for count, text in enumerate(lines[number * LINES_A_MOMENT % len(lines) :][:LINES_A_MOMENT]):
        if respond(text, moment, addressee, count * LINE_SECONDS)[0] is Response.IGNORE:
            addressee.note_talk(count * LINE_SECONDS)
        else:
            yield text


def report(some, *, misses=False):
    found = [each for moment in some for each in outcomes(moment)]
    for kind in ("same", "reply", "talk", "answers"):
        counts = Counter(outcome for each, outcome, *_ in found if each == kind)
        shares = ", ".join(f"{outcome} {count / counts.total():.1%}" for outcome, count in sorted(counts.items()))
        click.echo(f"  {kind}, {counts.total()}: {shares}")
    closed = [each for each in some if not each.expected.free]
    taken = [text for number, moment in enumerate(closed) for text in overheard(moment, number)]
    click.echo(f"  conversation: {1000 * len(taken) / (len(closed) * LINES_A_MOMENT):.1f} lines in 1,000 taken")
    if misses:
        click.echo("\n".join(str(each) for each in found if each[1] != "right") + f"\n{taken}")


def megabytes():
    import psutil
    import tokenizers  # noqa: F401 (the recogniser has loaded it already)

    dispatcher()
    before = psutil.Process().memory_info().rss
    interpreter().load()
    return (psutil.Process().memory_info().rss - before) / 1e6


def delays(some):
    milliseconds = []
    for moment in some:
        interpreter().read("a first sentence here", moment.expected)  # live play prepares while the narrator speaks
        for text in moment.written.get("same", ()):
            began = time.perf_counter()
            interpreter().read(text, moment.expected)
            milliseconds.append(1000 * (time.perf_counter() - began))
    slow = statistics.quantiles(milliseconds, n=100)[-1]
    click.echo(f"A sentence takes a median of {statistics.median(milliseconds):.1f} ms, and {slow:.1f} ms once in 100.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--misses", action="store_true", help="list those of the moments used for choosing")
    click.echo(f"The encoder and its examples take {megabytes():.0f} MB.")
    every = moments()
    delays(every)
    click.echo("Used for choosing:")
    report(every[::2], misses=parser.parse_args().misses)
    click.echo("Held out:")
    report(every[1::2])
