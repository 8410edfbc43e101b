"""The command line (docs/command-line.md). Each command imports what it needs, so `--help` is quick."""

import io
import logging
import sys
from contextlib import suppress
from typing import NoReturn

import click

from tablevoice.cli.commands import tablevoice
from tablevoice.cli.stopping import EXIT_CLOSED_PIPE, StopSignals
from tablevoice.problems import Problem
from tablevoice.terminal.text import PrintableLog, echo

EXIT_BAD_INPUT = 2


def main() -> None:
    (warnings := logging.StreamHandler()).setFormatter(PrintableLog())
    logging.basicConfig(handlers=[warnings])
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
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
    except OSError as error:
        _fail(f"{error.filename or 'Tablevoice cannot go on'}: {error.strerror or error}")
    sys.exit(code)


def _fail(message: str) -> NoReturn:
    with suppress(OSError):
        echo(message, err=True)
    sys.exit(EXIT_BAD_INPUT)
