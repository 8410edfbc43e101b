"""A running Tablevoice, and the JSON that it has printed."""

import json
import subprocess
import sys
import tempfile
import threading
import time
from pathlib import Path

PATIENCE_SECONDS = 90  # for a loaded machine: nothing waits this long unless it is broken
QUICK = (str(Path(__file__).with_name("quick_table.py")),)
REAL = ("-m", "tablevoice")


def until(happened, pause=time.sleep):
    deadline = time.perf_counter() + PATIENCE_SECONDS
    while not (found := happened()):
        assert time.perf_counter() < deadline, "it never happened"
        pause(0.05)
    return found


class Program:
    def __init__(self, *arguments, command=QUICK):
        self.events = []
        self._errors = tempfile.TemporaryFile("w+")  # noqa: SIM115
        self.process = subprocess.Popen(
            [sys.executable, *command, *arguments, "--json"],
            stdin=subprocess.PIPE if command is QUICK else subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=self._errors,
            encoding="utf-8",
        )
        threading.Thread(target=self._read, daemon=True).start()
        try:
            until(lambda: self.all("page") or self.process.poll() is not None)
            assert self.all("page"), self.errors
        except BaseException:
            self.process.kill()
            raise
        self.url, self.phone_url = (self.all("page")[0][each] for each in ("url", "phone_url"))
        self.port = int(self.url.split(":")[2].split("/")[0])
        if self.phone_url:  # tests reach the phones' link through loopback only
            self.phone_url = f"http://127.0.0.1:{self.port}/{self.phone_url.split('/')[3]}/"

    def _read(self):
        for line in self.process.stdout:
            self.events.append(json.loads(line))

    @property
    def errors(self):
        self._errors.seek(0)
        return self._errors.read()

    def all(self, kind):
        return [each for each in self.events if each["type"] == kind]

    def await_event(self, kind, count=1):
        return until(lambda: self.all(kind)[count - 1 :])[0]

    def order(self, *order):
        """One of `QuickSource`'s."""
        print(json.dumps(order), file=self.process.stdin, flush=True)

    def skip(self, seconds):
        """Returns once that time has passed, and the narrator has said all that came of it."""
        count = len(self.all("skipped")) + 1
        self.order("skip", seconds)
        self.await_event("skipped", count)

    def say(self, words):
        self.order("say", words)

    def close(self):
        self.process.kill()
        self.process.wait()
        assert "Traceback" not in self.errors, self.errors
