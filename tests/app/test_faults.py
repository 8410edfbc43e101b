"""A fault is said once, and play goes on."""

from dataclasses import replace

import pytest

from tablevoice.app import catalogue
from tablevoice.app.errands.voices import voice_store
from tablevoice.app.family import family_store
from tablevoice.files import folders
from tablevoice.problems import Problem
from tests.app.test_set_up import ASH_WINS, CONTEST
from tests.night import NEW_TABLE, Night, to_the_end, until_playing


def test_a_game_that_cannot_be_saved_is_said_once_and_played_to_its_end(home):
    home.mkdir()
    (home / "games").write_text("a file where the folder should be")
    night = Night(*ASH_WINS, "play again", *ASH_WINS, **CONTEST)
    assert (night.text.count("can't save this game"), len(night.results)) == (1, 2)


def test_a_result_that_cannot_be_kept_is_said_and_is_kept_on_resuming(monkeypatch):
    kept = []

    def keep(setup, result):
        kept.append(result.winner)
        if len(kept) == 1:
            raise Problem("the disk is full")

    monkeypatch.setitem(catalogue.GAMES, "contest", replace(catalogue.GAMES["contest"], keep=keep))
    night = Night(*ASH_WINS, **CONTEST)
    assert (night.text.count("couldn't write down"), len(night.results)) == (1, 1)
    assert "couldn't" not in Night("yes").text and kept == ["Ash", "Ash"]
    assert not Night().all("FinishSavedGame")


@pytest.mark.parametrize("stored", ['{"version": 2, "speed": "new"}', '{"version": 1, "speed": 99}', "{", "", "[]"])
def test_damaged_or_newer_settings_are_said_once_and_left_untouched(home, stored, caplog):
    home.mkdir()
    (home / "family.json").write_text(stored)
    night = Night("slower", "louder", *ASH_WINS, **CONTEST)
    assert (night.text.count("can't use my notes"), len(night.results), night.playback.settings.speed < 1) == (
        1,
        1,
        True,
    )
    assert (home / "family.json").read_text() == stored and caplog.text.count("family.json") == 1


def test_settings_that_could_not_be_kept_are_kept_once_they_can_be(home):
    (home / "family.json").mkdir(parents=True)
    night = Night("give Ash more time", lambda _: (home / "family.json").rmdir(), "slower", **CONTEST)
    family = family_store().read()
    assert (family.extra_time(["Ash"]), family.speed) == ({"Ash": 1}, night.playback.settings.speed)


def test_a_game_that_cannot_be_started_is_said_and_another_can_be_chosen(monkeypatch):
    def fields(options):
        raise Problem("its cards are missing")

    monkeypatch.setitem(catalogue.GAMES, "contest", replace(catalogue.GAMES["contest"], fields=fields))
    night = Night("contest", *NEW_TABLE, "ubongo", *NEW_TABLE, until_playing)
    assert "can't start that game" in night.text and night.playing


@pytest.mark.parametrize("stored", ["", "{", '{"version": 9}', '{"version": 1, "players": 3, "groups": 3}'])
@pytest.mark.parametrize(
    ("file", "game", "flags"), [("bests.json", "ubongo", {"solo_puzzles": 1}), ("campaigns.json", "pokemon", {})]
)
def test_damaged_records_are_named_once_and_left_alone_and_the_game_is_played(home, caplog, file, game, flags, stored):
    home.mkdir()
    (home / file).write_text(stored)
    night = Night(to_the_end, game=game, players="Maya", flags=flags)
    assert (len(night.results), caplog.text.count(file), (home / file).read_text()) == (1, 1, stored)


def test_a_damaged_voice_print_is_named_once_however_many_games_are_played(caplog):
    (store := voice_store()).keep("Maya", "ubongo", [])
    (path,) = (folders.home() / "voices").glob("*.json")
    path.write_text("{")
    assert store.takes("ubongo", ("Maya",)) == store.takes("jumanji", ("Maya",)) == {}
    assert (caplog.text.count(path.name), path.read_text()) == (1, "{")
