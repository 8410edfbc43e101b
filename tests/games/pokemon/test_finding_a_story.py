"""Choosing a story by ear."""

import pytest

from tablevoice.app.catalogue import GAMES, Options
from tablevoice.games.pokemon import campaign
from tablevoice.rules.engine.interlude import Interlude
from tablevoice.rules.engine.steps import Result
from tests.night import Night
from tests.sitting import Sitting, setup_of

KITE = "title: The Lost Kite\nscenes: {a: [give: Onix, end: Done.]}\n"


class Choosing(Interlude):
    def play(self):
        options = yield from GAMES["pokemon"].ask(Options({"Maya": ()}, flags={"sums": False}))
        return Result(options.flags["episode"])


def choosing():
    return Sitting(None, new_game=Choosing)


@pytest.fixture
def kite(home):
    (home / "stories/pokemon/episodes").mkdir(parents=True)
    (path := home / "stories/pokemon/episodes/kite.yaml").write_text(KITE)
    return str(path)


@pytest.mark.parametrize(
    ("words", "episode"),
    [
        ("The Backwards Day", "6"),
        ("the one about the socks", "3"),
        ("can we have the one with the ghost in it", "11"),
        ("the one where we bake something", "7"),
        ("episode nine", "9"),
    ],
)
def test_a_story_is_found_by_its_title_its_number_or_what_it_is_about(words, episode):
    table = choosing()
    table.say(words, "yes")
    assert table.run.result.winner == episode


def test_the_stories_are_listed_three_at_a_time():
    table = choosing()
    assert "I know 16 stories" in table.say("what stories are there")
    assert table.say("more").startswith("Finders Keepers, The Whispering Gym, or The Backwards Day?")
    table.say("the second one", "yes")
    assert table.run.result.winner == "5"


def test_a_familys_own_story_with_no_number_is_listed_first_and_can_be_chosen(kite):
    table = choosing()
    assert "Would you like The Lost Kite" in table.say("what stories are there")
    table.say("the kite one", "yes")
    assert table.run.result.winner == kite


def test_the_last_story_can_be_had_again_and_she_can_ask_what_she_has_caught(kite):
    assert "haven't finished a story" in choosing().say("that one again")
    campaign.keep(setup := setup_of("pokemon", "Maya:Eevee", episode=kite), Sitting("pokemon", setup=setup).finish())
    table = choosing()
    assert "Maya has Eevee and Onix." in table.say("what Pokémon have I got")
    table.say("that one again")
    assert table.run.result.winner == kite


def test_stories_can_be_asked_for_between_games_too(kite):
    again = Night("that one again", 10, "no", game="pokemon", players="Maya:Eevee", flags={"episode": kite})
    assert [each.title for each in again.all("EpisodeBegan")] == ["The Lost Kite"] * 2
    assert Night("what stories are there").all("GameChosen")[0].game == "pokemon"
