"""Whoever talks to the narrator gets an answer, and talk between players gets none. The real encoder is used."""

from dataclasses import replace

import pytest

from tablevoice.app import phrasebook
from tablevoice.hearing.heard import as_typed
from tablevoice.language import meaning
from tablevoice.narration.cues import Sound
from tablevoice.problems import Problem
from tests import sitting
from tests.sitting import Sitting

TALK = ("is there any more lemonade", "the dog wants to go out", "mind your sleeve in the jam")
STORY = """
title: Trial
cast: {Giant: giant}
scenes:
  gate:
    - ask: What do you pack?
      remember: packed
      fallback: a map
      reply: In goes {packed}!
    - Giant: Who goes there? <roar>
    - The floor shakes.
    - go: fork
  fork:
    - choose: Which way?
      options: [{words: the rope bridge, go: home}, {words: the dark tunnel, go: fight}]
  fight:
    - contest: {foes: [Gastly], win: home, lose: lost}
  lost:
    - end: Oh dear.
  home:
    - end: Home again.
"""


@pytest.fixture
def story(tmp_path):
    (tmp_path / "trial.yaml").write_text(STORY)
    return Sitting("pokemon", "Maya:Pikachu", episode=str(tmp_path / "trial.yaml"))


def contest():
    return Sitting("contest", "Ash:Bulbasaur,Misty:Poliwag")


def test_the_wake_word_is_always_answered():
    table = Sitting("jumanji", "Maya,Leo")
    for each in TALK:
        assert table.say(each) == ""
    assert (
        table.say("Narrator, order us a pizza")
        == "I can't do that. You can say blank, jungle, five or eight, or rhino."
    )
    assert table.say("narrator") == "Yes?"
    assert "can't" in table.say("wash the dishes")
    assert table.say("wash the dishes") == ""
    assert table.say("whose turn is it, narrator?").startswith("It's Maya's turn.")


def test_a_useless_reply_is_nudged_then_offered_yes_or_no_and_then_left_alone():
    table = contest()
    assert table.say("can we dig a big hole").endswith("You can say Tackle, or Leech Seed.")
    assert table.say("throw a big rock") == "Let's make it easy. Just say yes or no. Tackle?"
    assert table.say("can we build a den") == ""
    table.say("no", "yes")
    assert table.last("PowerNamed").power == "Leech Seed"


def test_amid_talk_what_people_say_to_each_other_is_left_alone_even_if_it_fits_a_template():
    table = contest()
    table.say("tackle", "bubble")
    assert table.say("sixteen").startswith("It can't be 16. It goes from 1 to 6.")
    assert "Count the dots" in table.say("I don't know")
    assert [table.say(each) for each in (*TALK, "sixteen", "I don't know")] == [""] * 5
    assert table.say("narrator I don't know") and table.say("four")


def test_mishaps_have_a_way_through():
    table = contest()
    assert "just one" in table.say("can I do both of them")
    assert "Tackle can hit the hardest, but Leech Seed works more often." in table.say("which one's the best")
    assert table.say("you decide for me").startswith("All right, I'll pick.")
    table.say("bubble")
    assert "roll it again" in table.say("oops it rolled off the table")
    assert table.say("what number do I need").startswith(f"{table.all('PowerNamed')[0].power} needs")
    table.say("one", "one", "tackle", "the same as last time")
    assert table.last("PowerNamed").power == "Bubble"


def test_the_narrator_does_not_choose_a_fact():
    assert Sitting("jumanji", "Maya,Leo").say("you choose").startswith("That's one that only you can tell me.")


def test_questions_about_jumanji_are_answered_from_the_board():
    table = Sitting("jumanji", "Maya,Leo,Sam")
    assert "rhino is in Leo's way" in table.say("rhino", "block Leo", "how come I can't move")
    table = Sitting("jumanji", "Maya,Leo", board="virtual")
    assert table.say("which color is Leo").startswith(f"Leo is {table.game.board.pawns.path_of('Leo').color}.")
    assert str(table.game.board.to_go("Maya")) in table.say("how much further to the middle")
    assert table.say("what's coming up next on my path").startswith("Just ahead of Maya, there's a")


@pytest.mark.parametrize(
    "words", ["I have to go to the loo", "my belly hurts", "I'm frightened", "what did you say just then"]
)
def test_a_need_or_a_plea_is_not_kept_as_an_answer(story, words):
    story.say(words)
    assert story.asking == "OpenQuestion" and not story.game.memory.facts


def test_talk_in_a_pause_and_questions_are_not_kept_either(story):
    story.say("pause", "some biscuits")
    assert story.asking == "OpenQuestion"
    assert "In goes a map!" in story.say("go on", "any old thing?")


def test_a_free_answer_can_be_corrected(story):
    assert "In goes a kite!" in story.say("a banana, no wait, a kite")


def test_fear_halts_the_story_at_once_and_that_part_can_be_skipped(story):
    story.blurt("a kite")
    story.wait(2.5)
    assert story.say("I don't like it, it's too scary").endswith("Shall I skip this part, make it gentler, or stop?")
    assert story.say("skip it").startswith("We'll leave that part behind. Which way?")
    assert "floor" not in " ".join(text for _, text in story.spoken)


def test_a_gentler_story_has_no_noises_and_one_voice(story):
    story.say("I'm scared", "make it gentler")
    cues, say = [], story.playback.say
    story.playback.say = lambda more: (cues.extend(more), say(more))
    assert "Who goes there?" in story.say("a kite")
    assert not [each for each in cues if isinstance(each, Sound) or each.voice]


def test_a_frightening_contest_can_be_skipped_and_counts_as_won(story):
    assert "nobody is hurt" in story.say("a kite", "the dark tunnel", "I'm scared", "yes")
    assert story.finish().ending == "home"


@pytest.mark.parametrize(
    "words",
    [
        "I'd like to go over the bridge please",
        "not the tunnel",
        "the tunnel, no, the bridge",
        "anything but the dark tunnel",
    ],
)
def test_a_familys_own_options_are_understood_with_no_examples(story, words):
    story.say("a kite", words)
    assert story.last("ChoiceMade").option == "the rope bridge"


def test_without_the_model_the_templates_and_the_wake_word_still_work(monkeypatch, caplog):
    def missing():
        raise Problem("It could not be fetched.")

    monkeypatch.setattr(meaning, "fetch_encoder", missing)
    monkeypatch.setattr(sitting, "interpreter", lambda: phrasebook.interpreter(sitting.dispatcher()))
    table = contest()
    assert table.say("let's have him do his tackle move") == ""
    assert "can't do that" in table.say("narrator, sing")
    assert table.say("tackle").startswith("Tackle!")
    assert "only the exact wordings" in caplog.text


@pytest.mark.parametrize(("sure", "answer"), [(True, "Did you say"), (False, "")])
def test_amid_chat_long_after_the_question_a_lone_word_is_asked_about_and_a_near_miss_is_left_alone(sure, answer):
    table = contest()
    table.say("tackle", "bubble")
    table.wait(13)
    for remark in ("is there any more juice", "I think it might rain later", "did you feed the cat"):
        table.blurt(remark)
    heard = as_typed("four", table.now, table.session.vocabulary_at(table.now))
    table.session.handle(replace(heard, end=table.now + 0.4, sure=sure))
    assert table.settle()[:11] == answer and not table.all("PowerRolled")
