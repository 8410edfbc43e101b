import numpy as np
import pytest

from tablevoice.hearing.asr.recogniser import Clip
from tablevoice.hearing.callers.known import KnownCallers, Learnt
from tablevoice.hearing.callers.prints import VoicePrint
from tablevoice.hearing.heard import Vocabulary
from tablevoice.language.grammar import Grammar
from tablevoice.sound import RATE


def second_at(start):
    return Clip(start, np.ones(RATE, np.float32))


def test_a_snapshot_holds_only_these_players_and_cannot_change():
    one = VoicePrint.of(second_at(0), 0.5)
    callers = KnownCallers(prints={"bingo": {"Maya": [one], "Sam": [one]}}, seats={0: "Maya"})
    snapshot = callers.snapshot(Vocabulary(Grammar(), "bingo", ("Maya", "Leo")))
    callers.prints["bingo"]["Maya"].clear()
    callers.prints["snap"]["Leo"] = [one]
    callers.seats.clear()
    assert snapshot == ({"Maya": (one,)}, {0: "Maya"})
    with pytest.raises(TypeError):
        snapshot.seats[1] = "Leo"


def test_the_last_three_enrolled_calls_are_kept_and_a_seat_stays_with_its_first_claimant():
    callers, prints = KnownCallers(), [VoicePrint.of(second_at(0), 0.5) for _ in range(4)]
    callers.apply(Learnt(tuple(("Maya", each) for each in prints), seat=(0, "Maya")))
    callers.apply(Learnt(seat=(0, "Leo")))
    assert (callers.enrolment, callers.seats) == ({"Maya": prints[1:]}, {0: "Maya"})


@pytest.mark.parametrize(("starts", "kept"), [((0, 2), (0, 3)), ((0, 5), (5, 6)), ((0, 3, 6), (1, 7))])
def test_the_replay_joins_the_calls_of_one_race_up_to_six_seconds(starts, kept):
    callers = KnownCallers()
    for start in starts:
        callers.apply(Learnt(race=second_at(start)))
    assert (callers.last_race.start, callers.last_race.end) == kept
