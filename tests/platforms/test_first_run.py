"""The files that a parent starts it with, and the first run's check of the sound."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tablevoice.app import models
from tablevoice.app.errands.sound_check import SoundCheck
from tablevoice.app.settings import Engine, Settings
from tests.sitting import Sitting

ROOT = Path(__file__).parents[2]
posix = pytest.mark.skipif(sys.platform == "win32", reason="it is a shell script")
# What uv's installer does, with a uv that tells how it was called and then fails.
INSTALLER = """
mkdir -p "$UV_UNMANAGED_INSTALL"
printf '#!/bin/sh\\necho "$UV_PYTHON $*"; exit 2' > "$UV_UNMANAGED_INSTALL/uv"
chmod +x "$UV_UNMANAGED_INSTALL/uv"
"""


def double_click_with_no_python(folder, curl):
    (tools := folder / "bin").mkdir()
    for name in ("sh", "dirname", "uname", "mkdir", "chmod", "cat"):
        (tools / name).symlink_to(shutil.which(name))
    (tools / "curl").write_text(f"#!/bin/sh\n{curl}\n")
    (tools / "curl").chmod(0o755)
    (place := folder / "José's games").mkdir()
    for name in ("run", "Start on Mac.command"):
        shutil.copy(ROOT / name, place)
    launcher = place / "Start on Mac.command"
    return subprocess.run([launcher], input="\n", capture_output=True, text=True, env={"PATH": str(tools)})


@posix
def test_with_no_python_it_fetches_uv_and_waits_after_an_error(tmp_path):
    done = double_click_with_no_python(tmp_path, f"cat <<'END'{INSTALLER}END")
    assert done.stdout.startswith(">=3.11,<3.14 run --project") and "tablevoice --page\nPress Return" in done.stdout
    assert (done.returncode, "downloads about" in done.stderr) == (2, True)


@posix
def test_with_no_internet_it_says_so(tmp_path):
    done = double_click_with_no_python(tmp_path, "exit 6")
    assert (done.returncode, "Connect to the internet" in done.stderr, "Press Return" in done.stdout) == (2, True, True)


def test_only_a_run_that_fetches_the_recogniser_is_a_first_run(tmp_path, monkeypatch, caplog):
    monkeypatch.setenv("TABLEVOICE_MODELS", str(tmp_path))
    monkeypatch.setattr(models, "_fetch_recogniser", lambda _: (tmp_path / "vosk/model").mkdir(exist_ok=True))
    monkeypatch.setattr("tablevoice.hearing.asr.vosk.folder_of", lambda: tmp_path / "vosk/model")
    monkeypatch.setattr(models.encoder, "is_fetched", lambda: True)
    monkeypatch.setattr(models.encoder, "fetch_encoder", lambda: None)
    (tmp_path / "vosk").mkdir()
    settings = Settings(Engine("vosk"), voice="system")
    assert [models.prepare_for_play(settings, hearing=True, speaking=True) for _ in range(2)] == [True, False]
    assert ["about 40 MB" in each for each in caplog.messages] == [True]


def test_the_sound_check_ends_on_a_yes():
    sitting = Sitting(None, new_game=SoundCheck)
    assert sitting.say("yes") == "I can hear you too!"


def test_the_sound_check_gives_the_cure_within_a_minute():
    sitting = Sitting(None, new_game=SoundCheck)
    assert "privacy settings" in sitting.wait(59 - sitting.now) and sitting.run.result
