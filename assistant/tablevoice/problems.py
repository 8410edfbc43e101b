"""The errors that a user can cure. The command line prints them as one line, with no traceback."""

import logging
from functools import cache
from pathlib import Path

log = logging.getLogger(__name__)


class Problem(Exception):
    """Bad input or a missing part. The message names the cause and the cure."""


class FileProblem(Problem):
    """One or more faults in a file, each as `file:line: cause`."""

    def __init__(self, path: Path, *faults: tuple[int | None, str]) -> None:
        self.path = path
        self.faults = faults
        super().__init__("\n".join(f"{path}:{line}: {cause}" if line else f"{path}: {cause}" for line, cause in faults))


def missing_library(error: ImportError) -> Problem:
    if "DLL load failed" in str(error):
        return Problem(
            "Windows lacks the Microsoft Visual C++ runtime, which Tablevoice needs. "
            "Install it from https://aka.ms/vs/17/release/vc_redist.x64.exe and start again."
        )
    return Problem(f"A part of Tablevoice cannot be loaded ({error}). Install Tablevoice again.")


@cache
def warn_once(message: str) -> None:
    """For a fault that play goes on without, and that is met again each time its file is used."""
    log.warning("%s", message)
