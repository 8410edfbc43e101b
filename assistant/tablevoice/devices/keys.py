"""A key each, for players who cannot or will not shout. A press is a call, on the same clock as the voices."""

import os
import re
import signal
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress

from tablevoice.devices.source import Source, SourceWrapper
from tablevoice.dialogue.commands import StartListening
from tablevoice.hearing.heard import Heard, Vocabulary
from tablevoice.language.grammar import Intent
from tablevoice.problems import Problem
from tablevoice.rules.engine.race import Call
from tablevoice.rules.engine.referee import Called
from tablevoice.rules.engine.steps import Offer, Tier

_ERROR_SECONDS = 0.04  # the microphone's delay is only known to about this
_LONGEST_HOLD_SECONDS = 2.5
_ESCAPE_SEQUENCE = re.compile(r"\x1b(\[\[?[0-?]*[ -/]*|O)[@-~]")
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


def has_keyboard() -> bool:
    """A program in the background would be stopped for touching the terminal."""
    if not sys.stdin or not sys.stdin.isatty():
        return False
    if sys.platform != "win32":
        with suppress(OSError):  # a terminal that controls no job
            return os.tcgetpgrp(sys.stdin.fileno()) == os.getpgrp()
    return True


def windows_keys(read: Callable[[], str]) -> Iterator[str]:
    """An arrow or a function key comes as a marker and then a letter, which is nobody's buzzer."""
    for key in iter(read, ""):
        if key in "\x00\xe0":
            read()
        elif key == "\x03":  # reading a key swallows Ctrl-C
            signal.raise_signal(signal.SIGINT)
        else:
            yield key


def terminal_keys(read: Callable[[], bytes]) -> Iterator[str]:
    """Likewise, where it comes as an escape sequence that ends in a letter."""
    for typed in iter(read, b""):
        yield from _ESCAPE_SEQUENCE.sub("", typed.decode("latin-1"))


@contextmanager
def presses() -> Iterator[Presses]:
    """Keys as they go down, without waiting for Enter, each with the system's time."""
    down: Presses = deque(maxlen=64)

    def watch(keys: Iterator[str]) -> None:
        with suppress(OSError):  # the terminal has gone
            for key in keys:
                down.append((time.perf_counter(), key.casefold()))

    if sys.platform == "win32":
        import msvcrt

        threading.Thread(target=watch, args=(windows_keys(msvcrt.getwch),), name="keys", daemon=True).start()
        yield down
        return
    import termios
    import tty

    terminal = sys.stdin.fileno()
    before = termios.tcgetattr(terminal)
    tty.setcbreak(terminal)
    keys = terminal_keys(lambda: os.read(terminal, 1024))
    threading.Thread(target=watch, args=(keys,), name="keys", daemon=True).start()
    try:
        yield down
    finally:
        with suppress(termios.error):
            termios.tcsetattr(terminal, termios.TCSAFLUSH, before)


def pressed(offers: Iterable[Offer], player: str, at: float) -> Heard | None:
    """What a player's key or buzzer means just now: a roll that is asked for, or else the call."""
    for each in sorted(offers, key=lambda offer: offer.tier):
        slots = dict(each.slots)
        if player not in slots.get("player", (player,)):
            continue
        if each.kind is Called:
            return Heard(
                at, at, f"{slots['word'][0]} ({player}'s key)", calls=(Call(player, at, "key", _ERROR_SECONDS),)
            )
        if each.tier is Tier.ASKED and each.kind.pressable:
            filled = (("player", player),) if "player" in slots else ()
            return Heard(at, at, f"({player}'s key)", (Intent(each.kind.__name__, filled),))
    return None


def must_wait(source: Source, at: float) -> bool:
    """A press is known at once and a shout a second later, so a press waits for any speech that began first."""
    since = source.speech_since
    return source.now < at + (_LONGEST_HOLD_SECONDS if since is not None and since < at + _ERROR_SECONDS else 0.1)


class WithKeys(SourceWrapper):
    def __init__(
        self, source: Source, presses: Presses, keys: Mapping[str, str], clock_at: Callable[[float], float]
    ) -> None:
        super().__init__(source)
        self._presses, self._keys, self._clock_at = presses, keys, clock_at

    def heard(self, vocabulary_at: Callable[[float], Vocabulary]) -> Iterator[Heard]:
        yield from self.source.heard(vocabulary_at)
        while self._presses and not must_wait(self.source, at := self._clock_at(self._presses[0][0])):
            player, expected = self._keys.get(self._presses.popleft()[1]), vocabulary_at(at)
            if any(each.kind is StartListening for each in expected.offers):
                yield Heard(at, at, "(a key)", (Intent(StartListening.__name__),))
            elif player and not expected.enrolling and (heard := pressed(expected.offers, player, at)):
                yield heard
