"""What each game's `cli.py` adds its flags and commands to.

Those modules are loaded for every command, so each of their commands imports what it needs, and `--help` is quick.
"""

from collections.abc import Callable
from typing import Any

import click

from tablevoice.terminal.text import report

PLAY_OPTIONS: list[Callable[[Any], Any]] = []  # flags of `play`. Each must be None when it is left out.
PLAY_NOTES: list[str] = []  # for the end of its help


class _WithDefault(click.Group):
    """A first word that names none of its commands is given to the command that claims it, or else to the default."""

    default: str | None = None

    def __init__(self, *arguments: Any, **settings: Any) -> None:
        super().__init__(*arguments, **settings)
        self.claims: list[tuple[Callable[[str], bool], str]] = []

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        claimants = (name for claims, name in self.claims if claims(args[0]))
        meant = None if args[0] in self.commands else next(claimants, self.default)
        return super().resolve_command(ctx, [meant, *args] if meant else args)


simulate = _WithDefault(
    "simulate", subcommand_metavar="GAME|NUMBER|FILE [FLAGS]", help="Play many times over, and report how it goes."
)
print_ = _WithDefault("print", help="Make a PDF of things to cut out and play with.")
new = click.Group("new", help="Start a file of your own.")
COMMANDS: list[click.Command] = [simulate, print_, new]


def start_file(ours: str, name: str, advice: str, *, as_json: bool) -> None:
    """For `new`: copies one of our files to the user's folder."""
    from tablevoice.files import folders, storage

    path, if_there = folders.home() / name, "you have one already: change that, or delete it first"
    storage.create(path, (folders.shipped() / ours).read_bytes(), if_there)
    report(as_json, f"{path}\nChange it in any text editor. {advice}", type="created", file=str(path))
