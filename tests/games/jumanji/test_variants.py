"""The challenge game, the timer, the dice, the printed cards, and choosing them aloud."""

from dataclasses import dataclass

import pytest

from tablevoice.app import catalogue
from tablevoice.games.jumanji.rules.events import JumanjiResult
from tablevoice.rules.engine.steps import Result, Tier
from tests.games.jumanji.tables import board_of, grid, pawns, table_of
from tests.sitting import Sitting


@pytest.mark.parametrize("cards", range(1, 7))
def test_the_challenge_game_starts_with_cards_from_the_deck_on_the_grid(cards):
    table = table_of(challenge=cards)
    assert (grid(table), len(table.game.dangers.deck.contents)) == (cards, 12 - cards)


def test_a_challenge_of_six_is_lost_by_the_fourth_failure():
    table = board_of(challenge=6)
    table.say(*["one", "we failed"] * 4)
    assert table.finish() == JumanjiResult(None, 10)


def test_with_no_timer_real_dice_get_six_rolls_and_all_the_time_they_need():
    table = table_of(timer=0)
    assert "six tries" in table.say("blank")
    assert not table.run.wait.timer and not table.all("CountIn")
    table.say("we made it")
    assert table.all("Advanced")


def test_a_rescue_lasts_as_long_as_its_slowest_rescuer_is_given():
    table = table_of(extra_time={"Maya": 2})
    table.say("blank")
    assert table.run.wait.timer.seconds == 8
    table.say("we made it", "blank")
    assert table.run.wait.timer.seconds == 16


@pytest.mark.parametrize(("words", "space"), [("eleven", 11), ("three and four", 7), ("one", 0), ("roll for me", 9)])
def test_two_six_sided_dice_make_two_to_twelve(words, space):
    table = board_of(number_dice="2d6", rolls=[4, 5])
    table.say(words)
    assert pawns(table)[0] == space


@pytest.mark.parametrize(
    ("words", "start", "space"), [("one die", 0, 4), ("two dice", 0, 9), ("roll", 0, 9), ("roll", 15, 19)]
)
def test_with_a_choice_a_player_rolls_one_die_or_both_and_a_plain_roll_takes_what_can_finish(words, start, space):
    table = board_of(number_dice="choice", dice="virtual", rolls=[4, 5], at={"Maya": start})
    table.say(words)
    assert pawns(table)[0] == space


def test_with_a_choice_a_real_die_may_show_one():
    table = board_of(number_dice="choice")
    table.say("one")
    assert pawns(table)[0] == 1


def test_two_dice_free_a_sinking_pawn_by_their_sum():
    table = table_of(number_dice="2d6")
    table.say("five or eight", "five and two", "six and two")
    assert [each.freed for each in table.all("SinkingRoll")] == [False, True]


def test_the_printed_cards_get_timer_turn_and_grid_alone():
    table = table_of(printed_cards=True)
    assert "Then say, ready" in table.say("blank")
    assert table.say("ready").endswith("Ready! Set! Go!")
    assert "go back by the number on the card" in table.say("we failed")
    assert (table.all("DangerDrawn"), grid(table), table.run.wait.turn) == ([], 1, "Leo")


def test_families_using_the_printed_cards_can_just_say_so():
    table = table_of()
    table.say("we're using our own cards", "blank")
    assert table.asking == "ReadYourCard"
    table.say("use your cards", "ready", "we made it", "blank")
    assert len(table.all("DangerDrawn")) == 1


def test_a_printed_cards_picture_and_number_are_asked_for_when_it_rolls_and_keeps_the_pawns():
    table = board_of(printed_cards=True, dice="virtual", rolls=[1], faces={2: ["saber"], 3: ["saber"]})
    table.say("roll", "it's a sword", "five", "roll")
    assert pawns(table) == [1, 5, 5]


@dataclass
class Asking:
    options: catalogue.Options

    def play(self):
        self.options = yield from catalogue.GAMES["jumanji"].ask(self.options)
        return Result(None)


def chosen_aloud(*answers, **flags):
    table = Sitting("jumanji", new_game=lambda: Asking(catalogue.Options({"Maya": (), "Leo": ()}, flags=flags)))
    table.say(*answers)
    assert table.run.result
    for wait in table.run.waits:
        asked = [each for each in wait.offers if each.tier is Tier.ASKED and each.kind.__name__ == "ChooseRule"]
        assert all(len(each.slots[0][1]) <= 3 for each in asked)
    return table.game.options


@pytest.mark.parametrize(
    ("answers", "field", "value"),
    [
        ((), "layout", None),
        (("change the rules", "easier", "a longer timer"), "seconds", 15),
        (("no timer",), "seconds", 0),
        (("change the rules", "harder", "four"), "challenge", 4),
        (("change the rules", "the pieces", "the cards", "printed cards"), "printed_cards", True),
        (("the dice", "other dice", "two dice"), "number_dice", "2d6"),
        (("one or two dice",), "number_dice", "choice"),
        (("no dice",), "dice", "virtual"),
        (("no timer", "the usual rules"), "seconds", 8),
    ],
)
def test_every_variant_can_be_chosen_aloud(answers, field, value):
    assert getattr(catalogue.set_up("jumanji", chosen_aloud("yes", *answers, "play")), field) == value


def test_ready_can_be_answered_with_yes_or_no():
    assert chosen_aloud("yes", "no", "harder", "two", "yes").flags["challenge"] == 2


def test_a_family_without_the_box_needs_only_voices_and_is_not_asked_again():
    first = chosen_aloud("no", "play")
    for options in (first, chosen_aloud("play", **first.flags)):
        setup = catalogue.set_up("jumanji", options)
        assert (len(setup.layout.paths), setup.dice) == (4, "virtual")
    setup = catalogue.set_up("jumanji", chosen_aloud("our board", "play", **first.flags))
    assert (setup.layout, setup.dice) == (None, "table")
