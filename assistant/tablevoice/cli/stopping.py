"""Ctrl-C, a shutdown and a closed terminal all end the program in one way: it saves, and is gone within a second."""

import os
import signal
import sys
import threading
from types import FrameType

EXIT_CLOSED_PIPE = 141  # as a shell reports it
_SIGNALS = "SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"  # no platform has them all
_GRACE_SECONDS = 0.8  # for workers and devices to close; every move is on disk already


def discard_output() -> None:
    for stream in (sys.stdout, sys.stderr):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


class StopSignals:
    def __init__(self) -> None:
        self._signal: int | None = None
        for number in (getattr(signal, name) for name in _SIGNALS if hasattr(signal, name)):
            if signal.getsignal(number) != signal.SIG_IGN:  # as under nohup
                signal.signal(number, self._stop)

    @property
    def exit_code(self) -> int:
        return 128 + (self._signal or signal.SIGINT)

    def _stop(self, number: int, _: FrameType | None) -> None:
        if self._signal:  # a second Ctrl-C must not cut the saving short
            return
        self._signal = number
        if signal.Signals(number).name == "SIGHUP":  # the terminal is gone, and writing to it would fail
            discard_output()
        last_resort = threading.Timer(_GRACE_SECONDS, os._exit, [self.exit_code])
        last_resort.daemon = True
        last_resort.start()
        raise KeyboardInterrupt
