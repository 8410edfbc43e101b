"""The real command with no devices, on a clock that jumps over narration. Run as a program; see `Program`."""

import bisect
import gc
import json
import queue
import sys
import threading
import time

import numpy as np

from tablevoice import cli
from tablevoice.app import table, table_page
from tablevoice.app.equipment import Equipment
from tablevoice.hearing.asr.recogniser import Clip
from tablevoice.hearing.callers.known import KnownCallers
from tablevoice.hearing.heard import Heard, as_typed
from tablevoice.narration.paced_playback import PacedPlayback
from tablevoice.rules.engine.race import Call
from tablevoice.sound import RATE


class QuickSource:
    level_db, speech_since, ended = -30.0, None, False

    def __init__(self):
        self.now, self.callers = 0.0, KnownCallers()
        self._zero = time.perf_counter()
        self._jumps = [(-np.inf, 0.0)]  # when, and how far ahead of real time the clock was from then on
        self._ready = False  # orders wait for the narrator
        self._held = False  # time stands still while the table is waited for
        self._stalled = False  # the narrator never gets to the end of a sentence
        self._skipping = 0  # a clock moves only in `advance`
        self._skipped = False  # and the test has not yet been told
        self._orders = queue.SimpleQueue()
        threading.Thread(target=lambda: [self._orders.put(json.loads(line)) for line in sys.stdin], daemon=True).start()

    def clock_at(self, moment):
        return moment - self._zero + self._jumps[bisect.bisect(self._jumps, (moment, np.inf)) - 1][1]

    def _jump(self, seconds):
        self._jumps.append((time.perf_counter(), self._jumps[-1][1] + seconds))

    def advance(self, ready):
        self._ready = ready
        if ready and self._skipped and not self._skipping:
            print(json.dumps({"type": "skipped"}), flush=True)
        self._skipped = bool(self._skipping) or (self._skipped and not ready)
        self._jump(self._skipping)
        self.now, self._skipping = self.now + self._skipping, 0
        time.sleep(0.03 if ready else 0.001)
        if not ready and self._stalled:
            self._jump(self.now - self.clock_at(time.perf_counter()))
        elif not ready:
            self._jump(0.5)
        elif self._held:
            self._jump(self.now + (0.1 if self.call_is_waiting() else 0) - self.clock_at(time.perf_counter()))
        self.now = max(self.now, self.clock_at(time.perf_counter()))

    def heard(self, vocabulary_at):
        if (self._ready or self._stalled) and not (self._orders.empty() or self._skipped):
            match self._orders.get():
                case ["stall", wanted]:
                    self._stalled = wanted
                case ["skip", seconds]:
                    self._skipping += seconds
                case ["hold"]:
                    self._held = True
                case ["say", words]:
                    yield as_typed(words, self.now, vocabulary_at(self.now))
                case ["shout", *players]:
                    yield self._shouts(players)

    def _shouts(self, players):
        """Bursts of noise that begin 0.5 s and 1.1 s into a clip of 2 s, as hearing would report them."""
        start, onsets, seconds = self.now - 2, (0.5, 1.1), np.arange(2 * RATE) / RATE
        swell = sum((seconds >= at) * np.exp(-5 * abs(seconds - at)) for at in onsets) + 0.01
        self.callers.last_race = Clip(start, np.float32(swell * np.random.default_rng(1).normal(0, 0.2, len(swell))))
        calls = tuple(Call(player, start + at, "voice", 0.1) for player, at in zip(players, onsets, strict=True))
        return Heard(calls[0].onset, self.now, "shouts", calls=calls)


if __name__ == "__main__":
    gc.set_threshold(50_000)  # as in conftest.py
    source = QuickSource()
    with_page = table_page.with_page

    def watched(*arguments):
        equipment, view = with_page(*arguments)
        source.call_is_waiting = lambda: equipment.source.speech_since is not None
        return equipment, view

    table_page.with_page = watched
    table.equip = lambda *_: Equipment(source, PacedPlayback(), callers=source.callers, live_clock=source.clock_at)
    cli.main()
