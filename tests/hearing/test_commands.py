"""Synthetic speech in a simulated room, through Silero, Whisper and the phone head."""

import numpy as np
import pytest

from tablevoice import library
from tablevoice.cli.measuring import listen_through
from tablevoice.devices.recording import Recording
from tablevoice.hearing.listener import Listener
from tablevoice.hearing.whisper.files import SIZES
from tablevoice.hearing.whisper.recogniser import WhisperRecogniser
from tablevoice.sound import RATE
from tests.sitting import Sitting
from tests.speech import LEO, MAYA, NINA, SAM, table, whisper
from training import rooms


def hears(sitting, audio, recogniser=None):
    listening = sitting.host.listening(sitting.now)
    return list(listen_through(Recording([audio]), Listener(recogniser or whisper()), listening))


def acted_on(sitting, audio, recogniser=None):
    return [(i.name, dict(i.slots)) for heard in hears(sitting, audio, recogniser) if heard.sure for i in heard.intents]


def contest(*moves):
    sitting = Sitting("contest", "Ash:Bulbasaur,Misty:Poliwag")
    sitting.say("", *moves)
    return sitting


ROLLING = ("tackle", "bubble")


@pytest.mark.parametrize("speaker", [MAYA, LEO])
@pytest.mark.parametrize(
    ("moves", "words", "intent", "slots"),
    [
        (ROLLING, "Um, I got a five.", "Rolled", {"number": 5}),
        (ROLLING, "It's a four!", "Rolled", {"number": 4}),
        (ROLLING, "Seven.", "Rolled", {"number": 7}),
        (ROLLING, "Roll for me.", "RollForMe", {}),
        (ROLLING, "Whose turn is it?", "WhoseTurn", {}),
        ((), "Bulbasaur, use Tackle!", "UsePower", {"pokemon": "Bulbasaur", "power": "Tackle"}),
        (("leech seed", "bubble", "six"), "The yellow one.", "Flipped", {"side": "yellow"}),
    ],
)
def test_commands_are_understood_as_people_say_them(speaker, moves, words, intent, slots):
    assert acted_on(contest(*moves), table((0.6, 0, speaker.says(words)))) == [(intent, slots)]


def test_a_slip_put_right_in_the_same_breath():
    audio = table((0.6, 0, LEO.says("five I mean six")))
    assert acted_on(contest(*ROLLING), audio) == [("Rolled", {"number": 6})]


def test_a_childs_pikachoo():
    audio = table((0.6, 0, MAYA.says("Peekachoo!", 1.4)))
    assert acted_on(Sitting("contest", "Maya,Leo"), audio) == [("ChoosePokemon", {"pokemon": "Pikachu"})]


@pytest.mark.parametrize("speaker", [MAYA, LEO])
@pytest.mark.parametrize(
    "talk",
    ["Dinner is at five.", "Three more minutes, and then bed.", "Can somebody pass the popcorn?", "Look at the cat!"],
)
def test_table_talk_is_neither_acted_on_nor_asked_about(speaker, talk):
    assert [each.intents for each in hears(contest(*ROLLING), table((0.6, 0, speaker.says(talk))))] == [()]


def test_noise_alone_is_not_heard():
    noise = 0.05 * rooms.clatter(60 * RATE, np.random.default_rng(0))
    assert not any(each.intents for each in hears(contest(*ROLLING), noise))


def test_two_people_with_no_pause_between_them_can_both_be_heard():
    first = LEO.says("Leech seed")
    audio = table((0.6, 0, first), (0.6 + len(first) / RATE, 1, SAM.says("Water gun")))
    assert [slots["power"] for _, slots in acted_on(contest(), audio)] == ["Leech Seed", "Water Gun"]


def test_a_command_just_after_somebody_elses_talk_is_heard():
    talk = SAM.says("I think the dog wants to go out")
    audio = table((0.6, 0, talk), (1.05 + len(talk) / RATE, 1, NINA.says("I rolled a three")))
    assert acted_on(contest(*ROLLING), audio) == [("Rolled", {"number": 3})]


def test_an_utterance_carries_the_onset_of_its_first_sound():
    (heard,) = hears(contest(*ROLLING), table((1.23, 0, LEO.says("I got a two"))))
    assert heard.onset == pytest.approx(1.23, abs=0.04)


def test_any_words_answer_a_story_question():
    (heard,) = hears(Sitting("pokemon", "Maya"), table((0.6, 0, LEO.says("I will bring a sandwich"))))
    assert "sandwich" in heard.text and not heard.intents


@pytest.mark.parametrize(("backwards", "sure"), [(False, True), (True, False)])
def test_a_free_answer_is_sure_only_if_its_words_are_clear(backwards, sure):
    said = LEO.says("chocolate cake")[:: -1 if backwards else 1]
    (heard,) = hears(Sitting("pokemon", "Maya"), table((0.6, 0, said), snr_db=30))
    assert heard.text and heard.sure == sure


@pytest.mark.parametrize("size", SIZES)
def test_every_size_of_whisper_hears(size):
    recogniser = WhisperRecogniser(size, library.lexicon())
    audio = table((0.6, 0, LEO.says("I rolled a six")))
    assert acted_on(contest(*ROLLING), audio, recogniser) == [("Rolled", {"number": 6})]
