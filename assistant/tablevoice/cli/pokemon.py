"""The flags and commands of Pokémon Jr. Each command imports what it needs, so `--help` is quick."""

import click

from tablevoice.cli.flags import all_of

# Flags of `play`. Each must be None when it is left out.
play_options = all_of(
    click.option("--episode", metavar="NUMBER|FILE", help="Pokémon: the episode to play. Default: 1."),
)
COMMANDS: tuple[click.Command, ...] = ()
