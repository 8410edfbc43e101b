"""What the import contracts cannot see: names, in Python and in the page's files."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

import tablevoice
from tablevoice.app import catalogue, phrasebook  # noqa: F401 (these define every command)
from tablevoice.rules.engine.steps import Command

PACKAGE = Path(tablevoice.__file__).parent
SHARED = [
    path
    for path in PACKAGE.rglob("*")
    if path.suffix in (".py", ".js", ".css", ".html") and path.relative_to(PACKAGE).parts[0] != "games"
]


def kinds_of(base):
    return [kind for each in base.__subclasses__() for kind in (each, *kinds_of(each))]


def test_shared_code_names_no_game_and_none_of_a_games_commands():
    commands = [each.__name__ for each in kinds_of(Command) if each.__module__.startswith("tablevoice.games.")]
    named = re.compile(rf"(?i:jumanji|ubongo|pok[eé]mon)|[\"'`]({'|'.join(commands)})[\"'`]")
    assert len(SHARED) > 100 and "RollRescue" in commands
    assert {path.name: found[0] for path in SHARED if (found := named.search(path.read_text("utf-8")))} == {}


@pytest.mark.parametrize(("base", "name"), [("Command", "Undo"), ("Event", "Undone")])
def test_two_commands_or_events_of_one_name_are_an_error(base, name):
    program = f"""
from tablevoice.cli import main
from tablevoice.rules.engine.steps import {base}
class {name}({base}): ...
main()
"""
    done = subprocess.run([sys.executable, "-c", program, "--type"], input="", capture_output=True, text=True)
    message = (
        f"Two {base.lower()}s are called {name}, in __main__ and tablevoice.dialogue.{base.lower()}s. Rename one.\n"
    )
    assert (done.returncode, done.stderr) == (2, message)


def test_help_loads_no_games_rules():
    program = "import sys, tablevoice.cli; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert "tablevoice.games.ubongo.cli" in loaded and not {"pydantic", "numpy"} & set(loaded)
