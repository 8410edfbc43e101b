import shutil
from pathlib import Path

import pytest

from tablevoice.app import catalogue
from tablevoice.games.ubongo import bests
from tablevoice.games.ubongo.rules.house_rules import Best
from tablevoice.problems import FileProblem
from tests.games.ubongo.playing import fit
from tests.sitting import Sitting


def solve(table, *seconds):
    """Calls at those moments after "Go!", and returns the answer to the last."""
    if table.game.began is None:
        table.say("I'm ready")
    for moment in seconds:
        table.wait(table.game.began + moment - table.now)
        answer = table.say("Ubongo")
    return answer


def kept(table):
    result = table.finish()
    catalogue.GAMES["ubongo"].keep(table.game.setup, result)
    return result


@pytest.mark.parametrize("minutes", [10, 20])
def test_as_many_puzzles_as_possible_in_ten_or_twenty_minutes(minutes):
    table = Sitting("ubongo", "Maya", solo_minutes=minutes)
    solve(table, 20, 50, 80)
    said = table.wait(60 * minutes - 75)
    assert "5 minutes to go! 1 minute to go! 30 seconds! 10 seconds! Time's up! You solved 3 puzzles." in said
    assert kept(table).puzzles == bests.read().of("Maya")[0].puzzles == 3


def test_the_time_for_a_set_number_of_puzzles():
    table = Sitting("ubongo", "Maya", solo_puzzles=3)
    assert solve(table, 20, 50, 83).startswith("You solved 3 puzzles in 1 minute and 23 seconds. That's your first")
    assert kept(table).seconds == 83


def test_only_a_better_result_becomes_the_personal_best():
    for seconds, verdict in (
        (30, "first"),
        (40, "Your best is 30 seconds"),
        (30, "matches"),
        (20, "new personal best"),
    ):
        table = Sitting("ubongo", "Maya", solo_puzzles=1)
        assert verdict in solve(table, seconds)
        kept(table)
    assert [each.seconds for each in bests.read().of("maya")] == [20]


def test_each_player_level_and_challenge_has_its_own_best():
    bests.keep("Maya", Best(boards="box", level="easy", minutes=10, puzzles=7))
    assert "Your best is 7 puzzles" in Sitting("ubongo", "Maya", solo_minutes=10).say("what's my best")
    for player, flags in (("Leo", {}), ("Maya", {"level": "hard"}), ("Maya", {"solo_minutes": 20})):
        assert "no best yet" in Sitting("ubongo", player, **{"solo_minutes": 10} | flags).say("what's my best")


def test_keeping_a_result_twice_changes_nothing(home):
    table = Sitting("ubongo", "Maya", solo_puzzles=1)
    solve(table, 30)
    kept(table)
    once = (home / "bests.json").read_bytes()
    kept(table)
    assert (home / "bests.json").read_bytes() == once


def test_a_repeated_shout_a_skipped_puzzle_and_a_wrong_one_do_not_count():
    table = Sitting("ubongo", "Maya", solo_puzzles=5)
    solve(table, 20)
    table.say("Ubongo", ago=table.now - table.game.solved[0] - 1)
    table.say("skip this puzzle")
    solve(table, 60)
    assert table.say("Maya's is wrong").endswith("so you have 1.")


def test_a_call_that_began_before_time_up_counts_when_it_is_recognised_after():
    table = Sitting("ubongo", "Maya", solo_minutes=1)
    solve(table, 20)
    table.wait(table.game.began + 62 - table.now)
    table.say("Ubongo", ago=2.3)
    assert table.finish().puzzles == 2


def test_a_pause_is_not_counted_in_the_time():
    table = Sitting("ubongo", "Maya", solo_puzzles=1)
    table.say("I'm ready")
    table.wait(10)
    table.say("hold on")
    table.wait(100)
    table.say("go on", "Ubongo")
    assert table.finish().seconds < 20


def test_a_game_with_hints_sets_no_best():
    table = Sitting("ubongo", "Maya", solo_puzzles=1, boards="printed")
    table.say("I'm ready", "give me a hint")
    assert "try it with no hints" in solve(table, 30)
    assert (kept(table).hints, bests.read().of("Maya")) == (1, ())


def test_on_the_page_each_fitted_puzzle_brings_the_next():
    table = Sitting("ubongo", "Maya", solo_puzzles=2, boards="page")
    table.say("I'm ready", "Ubongo")
    first = table.game.picture().puzzlers[0]
    fit(table, "Maya")
    second = table.game.picture().puzzlers[0]
    assert (first.score, second.score) == (0, 1) and first.puzzle.cells != second.puzzle.cells


def test_bests_follow_a_new_name_unless_that_has_its_own():
    for player, puzzles in (("Tiger", 7), ("Leo", 3)):
        bests.keep(player, Best(boards="box", level="easy", minutes=10, puzzles=puzzles))
    bests.rename("Tiger", "Leo")
    bests.rename("Tiger", "Maya")
    assert {each.name: each.bests[0].puzzles for each in bests.read().players} == {"Leo": 3, "Maya": 7}


def test_bests_stored_in_the_first_format_still_open(home):
    home.mkdir()
    shutil.copy(Path(__file__).parents[2] / "stored/format-1/bests.json", home)
    assert [(each.minutes, each.puzzles, each.seconds) for each in bests.read().of("Zoë")] == [
        (10, 7, None),
        (None, 5, 214),
    ]


def test_bests_from_a_newer_release_are_refused_and_left_untouched(home):
    home.mkdir()
    (home / "bests.json").write_text('{"version": 2}')
    with pytest.raises(FileProblem, match="newer"):
        bests.keep("Maya", Best(boards="box", level="easy", minutes=10, puzzles=1))
    assert (home / "bests.json").read_text() == '{"version": 2}'
