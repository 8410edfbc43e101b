"""Synthetic speech in a simulated room, through Silero, Whisper and the phone head."""

from dataclasses import replace

import numpy as np
import pytest

from benchmarks.two_speakers import contest, played_into
from tablevoice.cli.measuring import listen_through
from tablevoice.devices.recording import Recording
from tablevoice.hearing.asr.whisper import model_cache
from tablevoice.hearing.asr.whisper.backend import WhisperRecogniser
from tablevoice.language.lexicon import load_lexicon
from tablevoice.sound import RATE, resample
from tests.night import Night
from tests.sitting import Sitting
from tests.speech import LEO, MAYA, NINA, SAM, table, whisper
from training import rooms


def hears(sitting, audio, recogniser=None):
    vocabulary = sitting.session.vocabulary_at(sitting.now)
    return list(listen_through(Recording([audio]), recogniser or whisper(), vocabulary))


def acted_on(sitting, audio, recogniser=None):
    return [(i.name, dict(i.slots)) for heard in hears(sitting, audio, recogniser) if heard.sure for i in heard.intents]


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
        (("tackle", "water gun", "one", "six"), "The yellow one.", "Flipped", {"side": "yellow"}),
    ],
)
def test_commands_are_understood_as_people_say_them(speaker, moves, words, intent, slots):
    assert acted_on(contest(*moves), table((0.6, 0, speaker.says(words)))) == [(intent, slots)]


def muffled(speaker, word):
    return table((0.6, 0, resample(resample(speaker.says(word, 0.9), RATE, RATE / 2), RATE / 2, RATE)), snr_db=10)


@pytest.mark.parametrize(
    ("speaker", "word", "number"),
    [(SAM, "One", 1), (SAM, "Four", 4), (SAM, "Five", 5), *((each, "Three", 3) for each in (MAYA, LEO, NINA))],
)
def test_a_muffled_roll_of_one_syllable_is_heard(speaker, word, number):
    assert acted_on(contest(*ROLLING), muffled(speaker, word)) == [("Rolled", {"number": number})]


def test_a_roll_of_which_only_the_vowel_is_left_is_answered_and_makes_no_wrong_move():
    sitting = contest(*ROLLING)
    (heard,) = hears(sitting, muffled(SAM, "Three"))  # this voice's "thr" is 20 dB below the noise
    sitting.session.handle(replace(heard, onset=sitting.now, end=sitting.now))
    assert sitting.settle() and {each.number for each in sitting.all("PowerRolled")} <= {3}


@pytest.mark.parametrize("word", ["What?", "Mine!", "Nice!", "Ouch!"])
def test_a_stray_word_is_not_a_roll(word):
    (heard,) = hears(contest(*ROLLING), table((0.6, 0, LEO.says(word))))
    assert not (heard.sure and heard.intents)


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
    assert hears(contest(*ROLLING), noise) == []


@pytest.mark.parametrize("second", [MAYA, SAM])
def test_two_people_with_no_pause_between_them_are_both_heard(second):
    first = LEO.says("Leech seed")
    audio = table((0.6, 0, first), (0.6 + len(first) / RATE, 1, second.says("Water gun")))
    assert [dict(each.slots)["power"] for each in played_into(contest(), audio)] == ["Leech Seed", "Water Gun"]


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


@pytest.mark.parametrize("size", model_cache.SIZES)
def test_every_size_of_whisper_hears(size):
    recogniser = WhisperRecogniser(size, load_lexicon())
    audio = table((0.6, 0, LEO.says("I rolled a six")))
    assert acted_on(contest(*ROLLING), audio, recogniser) == [("Rolled", {"number": 6})]


def test_a_match_with_words_left_over_or_another_number_is_not_acted_on():
    lobby = Night().table.session.vocabulary_at(1e6)
    (heard,) = listen_through(Recording([table((0.6, 0, LEO.says("Roll two dice times three")))]), whisper(), lobby)
    assert not (heard.sure and heard.intents) and "3" in heard.transcript.text.replace("three", "3")
    assert acted_on(contest(*ROLLING), table((0.6, 0, LEO.says("I got twenty four")))) == []


@pytest.mark.parametrize("speaker", [MAYA, LEO])
@pytest.mark.parametrize("words", ["I think we will go with Leech Seed this time", "Not Tackle"])
def test_speech_that_fits_no_template_is_understood_by_its_meaning(speaker, words):
    sitting = contest()
    for heard in hears(sitting, table((0.6, 0, speaker.says(words)))):
        sitting.session.handle(heard)
    assert sitting.last("PowerNamed").power == "Leech Seed"
