"""Lessons, and questions about the rules."""

import pytest

from tablevoice.app import catalogue
from tablevoice.app.errands.lesson_files import Lessons, load_lesson
from tablevoice.files.document import read_document
from tablevoice.language.dispatcher import Expected
from tablevoice.problems import FileProblem
from tests.night import Night
from tests.sitting import Sitting, dispatcher, setup_of

TABLES = [
    ("jumanji", "Maya,Leo", {}),
    ("jumanji", "Maya,Leo,Sam", {"board": "virtual"}),
    ("ubongo", "Maya,Leo", {}),
    ("ubongo", "Maya", {"no_luck": True}),
    ("pokemon", "Maya", {}),
    ("contest", "Maya,Leo", {}),
]


def until_taught(night):
    return "next" if night.asking == "ReadyForMore" else None


@pytest.mark.parametrize(("game", "players", "flags"), TABLES)
def test_teach_us_takes_under_two_minutes_a_step_at_a_time(game, players, flags):
    times = []

    def note_time(night):
        times.append(night.source.now)

    night = Night(note_time, "teach us", until_taught, note_time, game=game, players=players, flags=flags)
    steps = night.all("LessonStep")
    assert len(steps) >= 4 and steps[-1].last and night.playing
    assert times[1] - times[0] < 115 and max(len(each.text.split()) for each in steps) <= 45


def test_a_lesson_can_be_had_before_any_game_and_left_at_any_step():
    night = Night("teach us", "Ubongo", "next", "what is a ruby worth", "that's enough")
    assert len(night.all("LessonStep")) == 2 and "four points" in night.reply_to("what is a ruby worth")
    assert night.asking == "WhichGame"


def test_a_lesson_holds_the_timer():
    night = Night("next round", "teach us", until_taught, "time left", game="ubongo", players="Maya,Leo")
    assert night.all("SecondsLeft")[0].seconds > 50


@pytest.mark.parametrize(
    ("game", "players", "flags", "question", "answer"),
    [
        ("jumanji", "Maya,Leo", {}, "What does the rhino do?", "until they roll an even number"),
        ("jumanji", "Maya,Leo", {}, "what's a saber", "sword"),
        ("jumanji", "Maya,Leo", {}, "is the hourglass wild", "doesn't match anything"),
        ("jumanji", "Maya,Leo,Sam", {}, "is the hourglass wild", "matches every card"),
        ("jumanji", "Maya,Leo", {"timer": 12}, "how long is a rescue", "12 seconds"),
        ("jumanji", "Maya,Leo", {"timer": 0}, "how long is a rescue", "six rolls"),
        ("ubongo", "Maya,Leo", {}, "What is a ruby worth?", "four points"),
        ("ubongo", "Maya,Leo", {}, "what does the winner get", "from the pouch"),
        ("ubongo", "Maya,Leo", {"no_luck": True}, "what does the winner get", "First gets a ruby"),
        ("pokemon", "Maya", {}, "how do we win", "together"),
        ("contest", "Maya,Leo", {}, "how do we win", "before yours does"),
    ],
)
def test_a_question_is_answered_to_fit_the_options(game, players, flags, question, answer):
    assert answer in Night(question, game=game, players=players, flags=flags).reply_to(question)


@pytest.mark.parametrize(("game", "players", "flags"), TABLES)
def test_every_question_is_brief_and_is_not_taken_for_anything_else(game, players, flags):
    table = Sitting(game, players, **flags)
    about, whole = Lessons().questions(game, setup_of(game, players, **flags))
    expected = Expected((*table.expected.offers, about, whole))
    for offer, frame in ((about, "tell me about the {}"), (whole, "{}")):
        for first, others in offer.aliases:
            for words in (first, *others):
                (intent,) = dispatcher().grammar(expected).parse(frame.format(words)).intents
                assert expected.command(intent) == offer.kind(first), words
            assert len(offer.reply(offer.kind(first)).text.split()) <= 35


def test_every_game_has_a_lesson():
    assert all(Lessons().steps(game) for game in catalogue.GAMES)


def test_a_familys_own_rule_comes_before_ours(home):
    (home / "stories/lessons").mkdir(parents=True)
    (home / "stories/lessons/ours.yaml").write_text("game: Ubongo\nrules:\n  - about: Ruby\n    say: Ten <b> points.\n")
    night = Night("what is a ruby worth", "what is an amber worth", game="ubongo", players="Maya")
    assert "Ten <b> points." in night.spoken and "one point" in night.text


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("game: ubongoo\n", ":1: there is no game 'ubongoo'"),
        ("game: ubongo\nlesson:\n  - say: Hi\n    when: {lucky: no}\n", ":3: unknown option 'lucky'"),
        ("game: ubongo\nlesson:\n  - say: For {second} seconds\n", ":3: unknown option 'second'"),
        ("game: ubongo\nrules:\n  - say: Hi\n", ":3: a rule needs"),
    ],
)
def test_a_fault_in_a_lesson_is_named_with_its_line(tmp_path, text, fault):
    (tmp_path / "lesson.yaml").write_text(text)
    with pytest.raises(FileProblem, match=fault):
        load_lesson(read_document(tmp_path / "lesson.yaml"))
