"""Names: giving them, awkward ones, and changing them."""

import json

import numpy as np
import pytest

from tablevoice.app import catalogue
from tablevoice.app.errands import name_clashes
from tablevoice.app.errands.voices import voice_store
from tablevoice.app.family import Person, family_store
from tablevoice.hearing.callers.known import KnownCallers
from tablevoice.hearing.callers.prints import COLUMNS, USED_BANDS, VoicePrint
from tablevoice.rules.engine.renaming import renamed_move, renamed_setup
from tablevoice.rules.engine.run import Run
from tests.night import NEW_TABLE, Night, to_the_end, until_playing
from tests.sitting import Sitting, dispatcher


def players_after(*answers):
    night = Night("contest", "two", *answers, "nobody", until_playing)
    return night.game.setup.players


@pytest.mark.parametrize(
    ("said", "name"),
    [
        ("Zoë", "Zoë"),
        ("Um, my name is O’Brien.", "O'Brien"),
        ("李明", "李明"),
        ("ruby", "Ruby"),
        ("Maya, Maya!", "Maya"),
        ("I'm mary jane", "Mary Jane"),
    ],
)
def test_a_name_is_said_back_and_kept(said, name):
    assert players_after(said, "yes", "Leo", "yes") == (name, "Leo")


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("Sam", "Sam"),
        ("Zoë", "Zoe"),
        ("Ash", "Ashley"),
        ("Maya", "Mya"),
        *(("Leo", each) for each in ("Red", "Five", "Nobody")),
    ],
)
def test_a_name_that_would_be_muddled_is_queried(first, second):
    assert players_after(first, "yes", second, "yes", "yes") == (first, f"Tiger {second}")


def test_a_queried_name_can_be_kept():
    assert players_after("Ash", "yes", "Ashley", "yes", "no") == ("Ash", "Ashley")


def test_a_name_that_is_taken_cannot_be_kept():
    assert players_after("Sam", "yes", "Sam", "yes", "no", "Big Sam", "yes") == ("Sam", "Big Sam")


@pytest.mark.parametrize(
    "answers",
    [
        ("Mire", "no", "Meyer", "no", "yes"),
        ("[BLANK_AUDIO]", "can somebody please pass me the dice", "yes"),
        ("pick one for me", "yes"),
    ],
)
def test_an_animal_is_offered_when_a_name_cannot_be_caught(answers):
    assert players_after(*answers, "you pick", "yes") == ("Tiger", "Panda")


def test_whoever_does_not_want_the_animal_can_try_again():
    assert players_after("Mire", "no", "Meyer", "no", "no", "Maya", "yes", "Leo", "yes") == ("Maya", "Leo")


def test_a_known_name_is_spelt_as_it_was_before():
    players_after("Zoë", "yes", "Leo", "yes")
    night = Night("contest", "no", "no", "one", "zoe", "yes", "no", until_playing)
    assert night.game.setup.players == ("Zoë",)


@pytest.mark.parametrize(
    ("players", "lines"),
    [("Zoë,O'Brien,李明,Ruby,Sam,Pam", 0), ("Ash,Ashley", 1), ("Red,Leo", 1), ("Leo,Five", 1), ("李明,Li Ming", 1)],
)
def test_typed_names_get_one_line_at_most_and_no_question(players, lines):
    assert len(list(name_clashes.warnings(players.split(","), dispatcher()))) == lines


@pytest.mark.parametrize(
    ("name", "said"), [("Ash", "Ash"), ("Ashley", "Ashley"), ("李明", "Li Ming"), ("Five", "five"), ("Ruby", "ruby")]
)
def test_an_awkward_name_answers_who_called(name, said):
    table = Sitting("ubongo", f"{'Ash' if name == 'Ashley' else 'Ashley'},{name}")
    table.say("next round", "ubongo", said)
    assert table.last("Placed").player == name


def test_players_called_red_and_five_can_flip_red_and_roll_five():
    table = Sitting("contest", "Red:Poliwag,Five:Bulbasaur")
    table.say("water gun on Five", "tackle", "five", "red")
    assert [vars(move.command) for move in table.run.moves[2:]] == [{"number": 5}, {"side": "red"}]


ROUND = "next round", "ubongo Leo", "ubongo Maya"
RENAME = "change my name", "Leo", "Lion", "yes"


def test_a_renamed_player_keeps_their_gems_and_it_survives_undo_and_resume():
    before = Night(*ROUND, "what's the score", game="ubongo", players="Maya,Leo").reply_to("what's the score")
    night = Night(*ROUND, *RENAME, "what's the score", "undo", "redo", game="ubongo", players="Maya,Leo")
    assert night.reply_to("what's the score") == before.replace("Leo", "Lion") != before
    assert Night("what's the score", resume=True).reply_to("what's the score") == before.replace("Leo", "Lion")


def test_renaming_can_be_called_off_and_refuses_a_name_that_is_taken():
    night = Night("rename Leo", "Maya", "yes", "no", "never mind", game="ubongo", players="Maya,Leo")
    assert night.playing and night.game.setup.players == ("Maya", "Leo")


def test_keys_seats_voice_and_settings_follow_a_new_name():
    take = VoicePrint(np.ones((COLUMNS, USED_BANDS), np.float32), np.ones(USED_BANDS, np.float32))
    (store := voice_store()).keep("Leo", "jumanji", [take])
    store.keep("Leo", "ubongo", [take])
    callers, keys = KnownCallers(seats={0: "Maya", 1: "Leo"}), {"l": "Leo"}
    Night("give Leo more time", *RENAME, game="ubongo", players="Maya,Leo", callers=callers, keys=keys)
    assert (keys, callers.seats[1], list(callers.prints["ubongo"])) == ({"l": "Lion"}, "Lion", ["Lion"])
    assert list(store.takes("jumanji", ("Leo", "Lion"))) == ["Lion"]
    family = family_store().read()
    assert (family.table, family.extra_time(["Leo", "Lion"])) == (("Maya", "Lion"), {"Lion": 1})


def test_somebody_known_who_takes_over_a_seat_takes_nothing_else():
    Night("give Lion more time", game="ubongo", players="Lion,Sam")
    Night(*["give Leo more time"] * 2, *RENAME, to_the_end, game="ubongo", players="Maya,Leo")
    family = family_store().read()
    assert "Leo" in family.people and family.extra_time(["Lion", "Leo"]) == {"Lion": 1, "Leo": 2}


def test_a_name_in_another_case_is_the_same_person():
    Night("give Zoë more time", game="jumanji", players="Zoë,Leo")
    night = Night("give leo more time", game="jumanji", players="zoe,leo")
    assert night.game.setup.extra_time == {"zoe": 1}
    assert {name: each.extra_time for name, each in family_store().read().people.items()} == {"Zoë": 1, "Leo": 1}


def test_a_file_that_holds_two_spellings_of_a_name_opens_with_nothing_lost(home):
    home.mkdir()
    people = {"Maya": {"rolled_for": True}, "maya": {"extra_time": 2}}
    (home / "family.json").write_text(json.dumps({"version": 1, "people": people}))
    assert family_store().read().people == {"Maya": Person(rolled_for=True, extra_time=2)}


@pytest.mark.parametrize("game", catalogue.built_in())
def test_a_whole_game_replays_the_same_under_a_new_name(game, monkeypatch):
    runs, begin = [], Run.__init__
    monkeypatch.setattr(Run, "__init__", lambda run, *given: (begin(run, *given), runs.append(run))[0])
    Night(game, *NEW_TABLE[:-1], "Leo", to_the_end)
    run = next(each for each in runs if hasattr(each.game, "company"))
    result, setup = repr(run.result), renamed_setup(run.game.setup, "Leo", "Lion")
    assert run.recast(
        lambda: catalogue.GAMES[game].rules(setup), [renamed_move(each, "Leo", "Lion") for each in run.moves]
    )
    assert repr(run.result) == result.replace("Leo", "Lion")


def test_common_names_are_listened_for_on_the_first_try_only():
    night = Night("contest", "one", "my name is Zoë", "no", "my name is Zoë", "yes", callers=KnownCallers())
    assert [each.name for each in night.all("IsThatYourName")] == ["Zoe", "Zoë"]


def test_yes_is_not_a_name():
    assert players_after("yes", "Maya", "yes", "Leo", "yes") == ("Maya", "Leo")
