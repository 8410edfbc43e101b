"""The errors that a user can cure. The command line prints them as one line, with no traceback."""

from pathlib import Path


class Problem(Exception):
    """Bad input or a missing part. The message names the cause and the cure."""


class FileProblem(Problem):
    """One or more faults in a file, each as `file:line: cause`."""

    def __init__(self, path: Path, *faults: tuple[int | None, str]) -> None:
        self.path = path
        self.faults = faults
        super().__init__("\n".join(f"{path}:{line}: {cause}" if line else f"{path}: {cause}" for line, cause in faults))
