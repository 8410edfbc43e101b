"""What the pipeline does round the recogniser: an early start, a reload after a failure, and who owns what."""

import threading
import time

import pytest

from tablevoice.devices.recording import Recording
from tablevoice.hearing.asr.recogniser import Hypothesis
from tablevoice.hearing.buffers import AudioHistory
from tablevoice.hearing.callers.known import KnownCallers
from tablevoice.hearing.endpointing import Endpoint, Endpointer
from tablevoice.hearing.heard import Vocabulary
from tablevoice.hearing.pipeline import HearingPipeline
from tablevoice.hearing.utterances import Job, UtteranceRecogniser
from tablevoice.hearing.vad import FRAME
from tablevoice.language.grammar import Grammar
from tablevoice.problems import Problem
from tests.speech import LEO, table, whisper


class Frail:
    """Each recogniser in turn behaves as the next of `lives` says. The last one's ways go on for ever."""

    def __init__(self, *lives):
        self.lives, self.reads = lives, 0

    def reloaded(self):
        return Frail(*self.lives[1:] or self.lives)

    def prepare(self, clip, grammar):
        pass

    def spot(self, clip, word):
        return []

    def recognise(self, clip, grammar, context):
        self.reads += 1
        if self.lives[0] == "crashes":
            raise RuntimeError("out of memory")
        if self.lives[0] == "hangs":
            threading.current_thread().name = "hung"
            threading.Event().wait()
        return Hypothesis("hello")


def wait_for_the_worker():
    """A recording runs faster than life, so it must wait for any recogniser that is still at work."""
    while any(each.name == "recogniser" for each in threading.enumerate()):
        time.sleep(0.001)


def onsets_heard(recogniser, *onsets):
    room = Recording([table(*((each, 0, LEO.says("hello there")) for each in onsets), snr_db=30)])
    room.live = True
    hearing, heard = HearingPipeline(room, recogniser), []
    while not hearing.ended:
        hearing.advance(True)
        heard += hearing.heard(lambda _: Vocabulary(Grammar()))
        wait_for_the_worker()
    return [round(each.onset) for each in heard]


def test_words_that_crashed_the_recogniser_are_heard_by_a_fresh_one(caplog):
    assert onsets_heard(Frail("crashes", "works"), 1, 4) == [1, 4]
    assert "out of memory" in caplog.text


def test_a_recogniser_that_hangs_is_left_behind():
    assert onsets_heard(Frail("hangs", "works"), 1, 24) == [24]


def test_a_recogniser_that_never_works_is_reported_plainly():
    with pytest.raises(Problem, match=r"keeps failing \(out of memory\)"):
        onsets_heard(Frail("crashes"), 1, 4, 7)


def test_what_is_recognised_at_a_tentative_endpoint_is_not_recognised_again_at_the_pause():
    recogniser, endpointer, audio, reads = Frail("works"), Endpointer(), AudioHistory(), {}
    utterances, vocabulary = UtteranceRecogniser(recogniser, audio), Vocabulary(Grammar())
    said = table((0.6, 0, LEO.says("hello")))[:, 0]
    for frame in said[: len(said) // FRAME * FRAME].reshape(-1, FRAME):
        audio.add(frame, frame)
        if segment := endpointer.feed(frame):
            utterances.process(Job(segment, vocabulary, vocabulary, KnownCallers().snapshot(vocabulary)))
            reads[segment.endpoint] = recogniser.reads
    assert reads[Endpoint.TENTATIVE] == reads[Endpoint.PAUSE] == 1


@pytest.mark.parametrize(("seats", "claimed", "prints"), [(None, {}, 1), (2, {1: "Leo"}, 0)])
def test_what_the_worker_learns_is_applied_only_when_the_loop_collects_it(seats, claimed, prints):
    room = Recording([table((0.6, 1, LEO.says("Ubongo!")), seats=seats)], seats or 1)
    room.live, callers = True, KnownCallers()
    hearing, enrolling = HearingPipeline(room, whisper(), callers), Vocabulary(Grammar(), "ubongo", enrolling="Leo")

    def known():
        return dict(callers.seats), len(callers.enrolment["Leo"]), bool(callers.last_race)

    while not hearing.ended:
        hearing.advance(True)
        list(hearing.heard(lambda _: enrolling))
        before = known()
        wait_for_the_worker()
        assert known() == before
    assert known() == (claimed, prints, True)
