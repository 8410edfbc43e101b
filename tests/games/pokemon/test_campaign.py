"""What is kept from one evening to the next, and the commands round it."""

import json
import random
import shutil
from pathlib import Path

import pytest

from tablevoice.app import catalogue
from tablevoice.dialogue.history import History
from tablevoice.files.journal import Journal, SavedGame
from tablevoice.games.pokemon import campaign
from tablevoice.games.pokemon.card_box import power_cards
from tablevoice.games.pokemon.story.game import StoryGame
from tablevoice.games.pokemon.story.setup import StorySetup
from tablevoice.games.pokemon.story_book import FOLDER, StoryBook
from tablevoice.rules.engine.run import Run
from tests.games.pokemon.children import play_on, told
from tests.night import Night, to_the_end
from tests.sitting import Sitting, setup_of

SAMPLE = Path(__file__).parents[2] / "stored/format-1/campaigns.json"


def evening(home, players, seed, **flags):
    """Plays part of an episode, drops everything, and finishes it from the files."""
    setup, chance = setup_of("pokemon", players, **flags), random.Random(seed)
    journal = Journal.begin(home / "games", "pokemon", setup, seed)
    history = History(Run(lambda: StoryGame(setup), journal.draw), journal)
    events = history.run.events + play_on(history, chance, moves=40)
    saved = SavedGame.read(Path(shutil.copy(journal.path, home)))  # the first is still locked by this process
    again = StorySetup.model_validate(saved.setup)
    history = History(Run(lambda: StoryGame(again), saved.journal.draw), saved.journal)
    saved.replay(history.run)
    events += play_on(history, chance)
    events += [wait.prompt for wait in history.run.waits]
    campaign.keep(again, history.run.result)
    return again, {type(event).__name__: event for event in reversed(events)}, history.run.result


def test_a_whole_campaign_runs_across_restarts_with_a_friend_joining_and_a_child_missing_one(home):
    before, recap = {}, None
    numbers = list(StoryBook(power_cards()).files)
    assert numbers == list(range(1, 17))
    for number in numbers:
        players = "Maya,Leo" if number < 7 else "Maya,Sam" if number == 9 else "Maya,Leo,Sam"
        setup, first, result = evening(home, players, number)
        assert (setup.episode.number, setup.recap, result.finished) == (number, recap, True)
        assert ("ChecklistsGiven" in first, "NewTrainers" in first) == (number in (2, 7), number == 7)
        assert number == 1 or first["WelcomeBack"].missed == (("Leo",) if number == 10 else ())
        for child, team in setup.teams.items():
            assert [card.name for card in team] == [name.removesuffix(" 2") for name in before.get(child, ())]
        before, recap = before | result.teams, result.recap
    assert len(before["Maya"]) > len(before["Sam"]) > 1


@pytest.fixture
def own_episode(home):
    def write(number, steps, top=""):
        (home / FOLDER).mkdir(parents=True, exist_ok=True)
        (home / FOLDER / f"mine-{number}.yaml").write_text(
            f"number: {number}\ntitle: T\n{top}\nscenes:\n  a: [{steps}]"
        )

    return write


def play(players, *words, **flags):
    table = Sitting("pokemon", players, draws={"die": [5] * 9}, **flags)
    if table.asking == "ReadyToBegin":
        table.say("let's go")
    table.say("", *words)
    campaign.keep(table.game.setup, table.finish())
    return table


def test_a_fainted_pokemon_stays_so_until_the_next_episode_opens_at_the_center(own_episode):
    own_episode(2, "contest: {foes: {pokemon: Onix, hit_points: 9, powers: Boulder Bash}, lose: [Oh.]}, end: Bye")
    own_episode(3, "end: Bye")
    play("Maya:Caterpie", "bug bite", "one", "oh", episode="2")
    assert campaign.stored().of(None).checklists["Maya"].fainted == ("Caterpie",)
    assert "Pokémon Center, with Caterpie" in told(play("maya"))
    assert campaign.stored().of(None).checklists["maya"].fainted == ()


def test_only_the_facts_under_keep_last_and_a_group_that_missed_them_gets_the_fallback(own_episode):
    asks = "{ask: Name., remember: club, fallback: us}, {ask: Secret., remember: secret, fallback: none}"
    own_episode(
        1, f"starters: Eevee, {asks}, remember: kind, end: Bye", "keep: [club, kind]\nrecap: Last time, {club} met."
    )
    own_episode(2, '{say: Kind., if: kind}, end: "Go, {club}!"', "earlier: {club: team, kind: no}")
    play("Maya", "Eevee", "the Rockets", "pickles", group="Cousins")
    assert "pickles" not in campaign.stored().of("cousins").model_dump_json()
    second = told(play("Maya", group="COUSINS"))
    assert "Last time, the Rockets met." in second and second.endswith("Kind. Go, the Rockets!")
    assert told(play("Maya:Onix", episode="2")).endswith("T Go, team!")


def test_keeping_a_game_twice_or_an_old_one_late_loses_nothing(own_episode):
    own_episode(2, "give: Onix, end: Bye")
    own_episode(3, "give: Zubat, end: Bye")
    old = play("Maya:Pikachu 2", episode="2")
    once = campaign.stored().of(None)
    campaign.keep(old.game.setup, old.run.result)
    assert campaign.stored().of(None) == once
    play("Maya")
    campaign.keep(old.game.setup, old.run.result)
    assert campaign.stored().of(None).checklists["Maya"].pokemon == ("Pikachu 2", "Onix", "Zubat")


def test_a_contest_with_no_story_never_touches_the_campaign(home):
    home.mkdir()
    shutil.copy(SAMPLE, home)
    assert setup_of("contest", "Maya,Leo").teams == {"Maya": (), "Leo": ()} and not catalogue.GAMES["contest"].keep


def test_a_campaign_of_the_first_format_opens(home):
    home.mkdir()
    shutil.copy(SAMPLE, home)
    setup = setup_of("pokemon", "Maya,Leo", group="Cousins")
    assert setup.episode.number == 3 and setup.teams["Leo"][0].powers[0].name == "Thunderbolt"
    assert (setup.pasts["Maya"].fainted, setup.facts) == (("Charmander",), {"club": "the Rockets"})


def test_a_damaged_campaign_stops_no_story_and_is_left_alone(home, caplog):
    home.mkdir()
    (home / "campaigns.json").write_text("{oops")
    assert setup_of("pokemon", "Maya").episode.number == 1 and "damaged" in caplog.text
    assert (home / "campaigns.json").read_text() == "{oops"


def test_a_checklist_follows_a_child_who_is_renamed(home):
    home.mkdir()
    shutil.copy(SAMPLE, home)
    campaign.rename("maya", "Mia")
    campaign.rename("Leo", "Mia")
    teams = {name: each.pokemon[0] for name, each in campaign.stored().of("Cousins").checklists.items()}
    assert teams == {"Mia": "Charmander", "Leo": "Pikachu 2"}


def test_asked_aloud_it_finds_the_childrens_group_and_offers_their_next_episode(home):
    home.mkdir()
    shutil.copy(SAMPLE, home)

    class Dialogue:
        def play(self):
            return catalogue.GAMES["pokemon"].ask(catalogue.Options({"Maya": (), "Leo": ()}))

    table = Sitting("", new_game=Dialogue)
    assert "Your next story is Episode 3" in table.say("yes")
    assert "from 1 to 16" in table.say("no")
    table.say("episode twelve", "yes", "no")
    assert table.run.result.flags == {"group": "Cousins", "episode": "12", "sums": False}


def lines_of(done, kind):
    return [each for each in map(json.loads, done.stdout.splitlines()) if each["type"] == kind]


def test_the_program_keeps_the_campaign_between_runs(tablevoice, own_episode, tmp_path):
    own_episode(1, "starters: [Eevee, Onix], end: Bye", "recap: Last time, hello.")
    own_episode(2, "give: Zubat, end: Bye")
    (tmp_path / "words.txt").write_text("+10 Onix\n")
    for team in (["Onix"], ["Onix", "Zubat"]):
        done = tablevoice(
            "play", "pokemon", "--players", "Maya", "--group", "A", "--script", tmp_path / "words.txt", "--json"
        )
        assert lines_of(done, "result")[0]["teams"] == {"Maya": team}
    listed = lines_of(tablevoice("episodes", "--group", "A", "--json"), "episode")
    assert [(each["played"], each["next"]) for each in listed] == [(True, False)] * 2 + [(False, True)] + [
        (False, False)
    ] * 13


def test_a_new_episode_is_sound_is_simulated_and_is_never_overwritten(tablevoice, home):
    (made,) = lines_of(tablevoice("new", "episode", 'Zoë: the "Brave"', "--json"), "created")
    assert Path(made["file"]) == home / FOLDER / "zoe-the-brave.yaml"
    assert StoryBook(power_cards()).find("zoe-the-brave").title == 'Zoë: the "Brave"'
    done = tablevoice("simulate", made["file"], "--trainers", "3", "--games", "40", "--json")
    (figures,) = lines_of(done, "episode_figures")
    assert 0.7 <= figures["won"] < 1 and 2 < figures["minutes"] < 8 and figures["longest_wait"] < 40
    assert lines_of(done, "scenes_never_reached")[0]["scenes"] == []
    for name, cause in (("zoe the brave", "it is there already"), ("../out", "no slash")):
        refused = tablevoice("new", "episode", name)
        assert refused.returncode == 2 and cause in refused.stderr


def checklists(group=None):
    return {name: each.pokemon for name, each in campaign.stored().of(group).checklists.items()}


@pytest.fixture
def two_gifts(own_episode):
    own_episode(2, "give: Onix, end: Bye")
    own_episode(3, "{choose: Ready., yes: [give: Zubat], no: [give: Zubat]}, end: Bye")


def give_seat(*names, resumed=False, **flags):
    """Maya's seat goes to each of these in turn, in an episode that then gives Zubat."""
    holders = zip(("Maya", *names), names, strict=False)
    words = [each for was, now in holders for each in (f"rename {was}", now, "yes")]
    Night(*words, *([] if resumed else [to_the_end]), game="pokemon", players="Maya", flags={"episode": "3"} | flags)
    if resumed:
        Night(to_the_end, resume=True)


@pytest.mark.parametrize("resumed", [False, True])
@pytest.mark.parametrize(("known_from", "his"), [("jumanji", ("Zubat",)), ("pokemon", ("Ekans", "Onix", "Zubat"))])
def test_a_child_who_gives_up_her_seat_keeps_her_checklist_and_nobody_else_gets_it(two_gifts, known_from, his, resumed):
    play("Maya:Eevee", episode="2")
    if known_from == "pokemon":
        play("Dad:Ekans", episode="2")
    else:
        Night(game="jumanji", players="Dad,Leo")
    give_seat("dad", resumed=resumed)
    assert checklists() == {"Maya": ("Eevee", "Onix", "Zubat"), "Dad": his}


def test_a_child_who_takes_her_seat_back_is_the_only_one_to_gain(two_gifts):
    play("Maya:Eevee,Dad:Ekans", episode="2")
    give_seat("Dad", "Maya")
    assert checklists() == {"Maya": ("Eevee", "Onix", "Zubat"), "Dad": ("Ekans", "Onix")}


def test_a_new_name_moves_the_checklist_of_this_group_only(two_gifts):
    play("Maya:Eevee", episode="2")
    play("Maya:Ekans", episode="2", group="Cousins")
    give_seat("Mia", group="Cousins")
    assert (checklists(), checklists("Cousins")) == ({"Maya": ("Eevee", "Onix")}, {"Mia": ("Ekans", "Onix", "Zubat")})


def test_two_spellings_of_a_name_open_as_one_checklist(home):
    home.mkdir()
    lists = {"Maya": {"pokemon": ["Eevee"]}, "maya": {"pokemon": ["Onix", "Eevee"]}}
    (home / "campaigns.json").write_text(json.dumps({"version": 1, "groups": {"home": {"checklists": lists}}}))
    assert checklists() == {"Maya": ("Eevee", "Onix")}


def test_a_familys_own_cards_play_every_episode_with_their_own_powers(home):
    powers = [{"name": "Poke", "faces": "3-6", "hits": 2}, {"name": "Bump", "faces": "5-6", "hits": 4}]
    cards = [{"name": each.name, "hit_points": 8, "powers": powers} for each in power_cards()]
    (home / "stories/pokemon").mkdir(parents=True)
    (home / "stories/pokemon/cards.yaml").write_text(json.dumps({"cards": cards}))
    used = set()
    for number in range(1, 17):
        setup, journal = setup_of("pokemon", "Maya:Pikachu,Leo:Onix", episode=str(number)), Journal(number)
        history = History(Run(lambda setup=setup: StoryGame(setup), journal.draw), journal)
        used |= {each.power for each in play_on(history, random.Random(0)) if type(each).__name__ == "FoeAttacks"}
        assert history.run.result.finished
    assert used == {"Poke", "Bump"}
