"""Bingo, Snap, Name three things and the quiz."""

import json

import pytest
import soundfile

from tablevoice.app import catalogue
from tablevoice.games.kit.rules.answers import is_right
from tablevoice.games.kit.rules.tickets import grid_of, lines_of
from tablevoice.language.mentions import words_of
from tablevoice.rules.engine.cards import Card
from tablevoice.sound import RATE
from tests.conftest import need
from tests.night import Night
from tests.pdf import printed, words
from tests.sitting import Sitting
from tests.speech import LEO, NINA, table


def sitting(game, players="Maya,Leo", **how):
    catalogue.read_shelves()
    return Sitting(game, players, **how)


def wait_until(table, happened):
    for _ in range(4000):
        if happened() and table.session.ready:
            return
        table.wait(0.25)
    raise AssertionError(table.spoken[-5:])


def points(table):
    return table.game.memory.pad.points


def has_line(table, player):
    drawn = {each.say for each in table.game.memory.drawn}
    return any(all(card.say in drawn for card in line) for line in lines_of(table.game.tickets.grid(player)))


@pytest.mark.parametrize("kind", ["pictures", "numbers", "numbers to ninety"])
def test_bingo_checks_a_claim_against_the_players_card(kind):
    table = sitting("bingo")
    table.say(kind, "ready")
    assert "Not yet, Leo!" in table.say("bingo Leo") and not table.all("GameWon")
    wait_until(table, lambda: has_line(table, "Leo"))
    assert "Leo wins!" in table.say("bingo Leo") and table.finish().winner == "Leo"
    drawn = [each.say for each in table.game.memory.drawn]
    assert len(drawn) == len(set(drawn))


def test_bingo_ends_when_everything_has_been_called():
    table = sitting("bingo")
    table.say("pictures", "ready")
    wait_until(table, lambda: table.all("GameWon"))
    assert len(table.game.memory.drawn) == 24 and table.finish().winner is None


def test_bingo_repeats_and_changes_its_pace():
    def calls_in_a_minute():
        before = len(table.game.memory.drawn)
        table.wait(60)
        table.settle()
        return len(table.game.memory.drawn) - before

    table = sitting("bingo")
    table.say("numbers", "ready")
    first = table.game.memory.card.say
    assert first in table.say("repeat") and table.say(f"have you called {first}").startswith("Yes")
    usual = calls_in_a_minute()
    table.say("slower", "slow down")
    slower = calls_in_a_minute()
    table.say("leave one second")
    assert slower < usual < calls_in_a_minute()


def test_a_line_on_the_familys_own_card_is_read_out():
    table = sitting("bingo")
    table.say("numbers", "we have our own cards", "ready")
    wait_until(table, lambda: len(table.game.memory.drawn) == 5)
    called = [each.say for each in table.game.memory.drawn]
    uncalled = next(each for each in map(str, range(1, 76)) if each not in called)
    assert f"No, I haven't called {uncalled}." in table.say("bingo Maya", called[0], uncalled)
    assert "already" in table.say("bingo Maya", called[0], called[0])
    assert "Maya wins!" in table.say(*called[1:])


def test_a_printed_card_is_the_same_for_ever():
    numbers = [Card(say=str(each)) for each in range(1, 76)]
    assert [each.say for each in grid_of(numbers, 5, 1)[0]] == ["12", "21", "45", "57", "63"]
    grids = {grid_of(numbers, 5, number) for number in range(1, 61)}
    assert len(grids) == 60 and all(len({card for row in grid for card in row}) == 25 for grid in grids)


def test_bingo_prints_the_cards_that_it_checks(tmp_path):
    pages = printed(tmp_path, "bingo", "--cards", "5")
    assert len(pages) == 6
    table = sitting("bingo")
    table.say("pictures")
    first_page = words(pages[0])
    assert "Card 2 " + " ".join(card.say for row in table.game.tickets.grid("Leo") for card in row) in first_page


def is_match(table):
    return table.game.memory.holds(("match",))


@pytest.mark.parametrize("kind", ["sounds", "names"])
def test_snap_gives_a_point_for_a_pair_and_takes_one_for_a_false_call(kind):
    table = sitting("snap")
    table.say(kind)
    table.say("snap Leo")
    assert points(table) == {"Maya": 1, "Leo": 0}
    table.say("snap Leo")
    wait_until(table, lambda: is_match(table))
    table.say("snap Maya")
    assert points(table) == {"Maya": 2, "Leo": 0} and not is_match(table)


def test_the_earlier_of_two_shouts_wins_and_the_table_can_overrule_that():
    table = sitting("snap")
    table.say("sounds")
    wait_until(table, lambda: is_match(table))
    table.wait(1)
    table.blurt("snap Maya", ago=0.1)
    table.say("snap Leo", ago=0.4)
    assert points(table) == {"Maya": 1, "Leo": 2}
    table.say("no Maya was first")
    assert points(table) == {"Maya": 2, "Leo": 1}


def test_a_false_call_that_nobody_made_costs_nothing():
    table = sitting("snap")
    table.say("sounds")
    assert table.say("snap") == "Who was that?"
    table.say("nobody")
    assert points(table) == {"Maya": 1, "Leo": 1} and len(table.game.memory.drawn) == 2


def test_name_three_things_times_each_turn_and_gives_longer_to_one_who_needs_it():
    table = sitting("name three things", extra_time={"Leo": 2})
    assert table.run.wait.timer.seconds == 10 and "Time's up!" in table.wait(13)
    table.say("yes")
    assert table.run.wait.timer.seconds == 20
    table.say("done", "no", *["done", "yes"] * 8)
    assert table.finish().scores == {"Maya": 5, "Leo": 4}


def test_the_quiz_takes_a_right_answer_and_asks_before_calling_one_wrong():
    table = sitting("quiz")
    table.say("buzzer Leo", f"I think it's {table.game.memory.card.answers[0]}")
    assert points(table) == {"Maya": 0, "Leo": 1}
    assert "Is that what you said?" in table.say("buzzer Maya", "a wheelbarrow")
    table.say("yes", "buzzer Maya", "a wheelbarrow", "no")
    assert points(table) == {"Maya": 1, "Leo": 1}


def test_a_buzz_stops_the_question_and_goes_to_whoever_the_table_says():
    table = sitting("quiz")
    table.say("buzzer Leo")
    assert "Maya! What's your answer?" in table.say("no Maya was first")
    table.blurt(table.game.memory.card.answers[0])
    while table.game.memory.round == 1 or not table.game.memory.drawn[1:]:
        table.wait(0.05)
    assert table.playback.busy and "Leo! What's your answer?" in table.say("buzzer Leo")
    assert points(table) == {"Maya": 1, "Leo": 0}


@pytest.mark.parametrize(
    ("said", "answer", "question", "right"),
    [
        ("8", "eight", "How many legs has a spider?", True),
        ("It has eight legs.", "eight", "How many legs has a spider?", True),
        ("twenty eight", "eight", "How many legs has a spider?", False),
        ("Elephants!", "an elephant", "Who has a trunk?", True),
        ("not an elephant", "an elephant", "Who has a trunk?", False),
        ("red or green", "green", "What colour is grass?", False),
        ("cats dogs", "cats", "Who purrs, cats or dogs?", False),
        ("", "the", "Which word?", False),
    ],
)
def test_an_answer_is_right_only_if_nothing_else_is_offered(said, answer, question, right):
    assert is_right(said, [answer], question, words_of) is right


def test_new_quiz_gives_a_spreadsheet_that_replaces_our_questions(tablevoice, home):
    path = json.loads(tablevoice("new", "quiz", "--json").stdout)["file"]
    assert "deck of 90 cards" in tablevoice("check", path).stdout
    (home / "stories/decks/quiz.csv").write_text("question,answer\nWhat is our cat called?,Biscuit\n")
    night = Night("buzzer", "Biscuit", game="quiz", players="Maya")
    assert "What is our cat called?" in night.spoken and night.results[0].scores == {"Maya": 1}


@pytest.mark.parametrize(("game", "word"), [("quiz", "Buzzer"), ("snap", "Snap")])
def test_a_shout_is_heard_by_ear(tablevoice, tmp_path, game, word):
    need("flite")
    opening = [(9, 1, NINA.says("animal sounds"))] if game == "snap" else []
    soundfile.write(
        tmp_path / "said.wav", table(*opening, (28 if opening else 18, 0, LEO.says(f"{word}, Leo")), snr_db=25), RATE
    )
    done = tablevoice("play", game, "--players", "Maya,Leo", "--input", tmp_path / "said.wav", "--json")
    rulings = [each for each in map(json.loads, done.stdout.splitlines()) if each["type"] == "ruling"]
    assert [call["player"] for call in rulings[0]["calls"]] == ["Leo"]
