"""A key each, for players who cannot or will not shout. A press is a call, on the same clock as the voices."""

import os
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager

from tablevoice.hearing.heard import Heard, Listening
from tablevoice.loop import Source
from tablevoice.problems import Problem
from tablevoice.rules.engine.race import Call

_ERROR_SECONDS = 0.04  # the microphone's delay is only known to about this
_LONGEST_HOLD_SECONDS = 2.5
Presses = deque[tuple[float, str]]


def parse_keys(written: str, players: tuple[str, ...]) -> dict[str, str]:
    """`Maya=a,Leo=l`, as players by key."""
    keys: dict[str, str] = {}
    for pair in written.split(","):
        name, _, key = (part.strip().casefold() for part in pair.partition("="))
        player = next((each for each in players if each.casefold() == name), None)
        key = " " if key == "space" else key
        if not player or len(key) != 1 or not key.isascii() or key in keys:
            raise Problem(f"--keys needs a name from --players and a different key for each, such as {players[0]}=a.")
        keys[key] = player
    return keys


@contextmanager
def presses() -> Iterator[Presses]:
    """Keys as they go down, without waiting for Enter, each with the system's time."""
    if not sys.stdin.isatty():
        raise Problem("--keys needs a keyboard: run Tablevoice in a terminal.")
    pressed: Presses = deque(maxlen=64)

    def watch(read: Callable[[], str]) -> None:
        while key := read():
            pressed.append((time.monotonic(), key.casefold()))

    if sys.platform == "win32":
        import msvcrt

        threading.Thread(target=watch, args=(msvcrt.getwch,), name="keys", daemon=True).start()
        yield pressed
        return
    import termios
    import tty

    terminal = sys.stdin.fileno()
    before = termios.tcgetattr(terminal)
    tty.setcbreak(terminal)
    threading.Thread(
        target=watch, args=(lambda: os.read(terminal, 1).decode("latin-1"),), name="keys", daemon=True
    ).start()
    try:
        yield pressed
    finally:
        termios.tcsetattr(terminal, termios.TCSAFLUSH, before)


class WithKeys:
    def __init__(
        self, source: Source, pressed: Presses, keys: Mapping[str, str], clock_at: Callable[[float], float]
    ) -> None:
        self._source, self._pressed, self._keys, self._clock_at = source, pressed, keys, clock_at

    @property
    def now(self) -> float:
        return self._source.now

    @property
    def ended(self) -> bool:
        return self._source.ended

    @property
    def level_db(self) -> float | None:
        return self._source.level_db

    @property
    def speech_since(self) -> float | None:
        return self._source.speech_since

    def advance(self, ready: bool) -> None:
        self._source.advance(ready)

    def heard(self, listening: Callable[[float], Listening]) -> Iterator[Heard]:
        yield from self._source.heard(listening)
        while self._pressed:
            at, since = self._clock_at(self._pressed[0][0]), self.speech_since
            # A key is known at once and a shout a second later, so the key waits for any speech that began first.
            if self.now < at + (_LONGEST_HOLD_SECONDS if since is not None and since < at + _ERROR_SECONDS else 0.1):
                return
            player, expected = self._keys.get(self._pressed.popleft()[1]), listening(at)
            if player and expected.word and not expected.enrolling:
                yield Heard(
                    at, at, f"{expected.word} ({player}'s key)", calls=(Call(player, at, "key", _ERROR_SECONDS),)
                )
