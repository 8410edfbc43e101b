"""The commands that each game adds its own to."""

import click


class _ByGameOrFile(click.Group):
    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        return super().resolve_command(ctx, args if args[0] in self.commands else ["episode", *args])


@click.group(cls=_ByGameOrFile, subcommand_metavar="jumanji|NUMBER|FILE [FLAGS]")
def simulate() -> None:
    """Play Jumanji or an episode many times over, and report how it goes."""


@click.group("print")
def print_() -> None:
    """Make a PDF of things to cut out and play with."""


@click.group()
def new() -> None:
    """Start a file of your own."""
