"""In every game somebody can join late, leave, come back or be skipped, with undo and resume intact."""

import pytest

from tablevoice.app.family import family_store
from tablevoice.games.pokemon import campaign
from tests.night import Night, to_the_end
from tests.sitting import Sitting

JOIN = ("Ivy would like to play as well", "yes")
PICK = {"jumanji": (), "ubongo": (), "contest": ("Squirtle",), "pokemon": ()}
PLAYERS = {"contest": "Maya:Pikachu,Leo:Charmander"}


def night(game, *turns, **how):
    return Night(*turns, game=game, players=PLAYERS.get(game, "Maya,Leo"), **how)


@pytest.mark.parametrize("game", PICK)
def test_a_newcomer_is_there_after_resuming_and_plays_to_the_end_and_in_the_next_game(game):
    night(game, *JOIN, *PICK[game])
    resumed = Night(to_the_end, resume=True)
    assert len(resumed.results) == 1 and "Ivy" in resumed.text
    assert family_store().read().table == ("Maya", "Leo", "Ivy")


@pytest.mark.parametrize("game", ["jumanji", "ubongo"])
def test_joining_can_be_undone_or_declined(game):
    assert night(game, *JOIN, "undo").game.company.present == ("Maya", "Leo")
    assert night(game, "somebody wants to play", "never mind").game.company.present == ("Maya", "Leo")


def test_an_unusual_name_is_asked_for():
    table = night("jumanji", "somebody wants to play", "my name is Zephyrine", "yes")
    assert table.game.company.present == ("Maya", "Leo", "Zephyrine")


def test_a_full_table_says_so():
    table = Night("somebody wants to play", game="jumanji", players="Maya,Leo,Sam,Nina")
    assert "no room" in table.reply_to("somebody wants to play")


def test_a_new_pawn_begins_at_start_and_takes_the_last_turn():
    table = night("jumanji", *JOIN, flags={"board": "virtual"})
    assert table.game.board.pawns.spaces["Ivy"] == 0
    table = night("jumanji", *JOIN, *("rhino", "nobody") * 2)
    assert [each.player for each in table.all("RollAndMove")][-3:] == ["Maya", "Leo", "Ivy"]


def test_somebody_who_comes_back_has_their_pawn_and_their_place_in_the_order():
    table = Sitting("jumanji", "Maya,Leo,Sam", board="virtual")
    table.game.board.pawns.spaces["Leo"] = 7
    assert "Your pawn is on space 7." in table.say("Leo is leaving", "Leo is back")
    assert table.game.company.present == ("Maya", "Leo", "Sam")


def test_a_turn_is_skipped_now_or_when_it_comes_but_never_to_escape_a_danger():
    table = Sitting("jumanji", "Maya,Leo,Sam")
    assert table.say("skip my turn").startswith("We'll skip Maya this time. Leo")
    assert table.say("blank", "skip Leo's turn") == "I'll skip Leo's next turn."
    assert table.game.rescue
    table.say("we made it", "rhino", "nobody", "rhino", "nobody")
    assert table.run.wait.turn == "Sam"


def test_in_ubongo_a_latecomer_waits_for_the_next_round_and_a_skipped_player_misses_one():
    table = night("ubongo", "next round", *JOIN, "Ubongo Maya", "Ubongo Leo", "skip Leo's turn", "next round")
    assert table.all("RoundScored")[0].order == ("Maya", "Leo")
    assert table.all("TurnSkipped")[0].player == "Leo"
    assert table.all("RoundScored")[-1].order == () and table.game.puzzle_race.race.runners == ("Maya", "Ivy")


def test_a_latecomer_to_a_contest_between_trainers_begins_with_their_average_of_hits():
    table = Night(
        "tackle", "bubble", "four", *JOIN, "Squirtle", "four", game="contest", players="Ash:Bulbasaur,Misty:Poliwag"
    )
    assert [each.pokemon.hits for each in table.game.contest.contestants] == [3, 4, 3]


def test_a_skipped_trainer_makes_no_attack_that_round():
    table = Sitting("contest", "Ash:Bulbasaur,Misty:Poliwag")
    table.say("skip my turn", "bubble", "four")
    assert [each.pokemon.hits for each in table.game.contest.contestants] == [3, 0]
    assert (table.asking, table.run.wait.turn) == ("NamePower", "Ash")


def test_a_latecomer_to_an_episode_brings_their_checklist():
    ivy = campaign.Checklist(pokemon=("Zubat", "Onix"), handed_out=True)
    campaign.store().update(lambda _: campaign.Campaigns(groups={"home": campaign.Campaign(checklists={"Ivy": ivy})}))
    table = Night(*JOIN, game="pokemon", players="Maya:Pikachu", flags={"episode": "3"})
    assert [each.name for each in table.game.teams["Ivy"]] == ["Zubat", "Onix"]


def test_another_game_can_be_begun_and_this_one_stays_saved():
    table = night("jumanji", "we want to play Ubongo instead", "yes")
    assert table.all("GameChosen")[-1].game == "ubongo"
    assert Night(resume=True).all("RollAndMove")


def test_ubongo_can_be_finished_early_with_the_gems_as_they_stand():
    table = Sitting("ubongo", "Maya,Leo")
    table.say("next round", "Ubongo Leo", "Maya gives up", "finish early", "no")
    assert not table.all("CountingGems")
    assert "Leo wins!" in table.say("finish early", "yes")
