"""`hear` and `calls`: the code of live play, fed from recordings frame by frame."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import click

from tablevoice import games, library
from tablevoice.cli.choices import Choices
from tablevoice.cli.table import load_recogniser
from tablevoice.conversation.words import ALWAYS
from tablevoice.devices.recording import Recording
from tablevoice.devices.views import print_json
from tablevoice.hearing.ears import Ears
from tablevoice.hearing.heard import Heard, Listening
from tablevoice.hearing.listener import Listener
from tablevoice.language.dispatcher import Dispatcher, Expected
from tablevoice.language.templates import Templates
from tablevoice.language.words import letters
from tablevoice.problems import FileProblem, Problem
from tablevoice.reading.document import read_document
from tablevoice.recordings import channels_in
from tablevoice.rules.engine import referee
from tablevoice.rules.engine.race import Race

_LONGEST_WORD = 40


def listen_through(recording: Recording, listener: Listener, listening: Listening) -> Iterator[Heard]:
    ears = Ears(recording, listener)
    while not ears.ended:
        ears.advance(True)
        yield from ears.heard(lambda _: listening)


def hear(choices: Choices, intents: Path, files: Sequence[Path]) -> None:
    lexicon, templates = library.lexicon(), Templates()
    templates.add(read_document(intents))
    if not templates.intents:
        raise FileProblem(intents, (1, "there are no `intents` to listen for"))
    listening = Listening(Dispatcher(library.templates(), lexicon.spellings).whole_file(templates))
    channels = list(map(channels_in, files))
    recogniser = load_recogniser(choices.engine, lexicon)
    for path, count in zip(files, channels, strict=True):
        for heard in listen_through(Recording.of(path), Listener(recogniser, count), listening):
            for intent in heard.intents if heard.sure else ():
                slots = dict(intent.slots)
                if choices.as_json:
                    times = {"onset": round(heard.onset, 3), "end": round(heard.end, 3)}
                    print_json(file=str(path), **times, text=heard.text, intent=intent.name, slots=slots)
                else:
                    click.echo(f"{path} {heard.onset:.2f} s: {heard.text} -> {intent.name} {slots or ''}")


def calls(choices: Choices, word: str, written_players: str | None, files: Sequence[Path]) -> None:
    if not letters(word) or len(word) > _LONGEST_WORD:
        raise Problem(f"--word needs a word or two of up to {_LONGEST_WORD} letters, such as Bingo.")
    players = tuple(games.parse_players(written_players)) if written_players is not None else ()
    lexicon, call = library.lexicon(), referee.calls(word, players)
    grammar = Dispatcher(library.templates(), lexicon.spellings).grammar(Expected((call, *ALWAYS), (call,)))
    channels = list(map(channels_in, files))
    recogniser = load_recogniser(choices.engine, lexicon)
    for path, count in zip(files, channels, strict=True):
        race = Race(players)
        for heard in listen_through(Recording.of(path), Listener(recogniser, count), Listening(grammar, word, players)):
            for each in heard.calls:
                race.enter(each)
        if choices.as_json:
            found = [{"player": each.player, "onset": round(each.onset, 3)} for each in race.calls]
            print_json(file=str(path), calls=found, sure=race.sure)
        else:
            listed = ", ".join(f"{each.player or 'someone'} at {each.onset:.2f} s" for each in race.calls)
            click.echo(f"{path}: {listed or 'no calls'}{'' if race.sure else ' (it would ask the table)'}")
