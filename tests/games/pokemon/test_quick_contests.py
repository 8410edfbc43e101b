"""Nothing is asked that cannot change anything, and a roll may come with its power."""

import pytest

from tests.games.pokemon.test_contest import ASH_AND_MISTY, hits
from tests.sitting import Sitting, setup_of


@pytest.mark.parametrize("words", ["Tackle, five", "tackle and I got a five"])
def test_a_roll_that_came_with_the_power_is_not_asked_for_and_counts_in_its_turn(words):
    table = Sitting("contest", ASH_AND_MISTY)
    table.say(words)
    assert hits(table) == (0, 0)
    table.say("bubble")
    assert (hits(table), table.run.wait.turn, len(table.all("RollForPower"))) == ((0, 4), "Misty", 1)


def test_the_last_trainers_roll_is_not_taken_for_the_firsts():
    table = Sitting("contest", ASH_AND_MISTY)
    table.say("tackle")
    grammar = table.session.vocabulary_at(table.now).grammar
    assert not grammar.is_whole(grammar.parse("bubble"))
    table.say("bubble four", "one")
    assert hits(table) == (3, 0)


@pytest.mark.parametrize(("pause", "roll"), [(1, 5), (4, None)])
def test_a_roll_may_follow_its_power_after_a_breath(pause, roll):
    table = Sitting("contest", ASH_AND_MISTY)
    table.blurt("tackle")
    table.wait(pause)
    table.say("five")
    assert (table.game.contest.contestants[0].roll, table.run.wait.turn) == (roll, "Misty")


def test_a_power_that_works_on_every_face_needs_no_roll():
    table = Sitting("contest", "Ash:Eevee,Misty:Poliwag")
    table.say("swift", "bubble")
    assert (hits(table), table.asking) == ((0, 1), "FlipForMore")


def test_no_coin_is_flipped_to_heal_a_pokemon_with_no_hits():
    table = Sitting("contest", ASH_AND_MISTY)
    table.say("leech seed", "bubble", "six")
    assert not table.all("FlipForMore") and table.run.wait.turn == "Misty"


def with_hits(*taken, players=ASH_AND_MISTY):
    table = Sitting("contest", players)
    for each, count in zip(table.game.contest.contestants, taken, strict=True):
        each.pokemon.hits = count
    return table


@pytest.mark.parametrize(("ash", "rolls"), [(5, False), (6, True)])
def test_a_beaten_pokemon_still_rolls_only_if_it_could_make_a_draw(ash, rolls):
    table = with_hits(ash, 4)
    table.say("tackle", "bubble", "four")
    assert (table.asking == "RollForPower") == rolls


def test_a_pokemon_that_could_still_heal_is_not_counted_out():
    table = with_hits(0, 6, players="Misty:Poliwag,Ash:Bulbasaur")
    table.say("bubble", "leech seed", "four", "six", "yellow")
    assert (hits(table), table.asking) == ((1, 8), "NamePower")


def test_a_game_that_began_under_the_first_rules_goes_on_under_them():
    table = Sitting("contest", setup=setup_of("contest", ASH_AND_MISTY).model_copy(update={"revision": 1}))
    table.say("leech seed", "bubble", "six")
    assert table.asking == "FlipForMore"


def test_the_powers_are_no_longer_read_out_once_they_are_known_unless_she_hesitates():
    table = Sitting("contest", ASH_AND_MISTY)
    assert table.say(*["tackle one", "bubble one"] * 3).endswith("Ash, which power?")
    assert "Tackle, or Leech Seed" in table.wait(26)
