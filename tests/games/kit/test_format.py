"""A family's own game: how it is checked, found, played and kept."""

import json
import random
from pathlib import Path

import jsonschema
import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from tablevoice.app import catalogue
from tablevoice.cli.checking import check_file
from tablevoice.files import folders, library
from tablevoice.files.document import Document
from tablevoice.games.kit import shelf
from tablevoice.games.kit.rules.game import KitGame
from tablevoice.games.kit.rules.game_file import GameFile, KitSetup
from tablevoice.games.kit.rules.simulation import simulate
from tablevoice.language.mentions import words_of
from tablevoice.problems import FileProblem
from tests.games.pokemon.test_checker import as_an_editor_reads
from tests.night import NEW_TABLE, Night
from tools import make_schema

OURS = (*library.files_in(shelf.FOLDER, library.YAML, own=False), folders.shipped() / "stories/kit/starter.yaml")
RACE = """\
title: Snail Race
also: snails
players: 2-4
dice: 2d6
play to: 20
lesson: Roll two dice, and add them up.
turn:
  - roll: "{player}, roll!"
    results:
      2: [Back you slide!, {score: -2}]
      3-12: {score: "{number}"}
"""


@pytest.fixture
def shelve(home):
    def write(text, name="mine.yaml"):
        (path := home / shelf.FOLDER / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, "utf-8")
        return path

    return write


def test_it_is_offered_aloud_and_has_a_lesson_undo_and_joining(shelve):
    shelve(RACE)
    turns = "seven", "two", "undo", "twelve", "Sam wants to play", "yes", "twelve", "thirteen", "three", "nine", "three"
    turns += "six", "two"
    night = Night("snails", *NEW_TABLE, "teach us", *turns)
    assert "For Snail Race and others, say more games." in night.spoken
    assert "Roll two dice, and add them up." in night.spoken and "It goes from 2 to 12." in night.spoken
    assert night.results[0].scores == {"Maya": 22, "Leo": 21, "Sam": 7}


def test_a_saved_game_goes_on_after_its_file_has_gone(shelve):
    path = shelve(RACE)
    Night("twelve", "three", game="snail race", players="Maya,Leo")
    path.unlink()
    night = Night("yes", "eight", "four")
    assert "Shall we go on with Snail Race, for Maya and Leo?" in night.spoken
    assert (night.results[0].winner, night.results[0].scores) == ("Maya", {"Maya": 20, "Leo": 7})


def test_a_broken_game_is_named_and_the_others_are_still_offered(shelve, caplog):
    shelve("title: Snap\nturn: [Hello]\n")
    assert Night("snap").all("GameChosen") and "mine.yaml:1: this game never ends" in caplog.text


def test_a_familys_game_takes_the_place_of_ours(shelve):
    shelve("title: bingo\nrounds: 1\nturn: [Our own way.]\n")
    assert "Our own way." in Night(game="bingo", players="Maya").spoken


def test_a_program_that_adds_a_game_of_one_of_our_names_keeps_it(monkeypatch):
    catalogue.read_shelves()
    monkeypatch.setattr(catalogue, "_from_files", catalogue._from_files - {"snap"})
    monkeypatch.setitem(catalogue.GAMES, "snap", theirs := catalogue.GAMES["contest"])
    catalogue.read_shelves()
    assert catalogue.GAMES["snap"] is theirs


def test_cards_and_names_are_never_markup(shelve):
    shelve("title: T\nrounds: 1\ndecks: {d: ['<drums> {round}']}\nturn: [{draw: d, say: '{player} has {card}'}]\n")
    assert Night(game="t", players="{card}").spoken[0] == "{card} has <drums> {round}"


def test_the_lowest_wins_a_tie_is_shared_and_each_is_for_everybody(shelve):
    steps = "start: [{score: 3, each: yes}]\nturn: [{choose: 'Pay?', yes: {score: 2}}]\n"
    shelve("title: Golf\nrounds: 1\nlowest wins: yes\n" + steps)
    night = Night("no", "yes", "no", game="golf", players="Maya,Leo,Sam")
    assert "Maya and Sam share the win!" in night.spoken and night.results[0].winner is None


@pytest.mark.parametrize(
    ("text", "line", "cure"),
    [
        ("turn: [Hi]", 1, "give it `rounds`, `play to`"),
        ("rounds: 2\nstart: [Hi]", 1, "give it a `turn`, a `round`"),
        ("play to: 5\nturn: [Hi]", 2, "no step has a `score`"),
        ("rounds: 2\nturn:\n  - drw: x", 4, "did you mean 'draw'?"),
        ("rounds: 2\nturn:\n  - draw: quizz", 4, "did you mean 'quiz'?"),
        ("rounds: 2\nturn:\n  - Hi {trainer}", 4, "did you mean 'player'?"),
        ("rounds: 2\nturn:\n  - <drum> Hi", 4, "did you mean 'drums'?"),
        ("rounds: 2\nround:\n  - Hi\n  - score: 1", 5, "add `each: yes`"),
        ("rounds: 2\nround:\n  - Hi {player}", 4, "put it under `turn`"),
        ("rounds: 2\nturn:\n  - It is {card}", 4, "comes from a `draw` step"),
        ("rounds: 2\nturn:\n  - timer: a while", 4, "write it as 10 seconds"),
        ("rounds: 2\nturn:\n  - timer: 4 hours", 4, "1 second to 3 hours"),
        ("rounds: 2\nturn:\n  - score: lots", 4, "a whole number"),
        ("rounds: 2\nturn:\n  - timer: 5\n    score: 1", 4, "start each with a dash"),
        ("rounds: 2\nturn:\n  - roll: Go\n    results:\n      7: Hi", 6, "these dice give 1 to 6"),
        ("rounds: 2\nturn:\n  - {say: Hi, if: lucky}", 4, "unknown word 'lucky'"),
        ("rounds: 2\nturn:\n  - claim: line", 4, "add a `deal` step"),
        ("rounds: 2\ndecks: {d: 1-8}\nturn:\n  - deal: d", 5, "a deck of 9 different things"),
        ("rounds: 2\nturn:\n  - call: who goes there", 4, "one word or two"),
        ("rounds: 2\nplayers: 2-30\nturn: [Hi]", 3, "1 to 8 players"),
        ("rounds: 2\npicture: cows\nturn: [Hi]", 3, "did you mean 'cow'?"),
        ("rounds: 2\ndecks: {d: 1-5000}\nturn: [Hi]", 3, "1 to 1000 cards"),
        ("rounds: 2\nturn: [" + "Hi, " * 201 + "]", 1, "200 steps at most"),
    ],
)
def test_a_fault_gets_its_line_and_cure(shelve, text, line, cure):
    with pytest.raises(FileProblem) as refused:
        check_file(shelve(f"title: T\n{text}\n"))
    assert [(at, cure in cause) for at, cause in refused.value.faults] == [(line, True)], refused.value.faults


def test_no_file_replaces_a_game_that_is_written_in_python(shelve):
    with pytest.raises(FileProblem, match="give yours another title"):
        check_file(shelve("title: Jumanji\nrounds: 1\nturn: [Hi]\n"))


@pytest.mark.parametrize(
    ("written", "seconds"),
    [("10", 10), ("10s", 10), ("1.5 Minutes", 90), ("1,5 min", 90), ("2:30", 150), ("1 hour and 5 seconds", 3605)],
)
def test_a_time_is_read_as_people_write_it(written, seconds):
    assert GameFile.model_validate({"title": "T", "turn": [{"timer": written}]}).turn[0].timer == seconds


def branches(steps):
    return st.one_of(
        st.builds(lambda win, lose: {"call": "Go", "within": "3", "win": win, "lose": lose}, steps, steps),
        st.builds(lambda win, lose: {"timer": "5", "win": win, "lose": lose}, steps, steps),
        st.builds(lambda win: {"ask": "What?", "win": win}, steps),
        st.builds(lambda win: {"claim": "full", "win": win}, steps),
        st.builds(lambda then: {"if": "not match", "then": then}, steps),
        st.builds(lambda then: {"each": "yes", "if": "leading", "then": then}, steps),
        st.builds(lambda empty: {"draw": "d", "empty": empty}, steps),
        st.builds(lambda yes: {"choose": "<bell>", "yes": yes}, steps),
        st.builds(lambda high: {"roll": "Go", "results": {"4-6": high}}, steps),
    )


PLAIN = (
    "Hi {leader}",
    {"score": "-1"},
    {"score": "{number}"},
    {"wins": "Yes"},
    {"deal": "d", "size": "2"},
    {"do": "Hop"},
)
STEPS = st.lists(
    st.recursive(st.sampled_from(PLAIN), lambda one: branches(st.lists(one, min_size=1, max_size=2)), max_leaves=4),
    max_size=3,
)


@given(STEPS, STEPS, st.integers(1, 3))
def test_any_game_that_passes_the_check_plays_to_its_end_and_is_saved_whole(each_round, turn, players):
    start = [{"deal": "d", "size": "2"}, {"draw": "d"}, {"roll": "Go"}]
    data = {"title": "T", "rounds": "3", "decks": {"d": "1-4"}, "start": start, "round": each_round, "turn": turn}
    try:
        written = shelf.load_game(Document(Path("game.yaml"), data))
    except FileProblem:
        return
    setup = KitSetup(players=("A", "B", "C")[:players], written=written)
    assert simulate(KitGame(setup, words_of), random.Random(1), lambda _: 1).ended_by_itself
    assert KitSetup.model_validate(setup.model_dump(mode="json", exclude_none=True)).written.steps == written.steps


def test_new_game_starts_one_that_checks_plays_and_simulates(tablevoice):
    path = json.loads(tablevoice("new", "game", "Granny's Dares", "--json").stdout)["file"]
    assert tablevoice("check", path).stdout.endswith("no faults in this game\n")
    played = tablevoice("play", Path(path).stem, "--players", "Maya", "--type", stdin="six\nfive\nfour\n")
    assert "Maya has 15 points." in played.stdout
    figures, never = map(json.loads, tablevoice("simulate", path, "--players", "2", "--json").stdout.splitlines())
    assert 1 < figures["minutes"] < 4 and len(figures["wins_by_seat"]) == 2 and never["steps"] == []
    assert tablevoice("new", "game", "Granny's Dares").returncode == tablevoice("new", "game", "Ubongo").returncode == 2


def test_the_schema_is_current_accepts_our_games_and_refuses_a_mistake():
    assert make_schema.GAME_SCHEMA.read_text("utf-8") == make_schema.game_schema(), "run tools/make_schema.py"
    validator = jsonschema.Draft202012Validator(json.loads(make_schema.game_schema()))
    for path in OURS:
        validator.validate(as_an_editor_reads(yaml.load(path.read_text("utf-8"), yaml.BaseLoader)))
    assert not validator.is_valid({"title": "T", "turn": [{"claim": "corner"}]})
