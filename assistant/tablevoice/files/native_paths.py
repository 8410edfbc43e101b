"""Paths for the C libraries that fail on a long one, or on Windows on one that is not ASCII."""

import atexit
import ctypes
import os
import shutil
import sys
import tempfile
from functools import cache
from pathlib import Path

from tablevoice.problems import Problem

_LONGEST_BYTES = 130  # eSpeak has room for 160, with its own files' names


def _will_do(path: str) -> bool:
    return len(os.fsencode(path)) <= _LONGEST_BYTES and (sys.platform != "win32" or path.isascii())


def _short_name(path: str) -> str:
    """Windows keeps a second name for most folders, such as JOS~1 for José."""
    if sys.platform == "win32":
        name = ctypes.create_unicode_buffer(1024)
        if 0 < ctypes.windll.kernel32.GetShortPathNameW(path, name, len(name)) < len(name):
            return name.value
    return path


@cache
def plain_path(folder: Path) -> str:
    """A way to the same files that lasts until the program ends."""
    whole = str(folder.absolute())
    if found := next(filter(_will_do, (whole, _short_name(whole))), None):
        return found
    places = tempfile.gettempdir(), os.environ.get("PUBLIC", "/tmp")
    place = next((each for each in map(_short_name, places) if _will_do(f"{each}/tmp12345678/data")), None)
    if not place:
        raise Problem(f"The speech libraries cannot open {whole}. Move it to a short path with no accents in it.")
    scratch = tempfile.TemporaryDirectory(dir=place, ignore_cleanup_errors=True)
    atexit.register(scratch.cleanup)
    stand_in = Path(scratch.name, "data")
    if sys.platform == "win32":  # where only an administrator may make a link
        shutil.copytree(whole, stand_in)
    else:
        stand_in.symlink_to(whole)
    return str(stand_in)
