"""What the ears do round the recogniser: a head start, a rest in a quiet room, and a fresh one after a failure."""

import threading
import time

import numpy as np
import pytest

from tablevoice.devices.recording import Recording
from tablevoice.hearing.bursts import BurstFinder, Edge
from tablevoice.hearing.ears import Ears
from tablevoice.hearing.heard import Listening
from tablevoice.hearing.listener import Listener
from tablevoice.hearing.recogniser import Reading
from tablevoice.hearing.silero import FRAME, Silero
from tablevoice.language.grammar import Grammar
from tablevoice.problems import Problem
from tablevoice.sound import RATE
from tests.speech import LEO, table


class Frail:
    """Each recogniser in turn behaves as the next of `lives` says. The last one's ways go on for ever."""

    def __init__(self, *lives):
        self.lives, self.reads = lives, 0

    def renewed(self):
        return Frail(*self.lives[1:] or self.lives)

    def follow(self, clip, grammar):
        pass

    def spot(self, clip, word):
        return []

    def read(self, clip, grammar, *, amid_talk=False):
        self.reads += 1
        if self.lives[0] == "crashes":
            raise RuntimeError("out of memory")
        if self.lives[0] == "hangs":
            threading.current_thread().name = "hung"
            threading.Event().wait()
        return Reading("hello")


def onsets_heard(recogniser, *onsets):
    room = Recording([table(*((each, 0, LEO.says("hello there")) for each in onsets), snr_db=30)])
    room.live = True
    ears, heard = Ears(room, Listener(recogniser)), []
    while not ears.ended:
        ears.advance(True)
        heard += ears.heard(lambda _: Listening(Grammar()))
        # The room runs faster than life, so it waits for any recogniser that is still at work.
        while any(each.name == "recogniser" for each in threading.enumerate()):
            time.sleep(0.001)
    return [round(each.onset) for each in heard]


def test_words_that_crashed_the_recogniser_are_heard_by_a_fresh_one(caplog):
    assert onsets_heard(Frail("crashes", "works"), 1, 4) == [1, 4]
    assert "out of memory" in caplog.text


def test_a_recogniser_that_hangs_is_left_behind():
    assert onsets_heard(Frail("hangs", "works"), 1, 24) == [24]


def test_a_recogniser_that_never_works_is_reported_plainly():
    with pytest.raises(Problem, match=r"keeps failing \(out of memory\)"):
        onsets_heard(Frail("crashes"), 1, 4, 7)


def test_what_is_recognised_in_a_lull_is_not_recognised_again_at_the_pause():
    recogniser, finder, audio = Frail("works"), BurstFinder(), table((0.6, 0, LEO.says("hello")))[:, 0]
    listener, listening, reads = Listener(recogniser), Listening(Grammar()), {}
    for frame in audio[: len(audio) // FRAME * FRAME].reshape(-1, FRAME):
        listener.clean.add(frame)
        if burst := finder.feed(frame):
            listener.take(burst, listening, listening)
            reads[burst.edge] = recogniser.reads
    assert reads[Edge.LULL] == reads[Edge.PAUSE] == 1


def test_silero_rests_in_a_quiet_room_and_wakes_for_a_faint_voice(monkeypatch):
    asked, speech = [], Silero.speech
    monkeypatch.setattr(Silero, "speech", lambda self, frame: asked.append(frame) or speech(self, frame))
    audio, voice = np.random.default_rng(0).normal(0, 0.002, 640 * FRAME).astype(np.float32), LEO.says("I got a five")
    audio[18 * RATE :][: len(voice)] += 0.003 * voice
    bursts = [each for each in map(BurstFinder().feed, audio.reshape(-1, FRAME)) if each]
    assert bursts[0].start == pytest.approx(18, abs=0.15)
    assert len(asked) < 640 / 4
