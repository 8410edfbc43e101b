"""The saved game: its set-up, then every move and draw, one JSON object a line and only ever appended."""

import hashlib
import json
import logging
import os
import secrets
from dataclasses import asdict, dataclass, field
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from tablevoice.problems import FileProblem
from tablevoice.rules.engine.records import Setup
from tablevoice.rules.engine.run import Run
from tablevoice.rules.engine.steps import Elapsed, Move

log = logging.getLogger(__name__)

VERSION = 1
_FINISHED = {"finished": True}


@dataclass
class Journal:
    """With no path it keeps nothing."""

    seed: int
    path: Path | None = None
    clock: float = 0  # the game's clock when it was last noted
    _draws: dict[tuple[str, int, int], int] = field(default_factory=dict)
    _unwritten: list[dict[str, Any]] = field(default_factory=list)
    failing: bool = False

    @classmethod
    def begin(cls, folder: Path, game: str, setup: Setup, seed: int) -> "Journal":
        name = f"{datetime.now(UTC):%Y%m%d-%H%M%S-%f}-{game}-{secrets.token_hex(2)}.jsonl"
        stored = setup.model_dump(mode="json", exclude_none=True)
        return cls(
            seed,
            folder / name,
            _unwritten=[{"version": VERSION, "game": game, "seed": seed, "setup": stored}],
        )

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
        self._write({"move": type(move.command).__name__, "at": move.at, "slots": asdict(move.command)})

    def undone(self, moves_kept: int, clock: float) -> None:
        self._write({"keep": moves_kept, "clock": clock})

    def note_clock(self, clock: float) -> None:
        self._write({"clock": clock})

    def finish(self) -> None:
        self._write(_FINISHED)

    def _write(self, entry: dict[str, Any]) -> None:
        """What cannot be written now is kept, and tried again with the next entry."""
        self._unwritten.append(entry)
        if not self.path:
            self._unwritten.clear()
            return
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with self.path.open("a+b", buffering=0) as file:
                _append(file, "".join(json.dumps(each) + "\n" for each in self._unwritten).encode())
        except OSError as error:
            if not self.failing:
                log.warning(
                    "The game cannot be saved in %s (%s). It goes on unsaved.",
                    self.path.parent,
                    error.strerror,
                )
            self.failing = True
        else:
            self._unwritten.clear()
            self.failing = False


def _append(file: Any, data: bytes) -> None:
    """All of it or none, and never onto the end of a torn line."""
    length = file.seek(0, os.SEEK_END)
    if length and file.seek(-1, os.SEEK_END) >= 0 and file.read(1) != b"\n":
        file.seek(0)
        length = file.truncate(file.read().rfind(b"\n") + 1)
    try:
        while data:
            data = data[file.write(data) :]
    except OSError:
        file.truncate(length)
        raise


@dataclass(frozen=True)
class SavedGame:
    path: Path
    game: str
    setup: dict[str, Any]
    journal: Journal
    moves: list[tuple[int, dict[str, Any]]]  # with the line of each

    @classmethod
    def read(cls, path: Path) -> "SavedGame":
        try:
            # What follows the last line break is a line torn by a crash, or nothing.
            lines = path.read_bytes().split(b"\n")[:-1]
        except OSError as error:
            raise FileProblem(path, (None, f"cannot read it: {error.strerror}")) from error
        number = 1
        try:
            head = json.loads(lines[0])
            if head["version"] > VERSION:
                raise FileProblem(
                    path,
                    (1, f"a newer Tablevoice saved this game (format {head['version']}): update to go on"),
                )
            journal, moves = Journal(int(head["seed"]), path), []
            for number, line in enumerate(lines[1:], 2):
                entry = json.loads(line)
                journal.clock = float(entry.get("clock", max(journal.clock, entry.get("at", 0))))
                if "move" in entry:
                    moves.append((number, entry))
                elif "keep" in entry:
                    del moves[entry["keep"] :]
                elif "draw" in entry:
                    journal._draws[entry["draw"], entry["index"], entry["options"]] = (
                        entry["outcome"] % entry["options"]
                    )
            return cls(path, str(head["game"]), head["setup"], journal, moves)
        except (ValueError, LookupError, TypeError, AttributeError, ArithmeticError) as error:
            raise _damaged(path, number) from error

    def replay(self, run: Run) -> None:
        for number, entry in self.moves:
            kinds = {offer.kind.__name__: offer.kind for offer in run.wait.offers} | {Elapsed.__name__: Elapsed}
            try:
                move = Move(kinds[entry["move"]](**entry["slots"]), float(entry["at"]))
            except (KeyError, TypeError, ValueError) as error:
                raise _damaged(self.path, number) from error
            if not run.admits(move.command):
                raise _damaged(self.path, number)
            run.send(move)


def _damaged(path: Path, line: int) -> FileProblem:
    return FileProblem(path, (line, "the saved game is damaged here: remove this line and those after it, or the file"))


def last_unfinished(folder: Path) -> Path | None:
    """The one that was played most recently."""
    ending = (json.dumps(_FINISHED) + "\n").encode()
    for path in sorted(folder.glob("*.jsonl"), key=lambda each: (each.stat().st_mtime_ns, each.name), reverse=True):
        try:
            data = path.read_bytes()
        except OSError:
            continue
        if b"\n" in data and not data.endswith(ending):
            return path
    return None
