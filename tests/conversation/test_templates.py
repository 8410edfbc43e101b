"""Every template, written out by hassil's own sampler, must mean its intent in the dispatcher."""

import random
from dataclasses import fields
from itertools import islice

import pytest
from hassil.expression import Sentence, TextChunk
from hassil.intents import TextSlotList, TextSlotValue
from hassil.sample import sample_expression
from hypothesis import given
from hypothesis import strategies as st

from tablevoice import phrasebook
from tablevoice.language.dispatcher import Expected
from tablevoice.language.words import letters, number_words
from tablevoice.rules.engine.steps import Command, offer
from tests.sitting import Sitting, dispatcher

TEMPLATES = phrasebook.templates()
KINDS = {kind.__name__: kind for kind in Command.__subclasses__()}
NAMES = ("Maya", "Zoë")
VALUES = {
    **dict.fromkeys(("player", "second", "third", "fourth", "target"), NAMES),
    "number": (1, 8),
    "side": ("yellow", "red"),
    "space": ("blank", "five or eight", "rhino"),
    "game": ("pokemon", "contest"),
    "word": ("ubongo",),
    "power": ("Leech Seed",),
    "pokemon": ("Pikachu",),
    "option": ("the pond",),
}
EVERY = [(name, index) for name, sentences in TEMPLATES.intents.items() for index in range(len(sentences))]


def as_list(name):
    listed = [spoken for spoken, value in TEMPLATES.lists.get(name, ()) if value in VALUES[name]]
    return TextSlotList(
        name, [TextSlotValue(each, None) for each in (*(TextChunk(str(v)) for v in VALUES[name]), *listed)]
    )


@pytest.mark.parametrize(("name", "index"), EVERY)
def test_every_wording_of_a_template_means_its_intent(name, index):
    kind = KINDS[name]
    expected = Expected(
        (offer(kind, **{each.name: VALUES[each.name] for each in fields(kind) if each.name in VALUES}),)
    )
    rules = {rule: Sentence(expression) for rule, expression in TEMPLATES.rules.items()}
    lists = {each: as_list(each) for each in VALUES}
    wordings = list(islice(sample_expression(TEMPLATES.intents[name][index].expression, lists, rules), 3000))
    for wording in random.Random(0).sample(wordings, min(len(wordings), 150)):
        (intent,) = dispatcher().grammar(expected).parse(wording).intents
        assert isinstance(expected.command(intent), kind), wording


def test_every_command_can_be_said_except_the_clocks_and_the_free_answer():
    assert KINDS.keys() - TEMPLATES.intents.keys() == {"Elapsed", "Answered"}


@pytest.mark.parametrize(
    ("one", "other"), [("Pokémon!", "pokemon"), ("it’s 21", "Its twenty-one"), ("LeechSeed", "leech  seed")]
)
def test_case_accents_digits_and_spaces_do_not_matter(one, other):
    assert letters(one) == letters(other)


def test_numbers_are_written_out():
    assert [number_words(each) for each in (0, 13, 40, 101, 2026)] == [
        *("zero", "thirteen", "forty", "one hundred one", "two thousand twenty six")
    ]


@pytest.mark.parametrize("name", ["Zoë", "O'Brien", "李明", "Red", "Five", "Mary Jane", "(a|b)"])
def test_any_name_can_call(name):
    table = Sitting("ubongo", f"Leo,{name}")
    table.say("next round", f"Ubongo, {name}")
    assert table.last("Placed").player == name


@pytest.mark.parametrize(("words", "whole"), [("next round", True), ("ubongo maya", True), ("ubongo", False)])
def test_a_command_is_whole_when_no_further_word_could_change_it(words, whole):
    grammar = Sitting("ubongo", "Maya,Leo").host.listening(0).grammar
    assert grammar.is_whole(grammar.parse(words)) == whole


@given(st.text())
def test_garbage_is_either_a_command_that_is_offered_or_nothing(text):
    expected = Expected((offer(KINDS["Rolled"], number=range(1, 7)),))
    parse = dispatcher().grammar(expected).parse(text)
    assert parse is None or all(1 <= expected.command(each).number <= 6 for each in parse.intents)
