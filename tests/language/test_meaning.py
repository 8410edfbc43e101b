"""Words that fit no template, through the real encoder."""

import numpy as np
import pytest

from tablevoice.app import phrasebook
from tablevoice.cli.checking import check_file
from tablevoice.language.dispatcher import Dispatcher
from tablevoice.language.encoder import VECTORS, key_of
from tablevoice.language.grammar import Intent
from tablevoice.problems import FileProblem
from tests.night import Night
from tests.sitting import Sitting, interpreter
from training import example_vectors


def rolling():
    table = Sitting("contest", "Ash:Bulbasaur,Misty:Poliwag")
    table.say("tackle", "bubble")
    return table


@pytest.mark.parametrize(
    ("words", "number"),
    [("look, I rolled a 3!", 3), ("two, no wait, four", 4), ("it's not a five, it's a two", 2), ("er, one I think", 1)],
)
def test_a_number_is_read_exactly(words, number):
    table = rolling()
    table.say(words)
    assert table.last("PowerRolled").number == number


@pytest.mark.parametrize(
    "words", ["I hope I get a four", "I didn't get a four", "she's four next month", "I rolled twenty four"]
)
def test_a_number_that_is_no_roll_moves_nothing(words):
    table = rolling()
    table.say(words)
    assert not table.all("PowerRolled")


def test_a_number_left_over_is_asked_about():
    table = rolling()
    assert table.say("I rolled a two and a four").startswith("Do you mean")
    night = Night("please could you roll 2 dice and add 3")
    assert not night.all("DiceShow") and night.reply_to("please could you roll 2 dice and add 3")


@pytest.mark.parametrize(
    ("words", "event", "field", "value"),
    [
        ("set a timer for thirteen seconds", "TimerSet", "seconds", 13),
        ("could you put a timer on for 47 minutes", "TimerSet", "minutes", 47),
        ("roll a sixteen sided die", "DiceShow", "count", 1),
    ],
)
def test_the_tools_take_the_number_that_was_said(words, event, field, value):
    assert vars(Night(words).all(event)[0])[field] == value


def test_a_choice_for_another_player_is_asked_about():
    table = Sitting("contest", "Ash,Misty")
    assert table.say("Misty wants Squirtle").startswith("Do you mean") and not table.all("PokemonPicked")


def test_the_vectors_that_ship_are_those_of_todays_examples_and_adapter():
    with np.load(VECTORS) as stored:
        assert stored["keys"].tolist() == list(map(key_of, example_vectors.sentences())), "run training.example_vectors"
    index = interpreter().load()
    assert min(index.purpose(index.sentences[row]) @ index.vectors[row] for row in range(0, 10_000, 500)) > 0.9


def test_a_familys_own_wording_and_examples_are_understood_by_meaning(home):
    (home / "intents/examples").mkdir(parents=True)
    (home / "intents/ours.yaml").write_text("intents: {Pause: {data: [{sentences: [feed the hamster]}]}}")
    (home / "intents/examples/ours.yaml").write_text("examples:\n  Louder:\n    - Grandpa has lost his ear trumpet\n")
    own, expected = phrasebook.interpreter(Dispatcher(phrasebook.templates(), {})), rolling().expected
    assert own.read("let's feed the hamster", expected).meant == Intent("Pause")
    assert own.read("oh, Grandpa has lost his ear trumpet!", expected).meant == Intent("Louder")


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("examples:\n  Pawse:\n    - hang about\n", ":2: unknown intent 'Pawse': did you mean 'Pause'"),
        ("talk:\n  - fine\n  - I like {name}\n", ":3: unknown placeholder {name}"),
        ("examples:\n  Pause:\n    - {say: hm, slots: {a: b}}\n", ":3: Pause has no slot 'a'"),
    ],
)
def test_a_fault_in_an_examples_file_is_named_with_its_line(tmp_path, text, fault):
    (tmp_path / "ours.yaml").write_text(text)
    with pytest.raises(FileProblem) as problem:
        check_file(tmp_path / "ours.yaml")
    assert fault in str(problem.value)


def test_a_command_that_is_not_on_offer_is_not_taken_for_one_that_is():
    assert "can't do that" in rolling().say("play again")


def test_a_correction_with_nothing_to_correct_is_not_simply_the_next_roll():
    assert rolling().say("no I said five").startswith("Do you mean")
