"""Every template, written out by hassil's own sampler, must mean its intent in the dispatcher."""

import random
from dataclasses import MISSING, fields
from itertools import islice

import pytest
from hassil.expression import ListReference, Sentence, TextChunk
from hassil.intents import TextSlotList, TextSlotValue
from hassil.sample import sample_expression
from hypothesis import given
from hypothesis import strategies as st

from tablevoice.app import phrasebook
from tablevoice.games.pokemon.story.events import EpisodeBegan
from tablevoice.language.dispatcher import Expected
from tablevoice.language.normalise import letters, number_words
from tablevoice.rules.engine.steps import Command, offer
from tests.sitting import Sitting, dispatcher

TEMPLATES = phrasebook.templates()
EVERY = [(name, index) for name, sentences in TEMPLATES.intents.items() for index in range(len(sentences))]


def kinds_of(base):
    return {
        name: kind for each in base.__subclasses__() for name, kind in {each.__name__: each, **kinds_of(each)}.items()
    }


KINDS = kinds_of(Command)


def lists_in(sentence):
    return [each for each in TEMPLATES.references(sentence.expression) if isinstance(each, ListReference)]


def values_for(name):
    """For each slot: two values such as a game might offer, and every value that the intents themselves name."""
    types, values = {each.name: str(each.type) for each in fields(KINDS[name])}, {}
    for sentence in TEMPLATES.intents[name]:
        for slot, value in sentence.fixed.items():
            values.setdefault(slot, []).append(value)
        for each in lists_in(sentence):
            offered = (1, 8) if "int" in types[each.slot_name] else ("Mary Jane", "Zoë")
            listed = (value for _, value in TEMPLATES.lists.get(each.list_name, ()))
            values.setdefault(each.slot_name, []).extend((*offered, *listed))
    for each in fields(KINDS[name]):
        if each.name in values and each.default not in (None, MISSING):
            values[each.name].append(each.default)
    return {slot: tuple(dict.fromkeys(each)) for slot, each in values.items()}


def as_list(reference, values):
    offered = () if reference.list_name in TEMPLATES.closed_lists else values[reference.slot_name][:3]
    named = (TextChunk(str(each)) for each in offered)
    listed = (spoken for spoken, _ in TEMPLATES.lists.get(reference.list_name, ()))
    return TextSlotList(reference.list_name, [TextSlotValue(each, None) for each in (*named, *listed)])


@pytest.mark.parametrize(("name", "index"), EVERY)
def test_every_wording_of_a_template_means_its_intent(name, index):
    kind, sentence, values = KINDS[name], TEMPLATES.intents[name][index], values_for(name)
    expected = Expected((offer(kind, **values),))
    rules = {rule: Sentence(expression) for rule, expression in TEMPLATES.rules.items()}
    lists = {each.list_name: as_list(each, values) for each in lists_in(sentence)}
    wordings = list(islice(sample_expression(sentence.expression, lists, rules), 2000))
    for wording in random.Random(0).sample(wordings, min(len(wordings), 60)):
        (intent,) = dispatcher().grammar(expected).parse(wording).intents
        assert isinstance(expected.command(intent), kind), wording


def test_every_command_has_a_template_except_those_that_no_player_says_as_such():
    bases = {"ToolCommand", "DeckCommand", "PickedDice", "PointsCommand", "TimerCommand"}
    internal = {"FindOutWhoIsHere", "GiveDeck", "HoldTools", "RingTimers", "SeatPlayers", "ToolUsed"}
    assert KINDS.keys() - TEMPLATES.intents.keys() == {"Elapsed", "Answered", "Join", "GoBack"} | bases | internal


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
    grammar = Sitting("ubongo", "Maya,Leo").session.vocabulary_at(0).grammar
    assert grammar.is_whole(grammar.parse(words)) == whole


@given(st.text())
def test_garbage_is_either_a_command_that_is_offered_or_nothing(text):
    expected = Expected((offer(KINDS["Rolled"], number=range(1, 7)),))
    parse = dispatcher().grammar(expected).parse(text)
    assert parse is None or all(1 <= expected.command(each).number <= 6 for each in parse.intents)


def test_a_title_that_ends_in_a_mark_is_given_no_second_one():
    began = EpisodeBegan("Ready or Not!", None)
    assert [cue.text for cue in phrasebook.narrator().cues(began)] == ["Ready or Not!"]


@pytest.mark.parametrize(("others", "whole"), [("Misty:Poliwag", True), ("Misty:Poliwag,Brock:Geodude", False)])
def test_a_target_is_waited_for_only_if_there_is_a_choice_of_them(others, whole):
    grammar = Sitting("contest", f"Ash:Bulbasaur,{others}").session.vocabulary_at(0).grammar
    assert grammar.is_whole(grammar.parse("tackle")) == whole
    assert grammar.parse("tackle on poliwag")
