"""Loads our data files, and the user's, which add to them or replace them.

A broken file of the user's is named once and left out, so that it never stops a game.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import cache
from pathlib import Path, PurePosixPath
from typing import TypeVar

from tablevoice.files import folders
from tablevoice.files.document import Document, read_document
from tablevoice.files.recordings import AUDIO_SUFFIXES, check_sound
from tablevoice.problems import FileProblem, warn_once
from tablevoice.rules.engine.records import as_key

YAML = (".yaml", ".yml", ".yaml.txt", ".yml.txt")  # Notepad adds the .txt, and Windows hides it
Loaded = TypeVar("Loaded")


def _inside(folder: Path, name: str) -> list[Path]:
    """What is in a subfolder, whatever the case and accents of the names on the way to it."""
    found = [folder]
    for part in (*PurePosixPath(name).parts, None):
        found = [each for parent in found for each in _listed(parent) if not part or as_key(each.name) == part]
    return found


def _listed(folder: Path) -> list[Path]:
    try:
        # Editors and macOS leave files of their own beside the user's.
        return [each for each in folder.iterdir() if not each.name.startswith((".", "~"))]
    except (FileNotFoundError, NotADirectoryError):
        return []
    except OSError as error:
        _leave_out(f"{folder}: cannot read it: {error.strerror}")
        return []


def files_in(folder: str, suffixes: tuple[str, ...], *, own: bool = True) -> Iterator[Path]:
    """Ours, then the user's."""
    for layer in dict.fromkeys((folders.shipped(), folders.home()) if own else (folders.shipped(),)):
        paths = (path for path in _inside(layer, folder) if path.name.lower().endswith(suffixes))
        # The shared words come first, since the games' files use their rules.
        yield from sorted(paths, key=lambda path: (path.stem != "table", path.name))


def _files_named(name: str) -> list[Path]:
    wanted = PurePosixPath(name)
    return [path for path in files_in(str(wanted.parent), YAML) if as_key(path.name).split(".y")[0] == wanted.stem]


def _leave_out(fault: str) -> None:
    warn_once(f"{fault} (this file is left out)")


def unbroken(paths: Iterable[Path], load: Callable[[Path], Loaded]) -> Iterator[Loaded]:
    for path in paths:
        try:
            yield load(path)
        except FileProblem as problem:
            if not path.is_relative_to(folders.home()):
                raise
            _leave_out(str(problem))


def _load(paths: Iterable[Path], load: Callable[[Document], Loaded]) -> list[Loaded]:
    return list(unbroken(paths, lambda path: load(read_document(path))))


def load_each(folder: str, load: Callable[[Document], Loaded], *, own: bool = True) -> list[Loaded]:
    """Our files in a folder, then the user's."""
    return _load(files_in(folder, YAML, own=own), load)


def load_own(folder: str, load: Callable[[Document], Loaded]) -> list[Loaded]:
    """The user's files in a folder."""
    paths = (path for path in files_in(folder, YAML) if not path.is_relative_to(folders.shipped() / folder))
    return _load(paths, load)


def load_named(name: str, load: Callable[[Document], Loaded]) -> list[Loaded]:
    """Our file of that name, then the user's."""
    return _load(_files_named(name), load)


def load_one(name: str, load: Callable[[Document], Loaded]) -> Loaded:
    """The user's file of that name, or else ours."""
    return next(unbroken(reversed(_files_named(name)), lambda path: load(read_document(path))))


@cache
def _playable(sound: Path) -> Path:
    return sound if sound.parent == folders.shipped() / "audio" else check_sound(sound)


def sounds() -> dict[str, Path]:
    return {as_key(path.stem): path for path in unbroken(files_in("audio", AUDIO_SUFFIXES), _playable)}
