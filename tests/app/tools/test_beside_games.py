"""The table's tools during a game, from one evening to the next, and by ear."""

import json

import pytest
import soundfile

from tablevoice.sound import RATE
from tests.conftest import need
from tests.night import Night
from tests.sitting import Sitting
from tests.speech import LEO, NINA, table

JUMANJI = {"game": "jumanji", "players": "Maya,Leo"}
TOOL_WORDS = "set a timer for ten seconds", "Maya gets five", "draw a card", "flip a coin", "next", "listen for snap"
TOOL_EVENTS = "TimerSet", "PointsChanged", "CardDrawn", "CoinShows", "TurnOf", "ListeningFor"


@pytest.mark.parametrize(("words", "event"), list(zip(TOOL_WORDS, TOOL_EVENTS, strict=True)))
def test_in_a_game_a_tool_answers_only_to_the_wake_word(words, event):
    assert not Night("Narrator, take turns", words, **JUMANJI).all(event)[event == "TurnOf" :]
    assert Night("Narrator, take turns", f"Narrator, {words}", **JUMANJI).all(event)[event == "TurnOf" :]


def test_the_tools_add_nothing_to_what_a_game_listens_for():
    night = Night("Narrator, Maya gets five", "Narrator, roll five dice", **JUMANJI)
    assert night.expected.on_request
    assert not [each for each in night.expected.offers if ".tools." in each.kind.__module__]
    assert {each.kind for each in Sitting("jumanji", "Maya,Leo").expected.offers} <= {
        each.kind for each in night.expected.offers
    }


def test_undo_takes_back_whichever_came_last_even_after_resuming():
    Night("Narrator, Maya gets five", "rhino", "Narrator, Leo gets two", "stop", "yes", **JUMANJI)
    night = Night("undo", "undo", "undo", "undo", "redo", resume=True)
    assert [each.phrase for each in night.all("Undone")] == ["Leo gets two", "rhino", "Maya gets five"]
    assert night.all("NothingToUndo")


def test_a_timer_runs_on_from_the_lobby_into_a_game_and_through_its_pause():
    set_up = "Jumanji", "two", "Maya", "yes", "Leo", "yes", "nobody", "yes", "play"
    night = Night("set a pizza timer for five minutes", *set_up, "pause")
    assert night.playing and night.spoken[-1] == "Time's up, on the pizza timer!"
    assert night.source.now == pytest.approx(312, abs=8)


def test_a_timer_is_not_announced_over_the_end_of_a_race():
    night = Night(
        "Narrator, set an egg timer for 22 seconds",
        "next round",
        game="ubongo",
        players="Maya,Leo",
        flags={"timer": 20},
    )
    kinds = [type(each).__name__ for each in night.events]
    assert kinds.index("Go") < kinds.index("TimeUp") < kinds.index("TimerRang")


def test_a_game_waits_while_another_word_is_listened_for():
    night = Night("Narrator, listen for uno", "rhino", "uno Leo", "that's enough", "rhino", **JUMANJI)
    assert night.all("TallyMark")[0].player == "Leo" and len(night.all("WhomToBlock")) == 1


def test_the_tools_are_as_they_were_left_with_their_timers_paused():
    Night("Maya gets twelve", "set an egg timer for ten minutes", 60, "stop", "yes")
    night = Night(100, "time left", "Maya gets three")
    (timer,) = night.all("TimersRead")[0].timers
    assert night.all("ToolsKept") and timer.paused and 520 < timer.seconds < 540
    assert night.all("PointsChanged")[0].points == 15
    Night("put the tools away")
    assert not Night().all("ToolsKept")


def test_resume_goes_back_to_the_tools_if_they_were_used_last(tablevoice, tmp_path):
    def typed(*arguments, words):
        printed = tablevoice(*arguments, "--type", "--json", stdin="\n".join(words)).stdout
        return " ".join(each["text"] for each in map(json.loads, printed.splitlines()) if each["type"] == "said")

    typed("play", "jumanji", "--players", "Maya,Leo", words=["rhino"])
    typed(words=["listen for snap", "yes", "snap Leo"])
    assert "That's 2 for Leo." in typed(
        "resume", words=["snap Maya", "undo", "clear the tally", "undo", "that's enough", "listen for snap", "snap Leo"]
    )
    (script := tmp_path / "script.txt").write_text("+9 what's the tally\n")
    assert "Leo" not in tablevoice("--script", script).stdout


def test_damaged_tools_go_on_from_their_last_good_line(home, caplog):
    Night("Maya gets twelve", "Maya gets three")
    (path,) = (home / "tools").glob("*.jsonl")
    path.write_text(path.read_text().replace('"points": 3', '"points": "x"'))
    assert Night("Maya gets one").all("PointsChanged")[0].points == 13 and path.name in caplog.text


def heard_in(tablevoice, path, lines, *arguments):
    parts = [(9 + 9 * index, index % 2, speaker.says(words)) for index, (speaker, words) in enumerate(lines)]
    soundfile.write(path, table(*parts, snr_db=25), RATE)
    return [json.loads(line) for line in tablevoice(*arguments, "--input", path, "--json").stdout.splitlines()]


@pytest.mark.parametrize(
    ("wake_word", "arguments"), [("", ()), ("Narrator, ", ("play", "jumanji", "--players", "Maya,Leo"))]
)
def test_the_tools_are_used_by_ear(tablevoice, tmp_path, wake_word, arguments):
    need("flite")
    said = "set a timer for a minute and a half", "Leo gets a hundred and twelve", "roll five dice", "draw a card"
    lines = [((LEO, NINA)[index % 2], wake_word + words) for index, words in enumerate(said)]
    events = {each["type"]: each for each in heard_in(tablevoice, tmp_path / "said.wav", lines, *arguments)}
    assert (events["timer_set"]["minutes"], events["timer_set"]["seconds"]) == (1, 30)
    assert (events["points_changed"]["player"], events["points_changed"]["points"]) == ("Leo", 112)
    assert events["dice_show"]["count"] == 5 and "card_drawn" in events
