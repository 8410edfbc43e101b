"""Watches the system calls, so that what a library does in C is seen too."""

import os
import re
import subprocess
import sys
from pathlib import Path
from tempfile import gettempdir

import soundfile

from tablevoice.sound import RATE
from tests.conftest import need
from tests.speech import LEO, MAYA, table

# Any attempt to connect or to send is both noted and refused.
TRACE = (
    *("strace", "--follow-forks", "--seccomp-bpf", "--quiet=all", "--decode-fds=path"),
    *("--trace=%network,?open,openat,?creat", "--inject=connect,sendto,sendmsg,sendmmsg:error=ENETUNREACH"),
)


def traced(log, *arguments):
    """What it printed, its calls that concern the internet, and the files that it opened for writing."""
    command = [*TRACE, f"--output={log}", sys.executable, "-B", *map(str, arguments)]
    as_a_user = {name: value for name, value in os.environ.items() if not name.startswith("ORT_")}
    done = subprocess.run(command, env=as_a_user, stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=900)
    assert done.returncode == 0, done.stderr
    calls = log.read_text().splitlines()
    written = (re.search(r'"(.*?)"', call)[1] for call in calls if re.search("O_WRONLY|O_RDWR|O_CREAT", call))
    return done, [call for call in calls if "AF_INET" in call], {Path(each) for each in written}


def test_the_trace_would_see_the_internet_being_used(tmp_path):
    need("strace")
    assert traced(tmp_path / "log", "-c", "import socket; socket.socket()")[1]


def test_a_game_through_the_real_models_uses_no_network_and_writes_only_the_audio_asked_for(tmp_path, home, tablevoice):
    need("strace")
    need("flite")
    ready = tablevoice("models", "--json")
    assert (ready.returncode, '"name": "whisper"' in ready.stdout) == (0, True)
    heard, asked_for = tmp_path / "table.wav", tmp_path / "narration.wav"
    soundfile.write(heard, table((3, 0, MAYA.says("I reached the center")), (9, 0, LEO.says("Jumanji!"))), RATE)
    game = "play", "jumanji", "--players", "Maya,Leo", "--input", heard, "--output", asked_for, "--json"
    done, internet, written = traced(tmp_path / "log", "-m", "tablevoice", *game)
    assert '"winner": "Maya"' in done.stdout
    assert internet == []
    if "the system's voice takes over" in done.stderr:  # as it does from Piper on an overloaded machine
        # It speaks through temporary files, as the privacy page says, and they must be gone.
        temporary = (path for path in written if path.name == "sentence.wav" or path.parent == Path(gettempdir()))
        written -= {path for path in temporary if not path.exists()}
    assert {path for path in written if not path.is_relative_to(home)} - {Path("/dev/null")} == {asked_for}
    kept = [path for path in home.rglob("*") if path.is_file() and path.stat().st_size]
    assert kept and all(path.suffix in (".json", ".jsonl") for path in kept)
