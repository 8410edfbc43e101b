"""From no arguments to a game, and on to the next."""

import json
import shutil
from pathlib import Path

import pytest

from tablevoice.app import catalogue
from tablevoice.app.family import family_store
from tests.night import NEW_TABLE, Night, to_the_end, until_playing

SAMPLE = Path(__file__).parent.parent / "stored/format-1/family.json"
CONTEST = {"game": "contest", "players": "Ash:Bulbasaur,Misty:Poliwag"}
ASH_WINS = ("tackle", "bubble", "four", "one") * 2 + (8,)


@pytest.mark.parametrize(
    ("game", "winner", "ending"),
    [
        ("jumanji", None, "The jungle wins this time."),
        ("ubongo", "Maya", "Maya has 45 points! Maya wins!"),
        ("pokemon", None, "seems to wriggle. Tomorrow, the journey begins."),
        ("contest", "Leo", "Geodude faints. Leo and Onix win!"),
    ],
)
def test_each_game_is_set_up_and_finished_by_words_alone(game, winner, ending):
    night = Night(game, *NEW_TABLE, to_the_end, "goodbye", "this is never heard")
    assert [each.winner for each in night.results] == [winner] and ending in night.text
    assert night.spoken[-1] == "Goodbye!"
    assert "this is never heard" not in [words for words, *_ in night.answers]


@pytest.mark.parametrize("game", catalogue.built_in())
def test_the_second_evening_starts_in_three_answers_at_most(game):
    first = Night(game, *NEW_TABLE[:-1], "Leo", until_playing)
    second = Night(game, "yes", until_playing)
    assert second.playing and len(second.answers) <= 3
    assert second.game.setup == first.game.setup and second.game.setup.rolled_for == ("Leo",)


def test_the_same_family_is_not_asked_its_names_or_dice_for_another_game():
    Night("contest", *NEW_TABLE[:-1], "Leo", until_playing)
    night = Night("ubongo", "yes", until_playing)
    assert (night.game.setup.players, night.game.setup.rolled_for) == (("Maya", "Leo"), ("Leo",))


def test_no_to_last_time_keeps_the_players_and_asks_the_rest_again():
    Night("contest", *NEW_TABLE[:-1], "Leo", until_playing)
    assert Night("contest", "no", "yes", "nobody", until_playing).game.setup.rolled_for == ()


@pytest.mark.parametrize(
    ("answers", "rolled_for", "dice"),
    [
        (["no"], (), "table"),
        (["yes", "Maya"], ("Maya",), "table"),
        (["Leo and Maya"], ("Maya", "Leo"), "virtual"),
        (["everyone"], ("Maya", "Leo"), "virtual"),
    ],
)
def test_it_asks_who_is_rolled_for(answers, rolled_for, dice):
    setup = Night("contest", *NEW_TABLE[:-1], *answers, until_playing).game.setup
    assert (setup.rolled_for, setup.dice) == (rolled_for, dice)


def test_a_wrong_number_of_players_is_explained_and_an_answer_can_be_undone():
    night = Night("let's play Jumanji", "five", "undo", "contest", "just me", "Maya", "yes", "no", until_playing)
    assert night.reply_to("five").startswith("Jumanji is for 2 to 4 players.")
    assert night.game.setup.players == ("Maya",)


def test_a_saved_game_is_offered_and_resumed_by_voice():
    Night(*ASH_WINS[:4], "stop", "yes", **CONTEST)
    night = Night("yes", *ASH_WINS[4:])
    assert "Shall we go on with a Pokémon contest, for Ash and Misty?" in night.text
    assert night.results[0].winner == "Ash"


def test_a_game_left_unfinished_long_ago_is_not_offered_but_can_be_asked_for():
    Night(game="ubongo", players="Maya,Leo")
    Night(*ASH_WINS, **CONTEST)
    night = Night("go on with the saved game")
    assert not night.all("FinishSavedGame") and night.game.setup.players == ("Maya", "Leo")


def test_choosing_a_game_that_was_left_unfinished_offers_to_go_on_with_it():
    Night(*ASH_WINS[:4], **CONTEST)
    Night(game="ubongo", players="Maya,Leo")
    assert Night("no", "contest", "yes", *ASH_WINS[4:]).results[0].winner == "Ash"


def test_play_again_keeps_the_table_and_asks_nothing():
    night = Night(*ASH_WINS, "play again", *ASH_WINS, **CONTEST)
    assert [each.winner for each in night.results] == ["Ash", "Ash"]


def test_play_again_keeps_the_options_that_were_given_aloud():
    night = Night("jumanji", *NEW_TABLE, "no", to_the_end, "play again")
    assert night.playing and night.game.setup.layout and not night.game.setup.rolled_for


def test_play_again_is_heard_before_it_has_asked():
    night = Night(*ASH_WINS[:-1], "play again", 8, "tackle", **CONTEST)
    assert not night.all("WhatNext") and len(night.results) == 1 and night.answers[-1][:2] == ("tackle", True)


def test_play_again_leaves_out_whoever_has_left():
    night = Night("Sam is leaving", to_the_end, "play again", game="jumanji", players="Maya,Sam,Leo")
    assert night.playing and night.game.setup.players == ("Maya", "Leo")


def test_another_game_keeps_the_players():
    night = Night(*ASH_WINS, "another game", "ubongo", "yes", until_playing, **CONTEST)
    assert night.game.setup.players == ("Ash", "Misty")


def test_with_players_given_it_leaves_by_itself_soon_after_the_end():
    night = Night(*ASH_WINS[:-1], 600, "play again", **CONTEST)
    ended = Night(*ASH_WINS[:-1], **CONTEST).source.now
    assert 8 < night.source.now - ended < 15 and len(night.results) == 1


def test_flags_that_name_players_follow_them():
    flags = {"level": "hard,maya=easy,Sam=expert", "timers": {"Maya": 90, "Sam": 30}, "only": "Sam=1", "timer": 5}
    options = catalogue.reseated(catalogue.Options({"Maya": (), "Sam": ()}, flags=flags), {"Maya": "May"})
    assert options.flags == {"level": "hard,May=easy", "timers": {"May": 90}, "timer": 5}


def test_speed_volume_voice_talk_and_extra_time_are_kept():
    changes = "slower", "louder", "change your voice", "talk less", "give Leo more time", "Leo needs more time"
    first = Night(*changes, game="ubongo", players="Maya,Leo")
    second = Night(game="jumanji", players="Leo,Sam")
    settings = second.playback.settings
    assert settings == first.playback.settings
    assert (settings.speed < 1, settings.volume > 0.7, settings.voice, settings.talk) == (True, True, "woman", "brief")
    assert second.game.setup.extra_time == {"Leo": 2}


def test_extra_time_that_is_undone_is_not_kept():
    Night("give Leo more time", "undo", game="ubongo", players="Maya,Leo")
    assert family_store().read().extra_time(["Leo"]) == {}


def test_the_family_stored_by_a_released_version_is_remembered(home):
    home.mkdir()
    shutil.copy(SAMPLE, home)
    night = Night("contest", "yes", until_playing)
    setup = night.game.setup
    assert (setup.players, setup.rolled_for, setup.extra_time) == (("Zoë", "Leo"), ("Leo",), {"Zoë": 1})
    assert (night.playback.settings.speed, night.playback.settings.voice, night.playback.settings.talk) == (
        0.87,
        "woman",
        "chatty",
    )


@pytest.mark.parametrize("options", [{"timer": "soon"}, {"timer": [1]}, {"unheard_of": 1}])
def test_remembered_options_that_no_longer_work_are_asked_again(home, options):
    home.mkdir()
    stored = json.loads(SAMPLE.read_text("utf-8")) | {
        "games": {"ubongo": {"players": ["Zoë", "Leo"], "options": options}}
    }
    (home / "family.json").write_text(json.dumps(stored))
    night = Night("ubongo", "yes", until_playing)
    assert night.playing and not night.all("LikeLastTime")


def test_a_script_plays_the_same_whatever_is_stored_and_stores_nothing(tablevoice, home, tmp_path):
    (tmp_path / "script.txt").write_text("+9 next round\n+9 faster\n+9 give Leo more time\n")
    game = "play", "ubongo", "--players", "Zoë,Leo", "--script", tmp_path / "script.txt"
    first = tablevoice(*game)
    assert not (home / "family.json").exists()
    shutil.copy(SAMPLE, home)
    assert tablevoice(*game).stdout == first.stdout and "Leo gets" in first.stdout
