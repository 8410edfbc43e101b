"""The product as it is installed, away from the checkout."""

import json
import os
import subprocess
import sys
import zipfile
from importlib.metadata import version
from pathlib import Path

import pytest
import soundfile

from tests.conftest import need

ROOT = Path(__file__).parent.parent


def run(*command, cwd=ROOT):
    apart = {name: value for name, value in os.environ.items() if name not in ("PYTHONPATH", "VIRTUAL_ENV")}
    done = subprocess.run(command, cwd=cwd, env=apart, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    return done.stdout


def files_under(folder):
    paths = (path.relative_to(folder) for path in folder.rglob("*") if path.is_file())
    return {path.as_posix() for path in paths if not any(part.startswith((".", "__pycache__")) for part in path.parts)}


def test_the_wheel_holds_every_file_installs_cleanly_and_plays_the_demo(tmp_path):
    need("uv")
    run("uv", "build", "--wheel", "--out-dir", tmp_path)
    (wheel,) = tmp_path.glob("*.whl")
    wanted = {f"tablevoice/{name}" for name in files_under(ROOT / "assistant/tablevoice")}
    wanted |= {
        f"tablevoice/data/{top}/{name}" for top in ("stories", "intents", "audio") for name in files_under(ROOT / top)
    }
    with zipfile.ZipFile(wheel) as packed:
        assert wanted - set(packed.namelist()) == set()

    place = tmp_path / "Zoë's games"
    run("uv", "venv", "--python", sys.executable, place)
    # Without the lock, as a user's installer takes the newest of everything.
    run("uv", "pip", "install", "--python", place, wheel.name, cwd=tmp_path)
    program = place / ("Scripts" if sys.platform == "win32" else "bin") / "tablevoice"
    printed = run(program, "demo", "--json", "--output", "demo.wav", cwd=tmp_path)
    (result,) = (each for each in map(json.loads, printed.splitlines()) if each["type"] == "result")
    assert result["winner"] == "Maya"
    assert soundfile.info(tmp_path / "demo.wav").duration == pytest.approx(result["at"], abs=0.1)


def test_it_knows_its_version(tablevoice):
    assert tablevoice("--version").stdout == f"tablevoice, version {version('tablevoice')}\n"


@pytest.mark.parametrize(("typed", "offered"), [("doc", "doctor"), ("play ubongo --pl", "--players")])
def test_the_shell_is_told_how_to_complete_a_word(tablevoice, typed, offered):
    asked = {"COMP_WORDS": f"tablevoice {typed}", "COMP_CWORD": str(len(typed.split()))}
    assert f"plain,{offered}" in tablevoice(env=asked | {"_TABLEVOICE_COMPLETE": "bash_complete"}).stdout.split()


def test_with_no_devices_the_doctor_names_each_missing_part_and_a_broken_file(tablevoice, home):
    (home / "intents").mkdir(parents=True)
    (home / "intents/mine.yaml").write_text("intents: [")
    done = tablevoice("doctor", "--json")
    parts = {each["part"]: each for each in map(json.loads, done.stdout.splitlines())}
    assert (done.returncode, [name for name in parts if parts[name]["ok"]]) == (1, ["saving", "voice", "recogniser"])
    assert "mine.yaml:1: " in parts["files"]["detail"]
    assert any(cure in parts["microphone"]["detail"] for cure in ("Plug one in", "apt install"))
