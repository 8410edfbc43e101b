"""A level and a timer for each player."""

import pytest

from tests.games.ubongo.playing import prizes, race, shown, until
from tests.sitting import Sitting


@pytest.fixture
def table():
    """A child with 90 seconds races an adult with 40."""
    table = Sitting("ubongo", "Maya,Leo", timers={"Maya": 90, "Leo": 40}, no_luck=True)
    table.say("next round")
    return table


def test_each_players_warnings_and_time_up_are_spoken_by_name(table):
    assert until(table, 45) == "Leo, 10 seconds! Time's up, Leo!"
    assert until(table, 95).startswith("Maya, 30 seconds! Maya, 10 seconds! Time's up, Maya! Those were tricky!")
    rings = [at - table.game.puzzle_race.race.began for at, sound in table.chimes if sound == "time_up"]
    assert rings == pytest.approx([40, 90], abs=0.1)


def test_a_player_who_has_finished_is_not_warned(table):
    table.say("Ubongo, Leo")
    assert until(table, 65) == "Maya, 30 seconds!"


def test_the_child_can_still_be_first_when_the_adults_time_is_up(table):
    until(table, 50)
    assert table.say("Ubongo, Leo") == "So close, Leo! Your time had run out."
    table.say("Ubongo, Maya")
    assert prizes(table) == {"Maya": ("ruby",)}


def test_a_call_that_began_in_the_callers_own_time_counts_after_their_time_up(table):
    until(table, 43)
    assert table.say("Ubongo, Leo", ago=3.2) == "Leo is first!"


def test_a_bare_call_cannot_be_claimed_by_a_player_whose_time_was_up(table):
    until(table, 50)
    assert table.say("Ubongo", "Leo") == "So close, Leo! Your time had run out."
    assert (shown(table, "Leo").place, shown(table, "Maya").puzzling) == (None, True)


def test_the_round_ends_when_the_last_player_with_time_has_called(table):
    table.say("Ubongo, Maya")
    assert "Time's up, Leo! Maya, take a red ruby." in until(table, 50)


def test_a_call_withdrawn_after_its_timer_ended_gets_its_time_back_while_others_play_on(table):
    until(table, 25)
    table.say("Ubongo, Leo")
    until(table, 50)
    assert table.say("Leo's is wrong") == "Never mind, Leo. You get your 15 seconds back."
    assert shown(table, "Leo").deadline - shown(table, "Maya").deadline == pytest.approx(65 - 90, abs=0.1)


def test_time_left_is_told_for_each_player(table):
    until(table, 10.5)
    assert table.say("time left") == "30 seconds for Leo. 80 seconds for Maya."


def test_more_time_stretches_a_running_timer(table):
    table.say("give Leo more time")
    assert shown(table, "Leo").seconds == 60


def test_one_player_can_play_with_no_timer():
    table = Sitting("ubongo", "Maya,Leo", timers={"Maya": 0}, no_luck=True)
    table.say("next round")
    assert table.wait(200) == "Leo, 30 seconds! Leo, 10 seconds! Time's up, Leo!"
    assert table.say("Ubongo, Maya").startswith("Maya is first!")


def test_timers_and_levels_are_changed_aloud_between_rounds():
    table = Sitting("ubongo", "Maya,Leo")
    race(table, "Leo", "Maya")
    table.say("give Maya two minutes", "Leo plays hard", "next round")
    assert [(each.level, each.seconds) for each in table.game.picture().puzzlers] == [("easy", 120), ("hard", 60)]


def test_each_player_is_told_their_side_of_the_plate():
    table = Sitting("ubongo", "Maya,Leo", level={"leo": "hard"})
    assert "Maya, use the easy side. Leo, use the hard side." in table.say("repeat")
    assert table.say("Leo plays expert").startswith("The box has no expert plates.")


def test_a_child_who_says_easy_after_a_round_changes_no_level():
    table = Sitting("ubongo", "Maya", level="hard")
    table.say("next round", "Ubongo", "easy!")
    assert shown(table, "Maya").level == "hard"
