"""`--gems table`: the players draw, and say what they got."""

import pytest

from tests.games.ubongo.playing import race, shown
from tests.sitting import Sitting


@pytest.fixture
def table():
    table = Sitting("ubongo", "Maya,Leo,Sam", gems="table")
    race(table, "Leo", "Sam", "Maya")
    return table


def gems(table):
    return {each.player: each.gems for each in table.game.picture().puzzlers}


def test_each_solver_draws_in_order_of_place_and_names_the_gem_or_its_colour(table):
    table.say("green", "I got a ruby", "a blue one")
    assert gems(table) == {"Leo": ("sapphire", "emerald"), "Sam": ("amber", "ruby"), "Maya": ("sapphire",)}
    assert table.asking == "SayNextRound"


def test_a_reported_gem_can_be_corrected(table):
    table.say("green", "no, I said red")
    assert shown(table, "Leo").gems == ("sapphire", "ruby")


def test_real_draws_belong_to_the_place_too(table):
    table.say("green", "red", "blue", "Sam was first")
    assert (gems(table)["Sam"], gems(table)["Leo"]) == (("sapphire", "emerald"), ("amber", "ruby"))
    assert table.asking == "SayNextRound"


def test_draws_are_without_replacement_so_an_eleventh_ruby_is_refused(table):
    for _ in range(3):
        table.say("red", "red", "red")
        race(table, "Leo", "Sam", "Maya")
    assert table.say("red", "red").startswith("There are no rubies left in the pouch.")


def test_the_assistant_draws_for_a_player_who_asks(table):
    assert "out of the pouch" in table.say("draw for me")
    assert len(shown(table, "Leo").gems) == 2


def test_a_player_who_leaves_is_not_asked_to_draw(table):
    assert "Sam, take a blue sapphire" in table.say("Leo is leaving")


def test_the_real_pouch_can_be_chosen_aloud():
    table = Sitting("ubongo", "Maya")
    table.say("we'll draw the gems", "next round", "Ubongo")
    assert table.say("amber").startswith("A brown amber! This round's amber goes into the pouch.")
