"""How long, and how much memory, it takes to refuse each hostile file: python -m benchmarks.limits

Each is checked in a fork of a process that has loaded the program. The time is CPU time after that, and the memory
is the whole process's peak. Needs Linux.
"""

import os
import tempfile
from pathlib import Path

from tablevoice.cli.checking import check_file
from tablevoice.problems import FileProblem
from tests.files.hostile import HOSTILE

with tempfile.TemporaryDirectory() as scratch:
    for name, text in HOSTILE.items():
        (path := Path(scratch) / "hostile.yaml").write_text(text)
        if not (child := os.fork()):
            try:
                check_file(path)
            except FileProblem:
                os._exit(2)
            os._exit(0)
        _, status, used = os.wait4(child, 0)
        verdict = "refused" if os.waitstatus_to_exitcode(status) == 2 else "NOT REFUSED"
        print(
            f"{name}: {verdict} in {used.ru_utime + used.ru_stime:.2f} s and {used.ru_maxrss / 1000:.0f} MB", flush=True
        )
