"""What a player with no screen relies on: short prompts, help, the three sounds, and the microphone's switch."""

import re

import pytest

from tablevoice.app import catalogue
from tablevoice.dialogue.output import Status
from tablevoice.files import folders
from tablevoice.files.document import read_document
from tablevoice.hearing.heard import Heard
from tablevoice.narration.lines import LinesFile
from tablevoice.rules.engine.steps import Shown, choices
from tablevoice.terminal.views import PlainTerminal
from tests.night import NEW_TABLE, Family, Night, to_the_end, until_playing
from tests.sitting import Sitting, dispatcher

FILES = ("table", "lobby", "tools")
LINES = {
    event: lines
    for name in FILES
    for event, lines in read_document(folders.shipped() / f"stories/lines/{name}.yaml")
    .as_record(LinesFile)
    .lines.items()
}
SAYS_WHAT_TO_DO = re.compile(r"\b(say|shout|tell me|press)\b[^.!?]*[.!]$", re.IGNORECASE)


def choices_in(text):
    """The longest list of alternatives in any sentence."""
    sentences = re.split(r"(?<=[.!?])\s", text)
    lists = (re.split(r"\b[Ss]ay,? ", each)[-1] for each in sentences if re.search(r"\bor\b", each))
    return max((len(re.split(r", or |, | or ", each)) for each in lists), default=1)


def test_the_count_of_choices_can_tell_three_from_four():
    assert [choices_in(each) for each in ("Hi, you. Say a, b, or c.", "Say a, b, c, or d.", "Say a or b.")] == [3, 4, 2]


def test_no_line_offers_more_than_three_choices():
    texts = [text for lines in LINES.values() for line in lines for text in (*line.say, line.again, line.brief) if text]
    assert [text for text in texts if choices_in(text) > 3] == []


def test_each_prompt_of_an_evening_ends_with_what_to_do_and_has_three_choices_at_most(monkeypatch):
    asked, prompted = [], Night.prompted

    def watch(night, seen):
        prompted(night, seen)
        if seen.expected.offers[0].tier == 0 and night.asking in LINES:
            asked.append(seen.wait.prompt)

    monkeypatch.setattr(Night, "prompted", watch)
    tools = (
        "listen for a word",
        "fish",
        "yes",
        "two",
        "Mire",
        "no",
        "Meyer",
        "no",
        "yes",
        "Tiger",
        "yes",
        "yes",
        "enough",
    )
    lesson = "teach us", "contest", "next", "enough"
    Night(*lesson, *tools, "contest", "no", *NEW_TABLE, until_playing, "change my name", "Leo", "never mind")
    night = Night("no", "contest", "no", "yes", "nobody", to_the_end)
    assert len({type(each) for each in asked}) >= 17
    for prompt in set(asked):
        for form in ("say", "again", "brief"):
            text = " ".join(cue.text for cue in night.table.session.output.tell([prompt], form))
            assert SAYS_WHAT_TO_DO.search(text) and choices_in(text) <= 3, text


@pytest.mark.parametrize("game", catalogue.built_in())
def test_help_comes_three_things_at_a_time_and_reaches_everything(game):
    night = Night(*["help"] * 14, game=game, players="Maya,Leo")
    pages = [each.phrases for each in night.all("CanSay")]
    assert all(len(each) <= 3 for each in pages)
    assert {each.about for each in night.all("CanAlwaysSay")} >= {"Repeat", "TeachUs", "Slower", "Leave", "Stop"}


def test_help_names_every_answer_but_counts_as_a_range():
    table = Sitting("contest", "Ash:Bulbasaur,Misty:Poliwag")
    said = table.say("help")
    assert "Tackle" in said and "Leech Seed" in said
    assert "Say a number from 1 to 6." in table.say("tackle", "bubble", "help")


def sounds_of(table, *words, **how):
    before = len(table.chimes)
    table.say(*words, **how)
    return [sound for _, sound in table.chimes[before:] if sound != "tick"]


def test_three_sounds_mean_listening_heard_and_not_caught_and_table_talk_gets_none():
    table = Sitting("contest", "Ash:Bulbasaur,Misty:Poliwag")
    assert sounds_of(table, "tackle") == ["heard", "listening"]
    assert sounds_of(table, "pass the crisps") == []
    assert sounds_of(table, "bubble", sure=False) == ["missed", "listening"]


def test_no_sound_can_mask_a_call():
    table = Sitting("ubongo", "Maya,Leo,Sam")
    assert sounds_of(table, "next round") == ["heard"]
    assert sounds_of(table, "Ubongo, Maya") == sounds_of(table, "louder", sure=False) == []


def test_stop_listening_closes_the_microphone_and_holds_the_timer_until_it_is_opened():
    table = Sitting("ubongo", "Maya,Leo")
    assert "can't do that" in table.say("start listening") and not table.run.moves
    assert "press any key" in table.say("next round", "stop listening")
    left = table.session.status().seconds_left
    assert (table.wait(100), table.session.microphone_open, table.session.status().microphone_open) == (
        "",
        False,
        False,
    )
    assert "Say go on" in table.say("start listening")
    assert (table.session.microphone_open, table.session.status().seconds_left) == (True, left)


def test_the_microphone_stays_closed_from_set_up_into_the_game():
    night = Night("stop listening", "contest", *NEW_TABLE, until_playing)
    assert night.playing and not night.last_status.microphone_open


def test_stop_inside_an_errand_stops_the_game_too():
    night = Night("change my name", "stop", "yes", "next round", game="ubongo", players="Maya,Leo")
    assert night.spoken[-1] == "See you next time!" and night.answers[-1][0] == "yes"


@pytest.mark.parametrize("aloud", [True, False])
def test_the_plain_terminal_prints_nothing_that_a_screen_reader_could_feed_to_the_microphone(capsys, aloud):
    view = PlainTerminal(narration=not aloud, captions=False)
    view.said("Say next round.", 0)
    view.heard(Heard(0, 1, "next round"), understood=True)
    view.event(Shown("Let them guess.\x1b[2J", note=True), 0)
    for level in (-20, -30):
        view.status(Status(level, 5, 0.5, paused=True, microphone_open=False))
    assert (
        capsys.readouterr().out
        == f"{'' if aloud else 'Say next round.' + chr(10)}Note: Let them guess. [2J\nMicrophone off.\n"
    )


def test_a_story_question_waits_for_an_aside_and_is_asked_again():
    table = Sitting("pokemon", "Maya")
    while not table.run.wait.timer:
        table.say(dispatcher().phrase(next(choices(table.expected.offers))))
    wait, reading = table.run.wait, table.session.activity.reading
    assert table.say("whose turn is it").endswith("?")
    assert (table.run.wait, table.session.activity.reading) == (wait, pytest.approx(reading, abs=0.2))


@pytest.mark.parametrize("seconds", [1, 4, 7, 10, 13])
def test_a_game_left_at_any_moment_of_a_rescue_resumes_paused(seconds):
    class Killed(Family):
        def advance(self, ready):
            super().advance(ready)
            if self.night.answers and self.now > self.night.heard_at + seconds:
                raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        Night(game="jumanji", players="Maya,Leo", source=lambda night: Killed(night, ["blank", 100]))
    night = Night(100, "time left", resume=True)
    assert "Say go on" in night.text and not night.all("TimeUp")
