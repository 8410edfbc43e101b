"""`demo`: aloud and in real time where there is a speaker, and as fast as it can be where there is none."""

import logging
from contextlib import ExitStack

from tablevoice import folders, games, library, phrasebook
from tablevoice.conversation.announcer import Announcer
from tablevoice.conversation.history import History
from tablevoice.devices import portaudio
from tablevoice.devices.actors import Actors, Sketch
from tablevoice.devices.speaker import playing
from tablevoice.game_night.choices import Choices
from tablevoice.game_night.equipment import Equipment, load_recogniser, load_studio
from tablevoice.game_night.table import Table, open_view
from tablevoice.hearing.listener import Listener
from tablevoice.journal import Journal
from tablevoice.language.dispatcher import Dispatcher
from tablevoice.narration.paced_mouth import PacedMouth, Tape
from tablevoice.problems import Problem
from tablevoice.reading.document import read_document
from tablevoice.recordings import writing
from tablevoice.rules.engine.run import Run

log = logging.getLogger(__name__)

_SEED = 3


def sketch() -> Sketch:
    return read_document(folders.shipped() / "stories/demo.yaml").as_record(Sketch)


def run(choices: Choices) -> None:
    lexicon, script, journal = library.lexicon(), sketch(), Journal(_SEED)
    setup = games.set_up(script.game, games.Options(dict.fromkeys(script.pitch, ())))
    game = Run(lambda: games.GAMES[script.game].rules(setup), journal.draw)
    with ExitStack() as stack:
        write = stack.enter_context(writing(choices.output)) if choices.output else None
        listener, studio = Listener(load_recogniser(choices.engine, lexicon)), load_studio(choices, lexicon)
        if not write:
            try:
                write = stack.enter_context(playing(portaudio.find("output", choices.speaker)))
            except portaudio.NoDevice as missing:
                log.warning("%s Until then, the demo is silent.", missing)
        tape = Tape(studio, write) if write else None
        actors = Actors(script, studio, listener, tape.mixer if tape else None)
        announcer = Announcer(phrasebook.narrator(), PacedMouth(tape), open_view(choices, stack))
        Table(
            Equipment(actors, announcer.mouth), announcer, Dispatcher(phrasebook.templates(), lexicon.spellings)
        ).play(History(game, journal))
        if not game.result:
            raise Problem("The demo's players were not understood. Find out why with: tablevoice doctor")
        announcer.view.event(game.result, actors.now)
