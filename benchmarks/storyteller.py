"""The storyteller's speed, and the silences that it leaves in a story: python -m benchmarks.storyteller

Episode 2 is played in real time with no sound device, by children who take three seconds over each answer.
"""

import random
import time
from contextlib import closing

import numpy as np
import psutil

from tablevoice.app import catalogue, phrasebook
from tablevoice.app.table import unsaved
from tablevoice.dialogue.activity import Activity
from tablevoice.dialogue.output import Output, View
from tablevoice.files import library
from tablevoice.language.lexicon import load_lexicon
from tablevoice.narration.cast import load_cast
from tablevoice.narration.live_playback import LivePlayback
from tablevoice.narration.storyteller import Storyteller
from tablevoice.narration.synthesiser import Synthesiser
from tablevoice.narration.voices import BestVoice
from tablevoice.rules.engine.answers import Answered
from tablevoice.rules.engine.steps import choices
from tablevoice.sound import VOICE_RATE
from tests.sitting import setup_of

SECONDS, ANSWER_SECONDS, SLICE = 150, 3, 0.02


def silences(playback):
    """Those in which something was due, and was not ready."""
    setup, chance = setup_of("pokemon", "Maya:Pikachu,Leo:Squirtle", episode="2"), random.Random(1)
    output = Output(phrasebook.narrator(), playback, View())
    activity = Activity(unsaved(lambda: catalogue.GAMES["pokemon"].rules(setup)), output, str)
    activity.begin()
    began, gap, quiet, sentences = time.perf_counter(), 0, 0, []
    for tick in range(round(SECONDS / SLICE)):
        time.sleep(max(0, began + tick * SLICE - time.perf_counter()))
        gap += SLICE * (playback.busy and not playback.mixer.busy)
        playback.mixer.pull(round(SLICE * VOICE_RATE))
        if playback.mixer.begun():
            sentences, gap = [*sentences, gap], 0
        output.now, quiet = tick * SLICE, 0 if playback.busy else quiet + SLICE
        activity.keep_time(None)
        if quiet > ANSWER_SECONDS and (answers := activity.wait.likely or list(choices(activity.wait.offers))):
            answer = chance.choice(answers)
            activity.move(Answered("the Red Kites") if answer == Answered() else answer, output.now)
            activity.tell_moves()
            quiet = 0
    return np.array(sentences)


if __name__ == "__main__":
    lexicon, cast = load_lexicon(), load_cast()
    usual = Synthesiser(BestVoice(lexicon), library.sounds(), cast)
    with closing(Storyteller(lexicon, cast, live=True)) as teller, closing(LivePlayback(usual, (), teller)) as playback:
        playback.settings.storyteller, program = True, psutil.Process()
        before = program.memory_info().rss
        program.cpu_percent()
        gaps = silences(playback)
        print(f"{len(gaps)} sentences. Over half a second late: {np.sort(gaps[gaps > 0.5]).round(1).tolist()}")
        more = (program.memory_info().rss - before) / 1e6
        print(f"{program.cpu_percent():.0f}% of a core, {more:.0f} MB more, and this fault: {teller.fault}")
