"""Whole games as the table hears them. To take in a change of wording, run this with REWRITE_TRANSCRIPTS=1."""

import os
import re
from pathlib import Path

import pytest

from tests.sitting import Sitting

GAMES = {
    "family": ("Maya,Leo,Dad", {"level": {"Dad": "hard"}, "timers": {"Maya": 90}}),
    "solo": ("Maya", {"boards": "printed", "solo_puzzles": 3}),
}


@pytest.mark.parametrize("name", GAMES)
def test_the_transcript_is_what_the_narrator_says(name):
    """Lines that begin with `>` are said, after any seconds in brackets. The rest is written afresh."""
    path, (players, flags) = Path(__file__).with_name(f"{name}.transcript.txt"), GAMES[name]
    table = Sitting("ubongo", players, seed=4, **flags)
    lines, told = [], 0

    def listen():
        nonlocal told
        if table.spoken[told:]:
            lines.append("  " + " ".join(text for _, text in table.spoken[told:]))
        told = len(table.spoken)

    for line in re.finditer(r"(?m)^> (?:\[(\d+) s\] )?(.*)", path.read_text("utf-8")):
        table.wait(int(line[1] or 0))
        listen()
        lines.append(line[0])
        table.say(line[2])
        assert table.understood, line[0]
    table.wait(120)
    listen()
    if os.environ.get("REWRITE_TRANSCRIPTS"):
        path.write_text("\n".join(lines) + "\n", "utf-8")
    assert table.run.result and lines == path.read_text("utf-8").splitlines()
