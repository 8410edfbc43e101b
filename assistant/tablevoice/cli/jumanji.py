"""The flags and commands of Jumanji. Each command imports what it needs, so `--help` is quick."""

from typing import Any

import click

from tablevoice.cli import groups
from tablevoice.cli.flags import all_of, json_option

_rules = all_of(
    click.option("--deck", metavar="FILE", help="Jumanji: your own danger cards."),
    click.option(
        "--challenge", type=click.IntRange(0, 6), metavar="1-6", help="Jumanji: cards that start on the grid."
    ),
    click.option(
        "--number-dice",
        type=click.Choice(["d8", "2d6", "choice"], False),
        help="Jumanji: the eight-sided die, two six-sided dice, or one or both of them by choice.",
    ),
)
# Flags of `play`. Each must be None when it is left out.
play_options = all_of(
    click.option("--board", metavar="table|virtual|FILE", help="Jumanji: your board, or one that Tablevoice keeps."),
    _rules,
    click.option("--printed-cards", is_flag=True, default=None, help="Jumanji: you draw and read the box's cards."),
)
COMMANDS: tuple[click.Command, ...] = ()


@groups.simulate.command("jumanji")
@click.option("--players", "seats", type=click.IntRange(2, 4), metavar="2-4", help="Default: each number in turn.")
@click.option("--games", type=click.IntRange(1, 10_000), default=100, help="For each row. Default: 100.")
@click.option("--seed", type=int, default=0, help="The same seed gives the same report.")
@click.option("--board", metavar="FILE", help="Your own board.")
@click.option("--timer", type=click.FloatRange(0, 60), metavar="SECONDS", help="Default: 8. 0 is none.")
@_rules
@click.option("--compare", is_flag=True, help="Add a row for each variant of the rules.")
@json_option
def simulate(seats: int | None, games: int, seed: int, compare: bool, as_json: bool, **rules: Any) -> None:
    """Report how long games last, and how often the jungle wins."""
    from tablevoice.cli import jumanji_report

    as_json = as_json or click.get_current_context().find_root().params["as_json"]
    flags = {name: value for name, value in rules.items() if value is not None}
    jumanji_report.report(flags, seats, games, seed, compare=compare, as_json=as_json)
