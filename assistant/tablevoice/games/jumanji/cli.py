"""The flags and commands of Jumanji."""

from pathlib import Path
from typing import Any

import click

from tablevoice.cli import extensions
from tablevoice.cli.flags import all_of, json_option


def _board(_: click.Context, __: click.Parameter, written: str | None) -> str | Path | None:
    if written is None:
        return None
    return written.casefold() if written.casefold() in ("table", "virtual") else Path(written)


_rules = all_of(
    click.option(
        "--challenge", type=click.IntRange(0, 6), metavar="1-6", help="Jumanji: cards that start on the grid."
    ),
    click.option(
        "--number-dice",
        type=click.Choice(["d8", "2d6", "choice"], False),
        help="Jumanji: the eight-sided die, two six-sided dice, or one or both of them by choice.",
    ),
)
extensions.PLAY_OPTIONS += (
    click.option(
        "--board",
        callback=_board,
        metavar="table|virtual|FILE",
        help="Jumanji: your board, or one that Tablevoice keeps.",
    ),
    _rules,
    click.option("--printed-cards", is_flag=True, default=None, help="Jumanji: you draw and read the box's cards."),
)


@extensions.simulate.command("jumanji")
@click.option("--players", "seats", type=click.IntRange(2, 4), metavar="2-4", help="Default: each number in turn.")
@click.option("--games", type=click.IntRange(1, 10_000), default=100, help="For each row. Default: 100.")
@click.option("--seed", type=int, default=0, help="The same seed gives the same report.")
@click.option("--board", callback=_board, metavar="FILE", help="Your own board.")
@click.option("--timer", type=click.FloatRange(0, 60), metavar="SECONDS", help="Default: 8. 0 is none.")
@_rules
@click.option("--compare", is_flag=True, help="Add a row for each variant of the rules.")
@json_option
def simulate(seats: int | None, games: int, seed: int, compare: bool, as_json: bool, **rules: Any) -> None:
    """Report how long games last, and how often the jungle wins."""
    from tablevoice.games.jumanji.report import print_figures

    flags = {name: value for name, value in rules.items() if value is not None}
    print_figures(flags, seats, games, seed, compare=compare, as_json=as_json)


@extensions.new.command("board")
@json_option
def new_board(as_json: bool) -> None:
    """Copy our Jumanji board to your own folder, to change it."""
    _copy("stories/jumanji/board.yaml", as_json)


@extensions.new.command("deck")
@json_option
def new_deck(as_json: bool) -> None:
    """Copy our Jumanji danger cards to your own folder, to change them."""
    _copy("stories/jumanji/dangers.yaml", as_json)


def _copy(name: str, as_json: bool) -> None:
    extensions.start_file(name, name, "It takes the place of ours until you delete it.", as_json=as_json)
