"""The flags and commands of Jumanji. Each command imports what it needs, so `--help` is quick."""

from pathlib import Path
from typing import Any

import click

from tablevoice.cli import groups
from tablevoice.cli.flags import FILE, all_of, choices_from, json_option
from tablevoice.terminal.text import echo


def _board(_: click.Context, __: click.Parameter, written: str | None) -> str | Path | None:
    if written is None:
        return None
    return written.casefold() if written.casefold() in ("table", "virtual") else Path(written)


_rules = all_of(
    click.option("--deck", type=FILE, metavar="FILE", help="Jumanji: your own danger cards."),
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
    click.option(
        "--board",
        callback=_board,
        metavar="table|virtual|FILE",
        help="Jumanji: your board, or one that Tablevoice keeps.",
    ),
    _rules,
    click.option("--printed-cards", is_flag=True, default=None, help="Jumanji: you draw and read the box's cards."),
)
COMMANDS: tuple[click.Command, ...] = ()


@groups.simulate.command("jumanji")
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
    from tablevoice.cli import jumanji_report

    as_json = choices_from({"as_json": as_json}).as_json
    flags = {name: value for name, value in rules.items() if value is not None}
    jumanji_report.report(flags, seats, games, seed, compare=compare, as_json=as_json)


@groups.new.command("board")
@json_option
def new_board(**flags: Any) -> None:
    """Copy our Jumanji board to your own folder, to change it."""
    _copy("stories/jumanji/board.yaml", flags)


@groups.new.command("deck")
@json_option
def new_deck(**flags: Any) -> None:
    """Copy our Jumanji danger cards to your own folder, to change them."""
    _copy("stories/jumanji/dangers.yaml", flags)


def _copy(name: str, flags: dict[str, Any]) -> None:
    from tablevoice import folders
    from tablevoice.devices.views import print_json
    from tablevoice.problems import FileProblem

    path, ours = folders.home() / name, (folders.shipped() / name).read_bytes()
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("xb") as file:
            file.write(ours)
    except OSError as error:
        cause = "you have one already: change that, or delete it first" if path.is_file() else error.strerror
        raise FileProblem(path, (None, f"cannot write it: {cause}")) from error
    if choices_from(flags).as_json:
        print_json(type="created", file=str(path))
    else:
        echo(f"{path}\nChange it in any text editor. It takes the place of ours until you delete it.")
