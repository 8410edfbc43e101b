"""The command line (docs/command-line.md). Each command imports what it needs, so `--help` is quick."""

import logging
import os
import sys

import click

from tablevoice.cli.commands import tablevoice
from tablevoice.problems import Problem

EXIT_BAD_INPUT = 2
EXIT_INTERRUPTED = 130


def main() -> None:
    # numpy's helpers would spin a thread on every core for sums that take microseconds.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    logging.basicConfig(format="%(message)s")
    for stream in (sys.stdout, sys.stderr):
        stream.reconfigure(errors="replace")  # type: ignore[union-attr]
    try:
        sys.exit(tablevoice.main(prog_name="tablevoice", standalone_mode=False))
    except click.ClickException as error:
        click.echo(f"{' '.join(error.format_message().split())} (See: tablevoice --help)", err=True)
        sys.exit(EXIT_BAD_INPUT)
    except Problem as problem:
        click.echo(problem, err=True)
        sys.exit(EXIT_BAD_INPUT)
    except click.Abort:
        sys.exit(EXIT_INTERRUPTED)
