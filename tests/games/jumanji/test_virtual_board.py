"""The board that the assistant keeps. Paths here have 20 spaces, so the center is 21."""

from collections import Counter

import pytest

from tablevoice.games.jumanji.rules.events import JumanjiResult
from tests.games.jumanji.tables import board_of, grid, pawns
from tests.sitting import setup_of

RHINOS = {"rhino": [2]}
CROSSING = [{"red": 5, "blue": 9}]


def blocked_leo(**options):
    """It is Leo's turn, with the rhino in front of him."""
    table = board_of(**{"marked": RHINOS} | options)
    table.say("two", "block Leo")
    return table


def test_our_board_has_four_equal_paths_of_the_reported_mix_which_cross_at_23_and_32():
    layout = setup_of("jumanji", "Maya,Leo", board="virtual").layout
    assert len({tuple(map(path.kind_of, range(44))) for path in layout.paths}) == 1
    kinds = Counter(map(layout.paths[0].kind_of, range(1, 43)))
    assert kinds == {"blank": 27, "five or eight": 5, "jungle": 3, "rhino": 7}
    assert sorted(place for each in layout.shared() for place in each) == [(s, n) for s in range(4) for n in (23, 32)]


def test_pawns_begin_on_start_and_the_rhino_at_home():
    table = board_of()
    assert (pawns(table), table.game.picture().blocked, grid(table)) == ([0, 0, 0], None, 0)


def test_a_pawn_moves_the_full_count_and_follows_its_space():
    table = board_of(marked={"jungle": [7]})
    assert "space 7" in table.say("seven")
    assert (pawns(table), table.last("DangerDrawn").space) == ([7, 0, 0], "jungle")


def test_the_number_die_has_eight_sides():
    table = board_of()
    assert "no 9" in table.say("nine")
    table.say("eight")
    assert pawns(table) == [8, 0, 0]


def test_a_rescue_on_a_blank_space_advances_the_others_and_the_active_pawn_stays():
    table = board_of()
    table.say("four", "we made it")
    assert pawns(table) == [4, 3, 3]


def test_a_failed_rescue_sends_only_the_active_pawn_back():
    table = board_of(at={"Leo": 6})
    table.say("four", "we failed")
    assert (pawns(table), grid(table)) == ([1, 6, 0], 1)


def test_a_retreat_stops_at_start():
    table = board_of()
    table.say("two", "we failed")
    assert pawns(table) == [0, 0, 0]


@pytest.mark.parametrize("outcome", ["we made it", "we failed"])
def test_space_directions_apply_only_to_the_active_players_own_roll(outcome):
    table = board_of(marked={"jungle": [3]})
    table.say("six", outcome)
    assert 3 in pawns(table)
    assert (table.asking, table.run.wait.turn, len(table.all("DangerDrawn"))) == ("TurnToRoll", "Leo", 1)


def test_a_jungle_chain_fills_the_grid_and_moves_nobody_until_success_advances_everyone():
    table = board_of(marked={"jungle": [4]})
    table.say("four", "we failed", "we failed")
    assert (pawns(table), grid(table)) == ([4, 0, 0], 2)
    table.say("we made it")
    assert pawns(table) == [7, 3, 3]


def test_waiting_for_five_or_eight_costs_a_space_a_miss_and_the_rollers_stay():
    table = board_of(marked={"five or eight": [6], "jungle": [4, 5]})
    table.say("six", "one", "seven", "eight")
    assert (pawns(table), table.asking, table.all("DangerDrawn")) == ([4, 0, 0], "TurnToRoll", [])


def test_sinking_to_start_ends_the_turn_and_the_next_begins_there():
    table = board_of("Maya,Leo", marked={"five or eight": [2], "rhino": [1]})
    table.say("two", "one", "one")
    assert (pawns(table), table.asking) == ([0, 0], "TurnToRoll")
    table.say("one", "nobody", "four")
    assert pawns(table) == [4, 1]


def test_pawns_share_a_number_on_their_own_paths():
    table = board_of(at={"Leo": 5}, crossings=CROSSING)
    table.say("five")
    assert pawns(table) == [5, 5, 0]


def test_a_pawn_landing_on_a_taken_crossing_goes_on_and_follows_the_next_space():
    table = board_of(at={"Leo": 9}, crossings=CROSSING, marked={"rhino": [6]})
    assert "Leo is in the way" in table.say("five")
    assert (pawns(table), table.asking) == ([6, 9, 0], "WhomToBlock")


def test_it_goes_past_every_taken_space():
    table = board_of(at={"Leo": 9, "Sam": 2}, crossings=[*CROSSING, {"red": 6, "green": 2}])
    table.say("five")
    assert pawns(table) == [7, 9, 2]


@pytest.mark.parametrize(("moves", "marked"), [(("eight", "we failed"), {}), (("six", "one"), {"five or eight": [6]})])
def test_a_retreating_pawn_goes_further_back_from_a_taken_crossing(moves, marked):
    table = board_of(at={"Leo": 9}, crossings=CROSSING, marked=marked)
    table.say(*moves)
    assert pawns(table) == [4, 9, 0]


def test_pawns_that_a_card_moves_are_not_in_each_others_way_on_spaces_that_they_leave():
    table = board_of(at={"Leo": 6, "Sam": 4}, crossings=[{"blue": 9, "green": 4}])
    table.say("one", "we made it")
    assert pawns(table) == [1, 9, 7]


def test_of_two_pawns_that_a_card_moves_to_one_crossing_the_second_goes_on():
    table = board_of(at={"Leo": 6, "Sam": 1}, crossings=[{"blue": 9, "green": 4}])
    table.say("one", "we made it")
    assert pawns(table) == [1, 9, 5]


def test_an_even_roll_sends_the_rhino_home_moves_the_pawn_and_follows_its_space():
    table = blocked_leo()
    table.say("four")
    assert (pawns(table), table.game.picture().blocked, table.asking) == ([2, 4, 0], None, "RollToRescue")


def test_an_odd_roll_applies_the_present_space_and_the_rhino_follows_a_retreat():
    table = blocked_leo(at={"Leo": 7})
    assert "the rhino follows" in table.say("three", "we failed")
    assert (pawns(table), table.game.picture().blocked) == ([2, 4, 0], "Leo")


def test_a_blocked_pawn_on_five_or_eight_waits_again():
    table = blocked_leo(at={"Leo": 7}, marked=RHINOS | {"five or eight": [7]})
    table.say("three", "one", "five")
    assert (pawns(table), table.game.picture().blocked) == ([2, 6, 0], "Leo")


@pytest.mark.parametrize("space", [0, 2])
def test_a_blocked_players_odd_roll_on_start_or_a_rhino_space_ends_the_turn(space):
    table = blocked_leo(at={"Leo": space})
    table.say("three")
    assert (pawns(table), table.asking, table.run.wait.turn) == ([2, space, 0], "TurnToRoll", "Sam")


def test_a_blocked_pawn_gets_no_card_advances():
    table = blocked_leo()
    assert "Leo stays put" in table.say("one", "four", "we made it")
    assert pawns(table) == [5, 0, 4]


@pytest.mark.parametrize(("words", "blocked"), [("Maya", "Maya"), ("send it home", None), ("nobody", "Leo")])
def test_another_player_on_a_rhino_space_may_move_it_away_or_leave_it(words, blocked):
    table = blocked_leo()
    table.say("one", "two", words)
    assert table.game.picture().blocked == blocked


def test_the_rhino_may_block_any_pawn_even_ones_own():
    table = board_of(marked=RHINOS)
    table.say("two", "block Maya")
    assert table.game.picture().blocked == "Maya"


def test_the_rhino_never_stands_on_the_center():
    table = board_of(at={"Leo": 20}, marked=RHINOS)
    assert "Say Sam." in table.say("two")
    assert "can't stand there" in table.say("block Leo")
    assert (table.game.picture().blocked, table.asking) == (None, "WhomToBlock")


def test_with_no_rival_to_block_it_does_not_ask():
    table = board_of("Maya,Leo", at={"Leo": 20}, marked=RHINOS)
    assert "no one for it to block" in table.say("two")
    assert table.run.wait.turn == "Leo"


def test_an_exact_roll_reaches_the_center_and_then_any_call_wins():
    table = board_of(at={"Maya": 17})
    assert "Maya is at the center" in table.say("four")
    assert table.finish() is None
    table.say("Jumanji")
    assert table.finish() == JumanjiResult("Maya", 0)


def test_overshooting_on_ones_own_roll_stays_and_applies_the_present_space():
    table = board_of(at={"Maya": 17}, marked={"jungle": [17]})
    assert "Too many" in table.say("five")
    assert (pawns(table), table.last("DangerDrawn").space) == ([17, 0, 0], "jungle")


def test_overshooting_on_a_card_just_stays():
    table = board_of(at={"Leo": 19}, marked={"jungle": [19]})
    table.say("one", "we made it")
    assert (pawns(table), table.asking) == ([1, 19, 3], "TurnToRoll")


def test_an_exact_card_reaches_the_center_on_another_players_turn():
    table = board_of(at={"Sam": 18})
    table.say("one", "we made it", "Jumanji")
    assert table.finish().winner == "Sam"


def test_only_a_player_at_the_center_can_win():
    table = board_of(at={"Maya": 20})
    assert "Nobody has reached the center" in table.say("Jumanji")
    assert not table.run.moves


def test_several_reaching_the_center_on_one_card_race_to_call_and_only_they():
    table = board_of(at={"Leo": 18, "Sam": 18})
    assert table.say("one", "we made it").endswith("Ready! Set! Go!")
    assert "Maya isn't in this race" in table.say("Jumanji, Maya")
    table.blurt("Jumanji, Sam")
    table.wait(0.3)
    table.say("Jumanji, Leo")
    assert table.finish().winner == "Sam"


def test_a_call_before_go_is_a_false_start():
    table = board_of(at={"Leo": 18, "Sam": 18})
    table.say("one")
    table.blurt("we made it")
    table.wait(2)
    assert table.say("Jumanji, Leo").startswith("False start!")
    table.say("Jumanji, Sam")
    assert table.finish().winner == "Sam"


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("where am I", "Maya is on 4, a jungle space, with 17 to go."),
        ("where is Sam", "Sam is on the start, with 21 to go."),
        ("where is everyone", "Maya is on 4. Leo is on 15. Sam is on the start."),
        ("where is the rhino", "The rhino is at home."),
        ("who is winning", "Leo is in the lead, with 6 to go, and the grid has 0 cards."),
        ("what do I need", "Maya needs exactly 17 spaces, to reach the center."),
        ("what does Leo need", "Leo needs exactly 6 spaces, to reach the center."),
    ],
)
def test_a_question_is_answered_and_changes_nothing(question, answer):
    table = board_of(at={"Maya": 4, "Leo": 15}, marked={"jungle": [4]})
    assert table.say(question).startswith(answer)
    assert not table.run.moves


def test_what_is_needed_follows_the_moment():
    assert board_of().say("one", "what do I need") == "You need the log raft, or the hourglass."
    assert "a five or an eight" in board_of(marked={"five or eight": [3]}).say("three", "what do I need")
    assert blocked_leo().say("what do I need").startswith("Leo needs an even number")


def test_a_player_who_leaves_takes_their_pawn_and_frees_the_rhino_and_the_crossing():
    table = blocked_leo(at={"Leo": 9}, crossings=CROSSING)
    table.say("Leo is leaving")
    assert (table.run.wait.turn, table.game.picture().blocked) == ("Sam", None)
    table.say("two", "nobody", "three")
    assert pawns(table) == [5, 2]


def test_undo_puts_the_pawns_back():
    table = board_of()
    table.say("four", "we made it", "undo")
    assert pawns(table) == [4, 0, 0]
