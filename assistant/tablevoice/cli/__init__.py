"""The command line (docs/command-line.md). Each command imports what it needs, so `--help` is quick."""

import errno
import io
import logging
import os
import sys
from contextlib import suppress
from typing import NoReturn

import click

from tablevoice.cli.commands import tablevoice
from tablevoice.cli.stopping import EXIT_CLOSED_PIPE, StopSignals, discard_output
from tablevoice.problems import Problem, missing_library
from tablevoice.terminal.text import PrintableLog, echo

EXIT_BAD_INPUT = 2


def main() -> None:
    (warnings := logging.StreamHandler()).setFormatter(PrintableLog())
    logging.basicConfig(handlers=[warnings])
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Windows would give a pipe or a file an old code page, which has no letters for most of the world's names.
            piped = not stream.isatty() and "PYTHONIOENCODING" not in os.environ
            stream.reconfigure(encoding="utf-8" if piped else None, errors="replace")
    stopping = StopSignals()
    try:
        code = tablevoice.main(prog_name="tablevoice", standalone_mode=False)
    except click.ClickException as error:
        _fail(f"{' '.join(error.format_message().split())} (See: tablevoice --help)")
    except Problem as problem:
        _fail(str(problem))
    except (click.Abort, KeyboardInterrupt):
        sys.exit(stopping.exit_code)
    except SystemExit as leaving:
        # click and rich both answer a closed pipe with 1, which here means that a check found faults.
        sys.exit(EXIT_CLOSED_PIPE if leaving.code == 1 else leaving.code)
    except ImportError as error:
        _fail(str(missing_library(error)))
    except OSError as error:
        if sys.platform == "win32" and error.errno == errno.EINVAL and not error.filename and not sys.stdout.isatty():
            discard_output()  # that is how Windows tells of a closed pipe
            sys.exit(EXIT_CLOSED_PIPE)
        _fail(f"{error.filename or 'Tablevoice cannot go on'}: {error.strerror or error}")
    sys.exit(code)


def _fail(message: str) -> NoReturn:
    with suppress(OSError):
        echo(message, err=True)
    sys.exit(EXIT_BAD_INPUT)
