"""The flags and commands of Jumanji. Each command imports what it needs, so `--help` is quick."""

import click

from tablevoice.cli.flags import all_of

# Flags of `play`. Each must be None when it is left out.
play_options = all_of(
    click.option("--board", type=click.Choice(["table", "virtual"], False), help="Jumanji: whose board is played on.")
)
COMMANDS: tuple[click.Command, ...] = ()
