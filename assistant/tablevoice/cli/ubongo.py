"""The flags and commands of Ubongo. Each command imports what it needs, so `--help` is quick."""

import click

from tablevoice.cli.flags import all_of

# Flags of `play`. Each must be None when it is left out.
play_options = all_of(
    click.option("--no-luck", is_flag=True, default=None, help="Ubongo: gems by place, with no pouch."),
)
COMMANDS: tuple[click.Command, ...] = ()
