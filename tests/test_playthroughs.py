"""Seeded games and a lobby, from a script to `--json`, so that any change of behaviour shows as a diff.

A script's first line is its command. To take in a change, run this with UPDATE_TRANSCRIPTS=1 and read the diff.
"""

import os
import re
import shlex
from pathlib import Path

import pytest

SCRIPTS = sorted(Path(__file__).with_name("playthroughs").glob("*.txt"))


@pytest.mark.parametrize("script", SCRIPTS, ids=lambda path: path.stem)
def test_a_playthrough_is_the_same_as_its_transcript(script, tablevoice):
    arguments = shlex.split(script.read_text("utf-8").partition("\n")[0])[2:]
    done = tablevoice(*arguments, "--json", "--script", script)
    printed = re.sub(r'"file": ".*"', '"file": "..."', done.stdout)
    if os.environ.get("UPDATE_TRANSCRIPTS"):
        script.with_suffix(".jsonl").write_text(printed, "utf-8")
    assert (done.returncode, done.stderr) == (0, "") and '"type": "result"' in printed
    assert printed.splitlines() == script.with_suffix(".jsonl").read_text("utf-8").splitlines()
