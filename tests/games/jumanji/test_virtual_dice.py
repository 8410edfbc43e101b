"""The assistant's dice. On the table board, "blank" on Maya's turn has Leo (seat 2) and Sam (seat 3) roll."""

import pytest

from tablevoice.devices.keys import pressed
from tests.games.jumanji.tables import board_of, grid, pawns, table_of

MISSES = ["rope"] * 20


def rescue(leo=MISSES, sam=MISSES, players="Maya,Leo,Sam", **options):
    table = table_of(players, faces={2: leo, 3: sam}, **{"dice": "virtual"} | options)
    table.say("blank")
    return table


def shout(table, times=1, words="roll", every=1.0):
    said = []
    for _ in range(times):
        table.blurt(words)
        said.append(table.wait(every))
    return " ".join(said)


def press(table, player):
    table.session.handle(pressed(table.run.wait.offers, player, table.now))
    table.wait(0.8)


def throws(table):
    return {player: die.throws for player, die in table.game.rescue.dice.items()}


def outcomes(table):
    return [each.saved for each in table.all("RescueEnded")]


def test_a_turn_waits_for_the_player_to_say_roll():
    table = board_of(dice="virtual", rolls=[6])
    table.wait(15)
    assert pawns(table) == [0, 0, 0]
    table.say("roll")
    assert pawns(table) == [6, 0, 0]


def test_on_the_table_board_it_says_how_far_to_move():
    assert "Maya, move 6 spaces" in table_of(dice="virtual", rolls=[6]).say("roll")


def test_a_shout_from_an_unknown_voice_rolls_every_die_and_each_is_heard_to_land():
    assert shout(rescue(["axe"], ["open door"])) == "Axe and door."


def test_a_die_that_has_matched_is_not_rolled_again_and_the_last_match_ends_the_rescue():
    table = rescue(["raft"], ["rope", "axe", "axe", "raft"])
    assert shout(table, 3, every=2).startswith("Leo got it! Rope. Axe. Sam got it!")
    assert outcomes(table) == [True]


def test_nobody_who_does_not_shout_is_rescued():
    table = rescue(["raft"], ["raft"])
    assert "Time's up!" in table.wait(12)
    assert (outcomes(table), grid(table)) == ([False], 1)


def test_one_player_who_never_matches_fails_the_rescue():
    table = rescue(["raft"])
    shout(table, 9)
    assert outcomes(table) == [False]


def test_a_shout_that_began_in_time_counts():
    table = rescue(["raft"], ["raft"])
    table.wait(table.run.wait.timer.ends - table.now + 0.5, speech_since=table.now)
    table.blurt("roll", ago=0.8)
    assert outcomes(table) == [True]


def test_a_shout_before_go_rolls_nothing():
    table = table_of(dice="virtual")
    table.blurt("blank")
    shout(table, 2)
    assert throws(table) == {"Leo": 0, "Sam": 0}


def test_the_hourglass_is_wild():
    table = rescue(["hourglass"], ["hourglass"])
    assert shout(table).startswith("Hourglass for Leo and Sam!")
    assert outcomes(table) == [True]


def test_with_two_players_the_hourglass_is_not_wild():
    table = rescue(["hourglass", "raft"], players="Maya,Leo")
    assert shout(table, 2).startswith("Hourglass. Leo got it!")


def test_the_hourglass_stops_being_wild_when_the_third_player_leaves():
    assert "hourglass" not in table_of().say("Sam is leaving", "blank")


def test_a_key_rolls_only_its_players_die_and_the_timekeeper_has_none():
    table = rescue()
    press(table, "Sam")
    assert throws(table) == {"Leo": 0, "Sam": 1}
    assert pressed([each for each in table.run.wait.offers if not each.tier], "Maya", table.now) is None


def test_a_key_rolls_the_number_die():
    table = board_of(dice="virtual", rolls=[3])
    press(table, "Maya")
    assert pawns(table) == [3, 0, 0]


@pytest.mark.parametrize(("shouts", "every", "rolls"), [(44, 0.15, 9), (7, 1, 7), (3, 2.2, 6)])
def test_a_hammered_key_gains_little_and_a_slow_shout_keeps_up_with_a_hand(shouts, every, rolls):
    table = rescue()
    shout(table, shouts, every=every)
    assert throws(table)["Leo"] == rolls


def test_shouts_that_go_on_after_the_rescue_neither_cut_the_outcome_short_nor_take_the_next_turn():
    table = board_of(dice="virtual", rolls=[1], faces={2: ["raft"], 3: ["raft"]})
    table.say("roll")
    assert "Leo and Sam run forward 3" in shout(table, 4) + table.settle()
    assert (pawns(table), table.run.wait.turn) == ([1, 3, 3], "Leo")


def test_what_is_said_in_the_scramble_is_a_word_for_each_die():
    table = table_of("Maya,Leo,Sam,Nina", dice="virtual", faces=dict.fromkeys(range(1, 5), ("open door",)))
    table.say("jungle")
    assert shout(table) == "Door, door, door and door."


@pytest.mark.parametrize(("answer", "saved"), [("yes", True), ("no", False)])
def test_with_some_real_dice_it_asks_only_about_those(answer, saved):
    table = rescue(["raft"], dice="table", rolled_for=("Leo",))
    shout(table)
    assert "Sam, did you make it?" in table.wait(12)
    table.say(answer)
    assert outcomes(table) == [saved]


def test_the_table_cannot_report_a_match_for_a_virtual_die():
    table = rescue(dice="table", rolled_for=("Leo",))
    assert table.say("we made it") == "Not Leo yet!"
    table.wait(9)
    assert outcomes(table) == [False]


def test_roll_for_me_works_in_a_rescue_with_real_dice():
    table = rescue(["raft"], players="Maya,Leo", dice="table")
    table.say("roll for me")
    assert outcomes(table) == [True]


def test_among_several_real_dice_roll_for_me_needs_a_name():
    table = rescue(dice="table")
    assert "your name" in table.say("roll for me")
    table.say("roll for Sam")
    assert list(throws(table)) == ["Sam"]


@pytest.mark.parametrize(("misses", "saved"), [(5, True), (6, False)])
def test_with_no_timer_each_gets_six_rolls(misses, saved):
    table = rescue(["raft"], ["rope"] * misses + ["raft"], timer=0)
    assert table.say(*["roll"] * 5).endswith("Last try!")
    table.wait(30)
    assert not outcomes(table)
    table.say("roll")
    assert outcomes(table) == [saved]


def test_with_no_timer_and_some_real_dice_both_must_match():
    table = rescue(["raft"], dice="table", rolled_for=("Leo",), timer=0)
    assert "Sam, did you make it?" in table.say("roll")
    table.say("yes")
    assert outcomes(table) == [True]


def test_a_rescuer_who_leaves_is_not_waited_for():
    table = rescue(["raft"])
    shout(table)
    table.say("Sam is leaving")
    assert (outcomes(table), table.last("Advanced").players) == ([True], ("Leo",))


def test_the_active_player_leaving_ends_the_turn_and_keeps_the_card_off_the_grid():
    table = rescue()
    table.say("Maya is leaving")
    assert (table.asking, table.run.wait.turn, grid(table)) == ("TurnToRoll", "Leo", 0)


@pytest.mark.parametrize(
    ("leaver", "asking", "turn"), [("Leo", "RollFiveOrEight", "Sam"), ("Maya", "TurnToRoll", "Leo")]
)
def test_the_wait_for_five_or_eight_skips_a_roller_who_leaves_and_ends_if_its_player_does(leaver, asking, turn):
    table = table_of(dice="virtual")
    table.say("five or eight", f"{leaver} is leaving")
    assert (table.asking, table.run.wait.turn) == (asking, turn)


def test_five_or_eight_waits_for_each_roller_to_say_roll():
    table = board_of(dice="virtual", rolls=[4, 1, 5], marked={"five or eight": [4]})
    table.say("roll", "roll", "roll")
    assert [each.roller for each in table.all("RollFiveOrEight")] == ["Leo", "Sam"]
    assert pawns(table) == [3, 0, 0]


def test_the_picture_shows_the_card_and_who_has_matched():
    table = rescue(["raft"])
    shout(table)
    picture = table.game.picture()
    assert picture.card.symbol == "raft"
    assert [(each.player, each.face, each.matched) for each in picture.rescuers] == [
        ("Leo", "raft", True),
        ("Sam", "rope", False),
    ]
