"""`demo`: aloud and in real time where there is a speaker, and as fast as it can be where there is none."""

import logging
from contextlib import ExitStack

from tablevoice.app import catalogue, models, phrasebook
from tablevoice.app.equipment import Equipment, load_recogniser, load_synthesiser
from tablevoice.app.settings import Settings
from tablevoice.app.table import Table, open_view
from tablevoice.devices import portaudio
from tablevoice.devices.speaker import playing
from tablevoice.devices.synthetic_players import DemoScript, SyntheticPlayers
from tablevoice.dialogue.history import History
from tablevoice.dialogue.output import Output
from tablevoice.dialogue.session import Session
from tablevoice.files import folders
from tablevoice.files.document import read_document
from tablevoice.files.journal import Journal
from tablevoice.files.recordings import writing
from tablevoice.language.dispatcher import Dispatcher
from tablevoice.language.lexicon import load_lexicon
from tablevoice.narration.paced_playback import NarrationTrack, PacedPlayback
from tablevoice.problems import Problem
from tablevoice.rules.engine.run import Run

log = logging.getLogger(__name__)

_SEED = 3


def demo_script() -> DemoScript:
    return read_document(folders.shipped() / "stories/demo.yaml").as_record(DemoScript)


def run(settings: Settings) -> None:
    lexicon, script, journal = load_lexicon(), demo_script(), Journal(_SEED)
    setup = catalogue.set_up(script.game, catalogue.Options(dict.fromkeys(script.pitch, ())))
    game = Run(lambda: catalogue.GAMES[script.game].rules(setup), journal.draw)
    models.announce(settings)
    with ExitStack() as stack:
        write = stack.enter_context(writing(settings.output)) if settings.output else None
        recogniser, synthesiser = load_recogniser(settings.engine, lexicon), load_synthesiser(settings, lexicon)
        if not write:
            try:
                write = stack.enter_context(playing(portaudio.find("output", settings.speaker)))
            except portaudio.NoDevice as missing:
                log.warning("%s Until then, the demo is silent.", missing)
        track = NarrationTrack(synthesiser, write) if write else None
        players = SyntheticPlayers(script, synthesiser, recogniser, track.mixer if track else None)
        output = Output(phrasebook.narrator(), PacedPlayback(track), open_view(settings, stack))
        dispatcher = Dispatcher(phrasebook.templates(), lexicon.spellings)
        session = Session(dispatcher, phrasebook.interpreter(dispatcher), output)
        table = Table(Equipment(players, output.playback), session)
        table.play(table.activity(History(game, journal)))
        if not game.result:
            raise Problem("The demo's players were not understood. Find out why with: tablevoice doctor")
        output.view.event(game.result, players.now)
