"""Words that need no hearing: a script, or the keyboard."""

import os
import queue
import re
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from tablevoice.files.text import read_lines, read_text
from tablevoice.hearing.heard import Heard, Vocabulary, as_typed
from tablevoice.problems import FileProblem

TICK_SECONDS = 0.02
_LONGEST_GAP_SECONDS = 3600
_LONGEST_LINE = 500
_SCRIPT_LINE = re.compile(r"\+?\s*([0-9]+(?:[.,][0-9]*)?|[.,][0-9]+)s?\s+(.+)")


def read_script(path: Path) -> list[tuple[float, str]]:
    """Each line's words, and when they begin."""
    lines: list[tuple[float, str]] = []
    for number, line in enumerate(map(str.strip, read_text(path).split("\n")), 1):
        if not line or line.startswith("#"):
            continue
        if not (written := _SCRIPT_LINE.fullmatch(line)):
            raise FileProblem(path, (number, "write each line as `+SECONDS words`, such as `+12 five`"))
        if (gap := float(written[1].replace(",", "."))) > _LONGEST_GAP_SECONDS:
            raise FileProblem(path, (number, f"a gap can be {_LONGEST_GAP_SECONDS} seconds at most"))
        lines.append((gap + (lines[-1][0] if lines else 0), written[2].partition(" #")[0][:_LONGEST_LINE]))
    return lines


class Script:
    """Timed words, on a clock that runs as fast as the machine allows."""

    level_db = speech_since = None

    def __init__(self, lines: Iterable[tuple[float, str]] = ()) -> None:
        self.now = 0.0
        self._lines = deque(lines)

    @property
    def ended(self) -> bool:
        return not self._lines

    def advance(self, ready: bool) -> None:
        self.now = round(self.now + TICK_SECONDS, 6)

    def heard(self, vocabulary_at: Callable[[float], Vocabulary]) -> Iterator[Heard]:
        while self._lines and self._lines[0][0] <= self.now:
            at, text = self._lines.popleft()
            yield as_typed(text, at, vocabulary_at(at))


class Piped(Script):
    """Untimed words. Each is said a moment after the narrator has finished."""

    _THINKING_SECONDS = 1.0

    def __init__(self, lines: Iterable[str]) -> None:
        super().__init__()
        self._untimed = iter(lines)
        self._exhausted = False

    @property
    def ended(self) -> bool:
        return self._exhausted and not self._lines

    def advance(self, ready: bool) -> None:
        super().advance(ready)
        if ready and not self._lines and not self._exhausted:
            line = next(self._untimed, None)
            self._exhausted = line is None
            if line and line.strip():
                self._lines.append((self.now + self._THINKING_SECONDS, line.strip()[:_LONGEST_LINE]))


class Keyboard(Script):
    """Words as they are typed, in real time."""

    def __init__(self, *, reading: bool = True, endless: bool = False) -> None:
        """A table that plays by taps needs the clock without the `reading`, or an `endless` game when input ends."""
        super().__init__()
        self._endless = endless
        self._zero = time.perf_counter()
        self._closed = False
        self._typed: queue.SimpleQueue[str] = queue.SimpleQueue()
        if reading:
            threading.Thread(target=self._read, name="keyboard", daemon=True).start()

    @property
    def ended(self) -> bool:
        return self._closed and not self._endless

    def _read(self) -> None:
        # Unbuffered, so that this thread holds no lock that would stop Python from exiting.
        for line in read_lines(lambda most: os.read(sys.stdin.fileno(), most)):
            self._typed.put(f"{line}\n")
        self._typed.put("")

    def advance(self, ready: bool) -> None:
        try:
            line = self._typed.get(timeout=TICK_SECONDS)
        except queue.Empty:
            line = "\n"
        self.now = time.perf_counter() - self._zero
        self._closed = self._closed or not line
        if line.strip():
            self._lines.append((self.now, line.strip()[:_LONGEST_LINE]))
