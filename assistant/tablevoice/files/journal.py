"""The saved game: its set-up, then every move and draw, one JSON object a line and only ever appended."""

import errno
import hashlib
import json
import logging
import math
import os
import re
import secrets
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from filelock import BaseFileLock, FileLock, Timeout

from tablevoice.files.text import read_bytes
from tablevoice.problems import FileProblem
from tablevoice.rules.engine.records import Setup
from tablevoice.rules.engine.run import Run
from tablevoice.rules.engine.steps import Elapsed, Move

log = logging.getLogger(__name__)

VERSION = 1
MOST_BYTES = 16 << 20  # hundreds of hours of play
_MOST_ASIDES_AT_ONCE = 9  # so that a damaged count cannot fill the memory
_FINISHED = {"finished": True}
_NONSENSE = ValueError, LookupError, TypeError, AttributeError, ArithmeticError, RecursionError


class Damaged(FileProblem):
    def __init__(self, path: Path, line: int) -> None:
        self.line = line
        super().__init__(path, (line, "the saved game is damaged here"))


def lock_of(path: Path) -> BaseFileLock:
    """Held for as long as the game is played. The system lets go of it if the program is killed."""
    return FileLock(path.parent / ".locks" / path.stem, timeout=0, thread_local=False)


def is_finished(path: Path) -> bool:
    with path.open("rb") as file:
        file.seek(max(0, file.seek(0, os.SEEK_END) - 64))
        return file.read().rstrip().endswith(json.dumps(_FINISHED).encode())


def _stored_setup(setup: Setup) -> dict[str, Any]:
    return setup.model_dump(mode="json", exclude_none=True)


def _stored_move(move: Move) -> dict[str, Any]:
    return {"move": type(move.command).__name__, "at": move.at, "slots": asdict(move.command)}


@dataclass
class Journal:
    """With no path it keeps nothing."""

    seed: int
    path: Path | None = None
    clock: float = 0  # the game's clock when it was last noted
    lock: BaseFileLock | None = None
    failing: bool = False
    asides: list[int] = field(default_factory=list)  # for each use of a table tool, the number of moves before it
    _draws: dict[tuple[str, int, int], int] = field(default_factory=dict)
    _unwritten: list[dict[str, Any]] = field(default_factory=list)
    _length: int = 0  # bytes of whole lines; whatever follows them in the file is torn

    @classmethod
    def begin(cls, folder: Path, game: str, setup: Setup, seed: int, *, tag: str = "") -> "Journal":
        stem = re.sub(r"\W", "_", game)
        name = f"{datetime.now(UTC):%Y%m%d-%H%M%S-%f}-{stem}{tag}-{secrets.token_hex(2)}.jsonl"
        head = {"version": VERSION, "game": game, "seed": seed, "setup": _stored_setup(setup)}
        return cls(seed, folder / name, _unwritten=[head])

    @property
    def saved(self) -> bool:
        return bool(self.path) and not self._unwritten

    def draw(self, stream: str, index: int, options: int) -> int:
        """Keyed by its place in its stream, so that neither undo nor resume can re-roll it."""
        key = stream, index, options
        if key not in self._draws:
            digest = hashlib.sha256(f"{self.seed}/{stream}/{index}".encode()).digest()
            self._draws[key] = int.from_bytes(digest) % options
            self._unwritten.append({"draw": stream, "index": index, "options": options, "outcome": self._draws[key]})
        return self._draws[key]

    def moved(self, move: Move) -> None:
        self._write(_stored_move(move))

    def recast(self, setup: Setup, moves: Sequence[Move]) -> None:
        """These replace the set-up and the moves so far, as when a player is renamed."""
        self._write({"setup": _stored_setup(setup), "moves": [_stored_move(move) for move in moves]})

    def undone(self, moves_kept: int, clock: float) -> None:
        self._write({"keep": moves_kept, "clock": clock})

    def note_asides(self, count: int, moves: int) -> None:
        """The table's tools were used so many times, or with a negative count, so many uses were taken back."""
        self._count_asides(count, moves)
        self._write({"asides": count})

    def _count_asides(self, count: int, moves: int) -> None:
        self.asides = [*self.asides, *[moves] * min(count, _MOST_ASIDES_AT_ONCE)] if count >= 0 else self.asides[:count]

    def note_clock(self, clock: float) -> None:
        self._write({"clock": clock})

    def release(self) -> None:
        if self.lock:
            self.lock.release()

    def finish(self) -> None:
        self._write(_FINISHED)

    def _write(self, entry: dict[str, Any]) -> None:
        """What cannot be written now is kept, and tried again with the next entry."""
        self._unwritten.append(entry)
        if not self.path:
            self._unwritten.clear()
            return
        try:
            self._hold(self.path)
            length = self._append(self.path, "".join(json.dumps(each) + "\n" for each in self._unwritten).encode())
        except OSError as error:
            if not self.failing:
                cause = "another Tablevoice is playing it" if isinstance(error, Timeout) else error.strerror
                log.warning("The game cannot be saved in %s (%s). It goes on unsaved.", self.path.parent, cause)
            self.failing = True
        else:
            # In one step: if Ctrl-C comes before it, the same lines are written again in the same place.
            self._length, self._unwritten, self.failing = length, [], False

    def _hold(self, path: Path) -> None:
        if self.lock:
            return
        path.parent.mkdir(parents=True, exist_ok=True)
        (lock := lock_of(path)).acquire()
        if path.exists() and path.read_bytes().rfind(b"\n") + 1 != self._length:
            lock.release()
            raise Timeout(lock.lock_file)
        self.lock = lock

    def _append(self, path: Path, data: bytes) -> int:
        """All of it or none, and never onto the end of a torn line."""
        with path.open("r+b" if self._length else "wb", buffering=0) as file:
            if file.seek(0, os.SEEK_END) < self._length:
                raise OSError(errno.EIO, "its file was cut short")
            file.truncate(file.seek(self._length))
            try:
                while data:
                    data = data[file.write(data) :]
            except OSError:
                file.truncate(self._length)
                raise
            return file.tell()


def _seconds(written: Any) -> float:
    if not math.isfinite(written):
        raise ValueError
    return float(written)


@dataclass(frozen=True)
class SavedGame:
    path: Path
    game: str
    setup: dict[str, Any]
    journal: Journal
    moves: list[tuple[int, dict[str, Any]]]  # with the line of each

    @classmethod
    def read(cls, path: Path, *, before_line: int | None = None) -> "SavedGame":
        data = read_bytes(path, MOST_BYTES, f"{MOST_BYTES >> 20} MB for a saved game")
        # What follows the last line break is a line torn by a crash, or nothing.
        lines = data.split(b"\n")[:-1][: before_line and before_line - 1]
        number = 1
        try:
            head = json.loads(lines[0])
            if head["version"] > VERSION:
                cause = f"a newer Tablevoice saved this game (format {head['version']}): update to go on"
                raise FileProblem(path, (1, cause))
            game, setup, moves = str(head["game"]), dict(head["setup"]), []
            journal = Journal(int(head["seed"]), path, _length=sum(len(line) + 1 for line in lines))
            for number, line in enumerate(lines[1:], 2):
                entry = json.loads(line)
                journal.clock = _seconds(entry.get("clock", max(journal.clock, _seconds(entry.get("at", 0)))))
                if "move" in entry:
                    moves.append((number, entry))
                elif "setup" in entry:
                    setup, moves = dict(entry["setup"]), [(number, each) for each in entry["moves"]]
                elif "keep" in entry:
                    del moves[entry["keep"] :]
                elif "asides" in entry:
                    journal._count_asides(entry["asides"], len(moves))
                elif "draw" in entry:
                    key = entry["draw"], entry["index"], entry["options"]
                    journal._draws[key] = int(entry["outcome"] % entry["options"])
            return cls(path, game, setup, journal, moves)
        except _NONSENSE as error:
            raise Damaged(path, number) from error

    def replay(self, run: Run) -> None:
        for number, entry in self.moves:
            offered = *(each.kind for each in run.wait.offers), *run.wait.accepts, Elapsed
            kinds = {kind.__name__: kind for kind in offered}
            try:
                move = Move(kinds[entry["move"]](**entry["slots"]), float(entry["at"]))
                if not run.admits(move.command):
                    raise ValueError
                run.send(move)
            except (*_NONSENSE, AssertionError) as error:  # a slot may hold what no player could have said
                raise Damaged(self.path, number) from error
