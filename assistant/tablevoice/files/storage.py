"""A small JSON file that outlives the program: it has a version, and is replaced whole or not at all."""

import json
import os
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Generic, TypeVar

from filelock import FileLock, Timeout
from pydantic import ValidationError

from tablevoice.problems import FileProblem, warn_once
from tablevoice.rules.engine.records import Record

_PATIENCE_SECONDS = 3  # for another copy of the program to finish writing


def replace_whole(path: Path, content: bytes) -> None:
    """A crash or a full disk leaves the old file as it was."""
    partial = path.with_name(f"{path.name}.part")
    try:
        with partial.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        partial.replace(path)
    finally:
        if partial.is_file():
            partial.unlink()


def create(path: Path, content: bytes, if_there: str) -> None:
    """A new file for the user to change. `if_there` is the message for one that exists already."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("xb") as file:
            file.write(content)
    except OSError as error:
        raise FileProblem(path, (None, if_there if path.is_file() else f"cannot write it: {error.strerror}")) from error


class Stored(Record):
    """Every other field needs a default, which is what a missing file means."""

    version: int = 1


Kept = TypeVar("Kept", bound=Stored)


@dataclass(frozen=True)
class Store(Generic[Kept]):
    path: Path
    kind: type[Kept]

    def read(self) -> Kept:
        try:
            written = json.loads(self.path.read_bytes())
            if written["version"] > self.kind().version:
                cause = f"a newer Tablevoice saved this (format {written['version']}): update to use it"
                raise FileProblem(self.path, (None, cause))
            return self.kind.model_validate(written)
        except (FileNotFoundError, NotADirectoryError):
            return self.kind()
        except OSError as error:
            raise FileProblem(self.path, (None, f"cannot read it: {error.strerror}")) from error
        except (ValueError, LookupError, TypeError, RecursionError, ValidationError) as error:
            raise FileProblem(self.path, (None, "it is damaged: mend it, or move it away to start afresh")) from error

    def read_or_empty(self) -> Kept:
        """A file that cannot be read stops no game. It is named once, and left as it is."""
        try:
            return self.read()
        except FileProblem as problem:
            warn_once(str(problem))
            return self.kind()

    def update(self, change: Callable[[Kept], Kept]) -> Kept:
        """Reads and writes under one lock, so that two copies of the program lose nothing of each other's."""
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with FileLock(self.path.with_suffix(".lock"), timeout=_PATIENCE_SECONDS):
                changed = change(self.read())
                replace_whole(self.path, changed.model_dump_json(indent=1).encode())
        except Timeout as error:
            raise FileProblem(self.path, (None, "another copy of Tablevoice is holding it")) from error
        except OSError as error:
            raise FileProblem(self.path, (None, f"cannot write it: {error.strerror}")) from error
        return changed
