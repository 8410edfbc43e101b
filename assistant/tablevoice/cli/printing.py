"""`print ubongo`, `print cards` and `print checklists`. Each imports what it needs, so `--help` is quick."""

import math
import re
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from tablevoice.cli import groups
from tablevoice.cli.flags import FILE, all_of, choices_from, json_option
from tablevoice.problems import FileProblem, Problem
from tablevoice.terminal.text import echo

if TYPE_CHECKING:
    from tablevoice.printing.sheet import Sheet

LEVEL = click.Choice(["easy", "hard", "expert"], False)
BOARD_SET = click.IntRange(1, 99)
_CELLS = (8, 30)  # mm: what a child can pick up, and what lets six fit across a page
_MM_IN = {"": 1, "mm": 1, "cm": 10, "in": 25.4}
_PARTS = ("pieces", "boards", "solutions")

_paper_options = all_of(
    click.option("--output", required=True, type=FILE, help="The PDF to write."),
    click.option("--paper", type=click.Choice(["a4", "letter"], False), default="a4", show_default=True),
    json_option,
)


def _millimetres(ctx: click.Context, param: click.Parameter, written: str) -> float:
    length = re.fullmatch(r"\s*([0-9]*[.,]?[0-9]+)\s*(mm|cm|in|)\s*", written.casefold())
    size = round(float(length[1].replace(",", ".")) * _MM_IN[length[2]], 2) if length else math.nan
    if not _CELLS[0] <= size <= _CELLS[1]:
        raise click.BadParameter(f"give the side of one square, from {_CELLS[0]} to {_CELLS[1]} mm, such as 13.5.")
    return size


def _levels(ctx: click.Context, param: click.Parameter, written: str) -> tuple[str, ...]:
    names = re.findall(r"[^\s,]+", written) or [""]
    return tuple(dict.fromkeys(LEVEL.convert(name, param, ctx) for name in names))


def _sheet(output: Path, paper: str, title: str) -> "Sheet":
    from tablevoice.printing.sheet import Sheet

    if output.suffix.casefold() != ".pdf":  # so that a slip cannot write over an episode or a recording
        raise Problem(f"--output needs a name that ends in .pdf, such as {title.split()[-1].casefold()}.pdf.")
    if not output.parent.is_dir():
        raise FileProblem(output, (None, f"there is no folder {output.parent}"))
    return Sheet(paper, title)


def _save(sheet: "Sheet", output: Path, as_json: bool, *notes: str, **more: Any) -> None:
    from tablevoice.storage import replace_whole

    try:
        replace_whole(output, sheet.finish())
    except OSError as error:
        raise FileProblem(output, (None, f"cannot write it: {error.strerror}")) from error
    if choices_from({"as_json": as_json}).as_json:
        from tablevoice.devices.views import print_json

        print_json(type="printed", file=str(output), pages=sheet.pages, **more)
    else:
        echo("\n".join((f"Wrote {output}: {sheet.pages} page{'s' * (sheet.pages != 1)}.", *notes)))


@groups.print_.command()
@_paper_options
@click.option(
    "--levels", default="easy,hard", show_default=True, callback=_levels, help="Of easy, hard and expert, front first."
)
@click.option(
    "--cell", default="15", show_default=True, metavar="MM", callback=_millimetres, help="The side of one square."
)
@click.option("--board-set", type=BOARD_SET, default=1, metavar="N", help="Another 36 boards a level. Default: 1.")
@click.option("--only", type=click.Choice(_PARTS, False), multiple=True, help="Leave out the other parts.")
def ubongo(output: Path, paper: str, as_json: bool, levels: Any, cell: float, board_set: int, only: Any) -> None:
    """Pieces to cut out, 36 two-sided boards, and their solutions."""
    from tablevoice.printing.ubongo import Order, print_ubongo

    sheet = _sheet(output, paper, "Puzzles for Ubongo")
    order = Order(levels, cell, board_set, only or _PARTS)
    parts = print_ubongo(sheet, order)
    notes = [f"  {part.name}: pages {part.first} to {part.last}" for part in parts]
    _save(sheet, output, as_json, *notes, order.advice, parts={part.name: [part.first, part.last] for part in parts})


@groups.print_.command()
@_paper_options
def cards(output: Path, paper: str, as_json: bool) -> None:
    """The Power Cards, for playing Pokémon Jr. with no box."""
    from tablevoice import library
    from tablevoice.printing.pokemon import print_cards

    sheet = _sheet(output, paper, "Power Cards")
    print_cards(sheet, library.power_cards())
    _save(sheet, output, as_json, "Print it on one side of the paper.")


@groups.print_.command()
@_paper_options
@click.option("--group", metavar="NAME", help="Whose checklists. Default: those who play with no --group.")
@click.option("--blank", is_flag=True, help="One with no name and no ticks.")
def checklists(output: Path, paper: str, as_json: bool, group: str | None, blank: bool) -> None:
    """Each Trainer's checklist of Pokémon, ticked as far as they have come."""
    from tablevoice import library
    from tablevoice.games.pokemon import group_named
    from tablevoice.printing.pokemon import print_checklist
    from tablevoice.reading.document import did_you_mean
    from tablevoice.remembered import campaign
    from tablevoice.rules.pokemon.cards import find_card

    if blank and group is not None:
        raise click.UsageError("Give --group or --blank, not both.")
    sheet, box = _sheet(output, paper, "Pokémon checklists"), library.power_cards()
    kept = {} if blank else campaign.store().read().of(group_named(group)).checklists
    if group and not kept:
        known = campaign.groups()
        cure = did_you_mean(group, known) if known else "nobody has finished an episode yet, so try --blank"
        raise Problem(f"There is no group {group!r}: {cure}")
    for trainer, checklist in kept.items():
        caught = {card.name for label in checklist.pokemon if (card := find_card(box, label))}
        print_checklist(sheet, box, trainer, caught)
    if not kept:
        print_checklist(sheet, box, None, ())
    notes = [] if kept or blank else ["It is blank, as no checklist is kept yet. For a named group, add --group."]
    _save(sheet, output, as_json, *notes, trainers=list(kept))
