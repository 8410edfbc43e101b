import gc
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import settings

import tablevoice as _  # noqa: F401  # before numpy, so that sums are made on one thread, as in play

# A run in the background ignores Ctrl-C, and the programs that it starts would too.
signal.signal(signal.SIGINT, signal.default_int_handler)

os.environ["TABLEVOICE_HOME"] = str(Path(__file__).with_name("no-home"))  # while the tests are being collected

gc.set_threshold(50_000)  # grammars are many small objects, which the collector would scan again and again

settings.register_profile("seeded", derandomize=True, max_examples=150, deadline=None, database=None)
settings.load_profile("seeded")


_QUICK = "games", "dialogue", "language", "files", "test_layout.py"
_NOT_QUICK = (
    "test_random_play",
    "test_random_talk",
    "test_by_ear",
    "test_book",
    "test_campaign",
    "test_shipped",
    "test_garbage",
    "test_privacy",
)


def pytest_itemcollected(item):
    if item.path.relative_to(Path(__file__).parent).parts[0] in _QUICK and item.path.stem not in _NOT_QUICK:
        item.add_marker(pytest.mark.quick)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test reads or writes the real user's files."""
    monkeypatch.setenv("TABLEVOICE_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


in_real_time = pytest.mark.xdist_group("real time")


@pytest.fixture(autouse=True)
def giving_way(request):
    """The tests that run in real time share a worker, and come first on it. All others yield the processor to them."""
    if in_real_time.mark not in request.node.iter_markers() and hasattr(os, "nice"):
        os.nice(max(0, 10 - os.nice(0)))


def need(package, *, found=None):
    """Skips for want of a system package, except in CI, where nothing may skip."""
    if not (shutil.which(package) if found is None else found):
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs the system package {package}")


@pytest.fixture
def tablevoice(tmp_path_factory):
    alsa = tmp_path_factory.getbasetemp() / "alsa.conf"
    alsa.write_text("pcm.!default { type pulse }\n")

    def run(*arguments, stdin="", env=None):
        command = [sys.executable, "-m", "tablevoice", *map(str, arguments)]
        # With no sound server to find, nothing here can open the real microphone or speaker.
        isolated = os.environ | {"ALSA_CONFIG_PATH": str(alsa), "PULSE_SERVER": "unix:/nonexistent"} | (env or {})
        done = subprocess.run(command, input=stdin, capture_output=True, encoding="utf-8", env=isolated, timeout=600)
        assert "Traceback" not in done.stderr, done.stderr
        return done

    return run
