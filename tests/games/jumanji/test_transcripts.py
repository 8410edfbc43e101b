"""A whole game on each board, as the table hears it. After a change: UPDATE_TRANSCRIPTS=1, then read the diff."""

import os
from pathlib import Path

import pytest

from tablevoice.narration import paced_playback
from tablevoice.narration.cues import Speech
from tests.sitting import Sitting

FOLDER = Path(__file__).parent / "transcripts"
TIME_RUNS_OUT = None
AT_THE_TABLE = (
    *("blank", TIME_RUNS_OUT, "we made it", "rhino", "Sam", "three", "blank", TIME_RUNS_OUT, "we failed"),
    *("five or eight", "two", "seven", "five", "jungle", TIME_RUNS_OUT, "no", "what do I need", "we made it"),
    *("four", "blank", "we made it", "what's the score", "blank", TIME_RUNS_OUT, "we failed", "roll for me"),
    *("jungle", TIME_RUNS_OUT, "no", TIME_RUNS_OUT, "no", TIME_RUNS_OUT, "yes", "blank", "we made it"),
    *("Maya and Leo reached the center", "Jumanji, Leo"),
)
QUESTIONS_BY_TURN = {4: "where am I", 8: "who is winning", 13: "what do I need"}
SHOUT_EVERY_SECONDS = 2


class Transcript:
    def __init__(self, monkeypatch):
        self.lines = [""]
        pace = paced_playback.seconds_for

        def begin(cue):
            self.lines[-1] += f" {cue.text}" if isinstance(cue, Speech) else f" <{cue.name}>"
            return pace(cue)

        monkeypatch.setattr(paced_playback, "seconds_for", begin)

    def say(self, table, words):
        self.lines += f"> {words}", ""
        table.blurt(words)

    def compare(self, name):
        text = "".join(f"{line.strip()}\n" for line in self.lines if line)
        if os.environ.get("UPDATE_TRANSCRIPTS"):
            (FOLDER / name).write_text(text, encoding="utf-8")
        assert text == (FOLDER / name).read_text(encoding="utf-8")


@pytest.fixture
def transcript(monkeypatch):
    return Transcript(monkeypatch)


def test_the_transcript_of_the_table_board(transcript):
    table = Sitting("jumanji", "Maya,Leo,Sam", seed=3)
    for words in AT_THE_TABLE:
        if words is TIME_RUNS_OUT:
            table.wait(8)
        else:
            transcript.say(table, words)
        table.settle()
    assert table.finish().winner == "Leo"
    transcript.compare("table-board.txt")


def test_the_transcript_of_a_game_that_needs_nothing_but_voices(transcript):
    table, questions = (
        Sitting("jumanji", "Maya,Leo,Sam", board="virtual", dice="virtual", seed=4),
        {**QUESTIONS_BY_TURN},
    )
    while table.asking != "LastWord":
        prompt = table.run.wait.prompt
        if table.asking == "TurnToRoll" and (question := questions.pop(len(table.all("PawnMoved")), None)):
            transcript.say(table, question)
        elif table.asking == "WhomToBlock":
            transcript.say(table, f"block {prompt.players[0]}")
        elif table.asking == "ShoutToWin":
            transcript.say(table, f"Jumanji, {prompt.players[0]}")
        elif table.run.wait.timer:
            transcript.say(table, "roll!")
            table.wait(SHOUT_EVERY_SECONDS)
            if table.asking == "RollToRescue":
                continue
        else:
            transcript.say(table, "roll")
        table.settle()
    assert table.finish()
    transcript.compare("virtual-board.txt")
