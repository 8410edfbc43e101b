"""A private PulseAudio server as microphones and speaker, so that the real sound path runs with no hardware."""

import json
import os
import pty
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import ExitStack
from pathlib import Path

import numpy as np
import soundfile

from tablevoice.sound import RATE

_PATIENCE_SECONDS = 90
_LAPTOP = "gain -6 highpass 250 overdrive 6 reverb 40 50 40 0 5 -6"  # thin, a little distorted, and reverberant
_MAPS = {1: "mono", 2: "front-left,front-right"}


class Tap:
    """Records a sink, and knows when each sample passed through it."""

    def __init__(self, process):
        self._blocks, self._count, self.zero = [], 0, np.inf
        threading.Thread(target=self._read, args=(process.stdout,), daemon=True).start()

    def _read(self, stream):
        while block := stream.read(2 * RATE // 100):
            self._blocks.append(np.frombuffer(block, np.int16) / 32768)
            self._count += len(self._blocks[-1])
            self.zero = min(self.zero, time.perf_counter() - self._count / RATE)

    def since(self, moment):
        first = max(0, round((moment - self.zero) * 100)) if self._blocks else 0
        return np.concatenate([np.zeros(0), *self._blocks[first:]])

    def voiced(self, moment, level=0.01):
        """The times since `moment` at which there was sound below 1 kHz: speech, but no tick or chime."""
        samples = self.since(moment)
        frames = samples[: len(samples) // 160 * 160].reshape(-1, 160) * np.hanning(160)
        loud = np.abs(np.fft.rfft(frames))[:, 1:10].max(axis=1, initial=0) / 40 > level
        return max(moment, self.zero) + np.flatnonzero(loud) / 100


class VirtualTable(ExitStack):
    def __init__(self, *, echo=False, channels=1):
        """`echo` is True to feed the speaker straight back, or "room" to do so as a laptop would, which needs sox."""
        super().__init__()
        self.events, self._seen, self._reverberant = [], 0, echo == "room"
        self._folder = Path(self.enter_context(tempfile.TemporaryDirectory()))
        socket, layout = self._folder / "socket", f"channels={channels} channel_map={_MAPS[channels]}"
        modules = [
            f"module-native-protocol-unix socket={socket} auth-anonymous=1",
            f"module-null-sink sink_name=table rate=48000 {layout} norewinds=1",
            "module-null-sink sink_name=speaker rate=48000 channels=1 norewinds=1",
            *(["module-loopback source=speaker.monitor sink=table latency_msec=30"] if echo is True else []),
        ]
        alsa = ["pcm.!default { type pulse }", "ctl.!default { type pulse }"]
        # Each channel of the table is also a microphone of its own.
        for number, side in enumerate(_MAPS[channels].split(",")):
            mapping = f"channels=1 channel_map=mono master_channel_map={side} remix=no"
            modules.append(f"module-remap-source master=table.monitor source_name=seat{number} {mapping}")
            alsa.append(f'pcm.seat{number} {{ type pulse device "seat{number}" }}')
        script = [
            *(f"load-module {each}" for each in modules),
            "set-default-sink speaker",
            "set-default-source table.monitor",
        ]
        (self._folder / "table.pa").write_text("\n".join(script) + "\n")
        (self._folder / "alsa.conf").write_text("\n".join(alsa) + "\n")
        self.env = os.environ | {"PULSE_SERVER": f"unix:{socket}", "ALSA_CONFIG_PATH": str(self._folder / "alsa.conf")}
        self.plug_in()

    def plug_in(self):
        """Starts the sound server. Killing `server` unplugs every device."""
        flags = ["--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm=yes"]
        private = self.env | {"HOME": str(self._folder), "XDG_RUNTIME_DIR": str(self._folder)}
        self.server = self._start("pulseaudio", "-n", "-F", self._folder / "table.pa", *flags, env=private)
        self.until(lambda: not subprocess.run(["pactl", "info"], env=self.env, capture_output=True).returncode)
        self.speaker = self.tap("speaker")
        if self._reverberant:
            pulse = "--raw", "--format=s16le", f"--rate={RATE}", "--channels=1", "--latency-msec=20"
            raw = "-t", "s16", "-r", str(RATE), "-c", "1", "-"
            played = self._start("parec", *pulse, "-d", "speaker.monitor", stdout=subprocess.PIPE).stdout
            coloured = self._start(
                "sox", "--buffer", "320", *raw, *raw, *_LAPTOP.split(), stdin=played, stdout=subprocess.PIPE
            )
            self._start("pacat", *pulse, "-d", "table", stdin=coloured.stdout)

    def _start(self, *command, **settings):
        process = subprocess.Popen(command, **{"env": self.env, "stderr": subprocess.DEVNULL} | settings)
        self.callback(process.wait)
        self.callback(process.kill)
        return process

    def until(self, condition):
        deadline = time.perf_counter() + _PATIENCE_SECONDS
        while not (found := condition()):
            assert time.perf_counter() < deadline, f"gave up waiting, after: {self.events[-25:]}"
            time.sleep(0.01)
        return found

    def launch(self, *arguments):
        """Starts Tablevoice with a terminal for its keyboard."""
        self._keyboard, terminal = pty.openpty()
        self.callback(os.close, self._keyboard)
        self.callback(os.close, terminal)
        command = [sys.executable, "-m", "tablevoice", *arguments, "--json"]
        self.game = self._start(*command, stdin=terminal, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)

        def read(lines):
            for line in lines:
                self.events.append(json.loads(line) | {"arrived": time.perf_counter()})

        threading.Thread(target=read, args=(self.game.stdout,), daemon=True).start()

    def expect(self, *kinds):
        """The next event of one of those types."""

        def find():
            return next(
                (index + 1 for index in range(self._seen, len(self.events)) if self.events[index]["type"] in kinds), 0
            )

        self._seen = self.until(find)
        return self.events[self._seen - 1]

    def all(self, kind):
        return [each for each in self.events if each["type"] == kind]

    def wait_for_quiet(self, seconds=1.0):
        began = time.perf_counter()
        self.until(
            lambda: (
                time.perf_counter() - began > seconds and not len(self.speaker.voiced(time.perf_counter() - seconds))
            )
        )

    def play(self, samples, *, wait=True):
        """Into the microphone."""
        file = self._folder / f"{time.perf_counter_ns()}.wav"
        soundfile.write(file, samples, RATE)
        player = self._start("paplay", "-d", "table", "--latency-msec=60", file)
        if wait:
            player.wait()

    def tap(self, sink):
        raw = ["--format=s16le", f"--rate={RATE}", "--channels=1", "--latency-msec=10"]
        return Tap(self._start("parec", "-d", f"{sink}.monitor", *raw, stdout=subprocess.PIPE))

    def microphones_open(self):
        """How many streams the game is recording from."""
        listed = subprocess.check_output(["pactl", "list", "source-outputs"], env=self.env, text=True)
        return listed.count(f'application.process.id = "{self.game.pid}"')

    def press(self, key):
        os.write(self._keyboard, key.encode())

    def answer(self, prompt, samples):
        """Waits for the narrator to finish asking. Like a person, says it again if it was not caught."""
        event = self.expect(prompt)
        self.until(lambda: any(each["type"] == "said" for each in self.events[self._seen :]))
        for _ in range(3):
            self.wait_for_quiet()
            before = len(self.events)
            self.play(samples)
            for _ in range(500):
                if any(each.get("understood") and each["sure"] for each in self.events[before:]):
                    return event
                time.sleep(0.01)
        raise AssertionError(f"not understood three times: {self.events[-25:]}")
