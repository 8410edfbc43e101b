"""The flags and commands of Ubongo."""

import math
import re
from pathlib import Path
from typing import Any

import click

from tablevoice.cli import extensions
from tablevoice.cli.printing import open_sheet, paper_options, save_sheet

_LEVEL = click.Choice(["easy", "hard", "expert"], False)
_BOARD_SET = click.IntRange(1, 99)
_CELLS = (8, 30)  # mm: what a child can pick up, and what lets six fit across a page
_MM_IN = {"": 1, "mm": 1, "cm": 10, "in": 25.4}
_PARTS = ("pieces", "boards", "solutions")


class _ForEachPlayer(click.ParamType[Any]):
    """`Maya=easy,Leo=hard`, or one value for everyone."""

    name = "values"

    def __init__(self, kind: click.ParamType[Any], example: str) -> None:
        self._kind, self._example = kind, example

    def convert(self, value: str, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        if not re.search("[=:,]", value):
            return self._kind.convert(value.strip(), param, ctx)
        given: dict[str, Any] = {}
        for part in filter(str.strip, value.split(",")):
            if not (pair := re.fullmatch(r"\s*([^=:]*[^=:\s])\s*[=:]\s*(\S+)\s*", part)):
                self.fail(f"give a name with each, such as {self._example}.", param, ctx)
            if pair[1].casefold() in map(str.casefold, given):
                self.fail(f"{pair[1]} is named twice.", param, ctx)
            given[pair[1]] = self._kind.convert(pair[2], param, ctx)
        return given


extensions.PLAY_OPTIONS += (
    click.option(
        "--boards",
        type=click.Choice(["box", "printed", "page"], False),
        help="Ubongo: the box's plates (default), our printed boards, or ours on the table page.",
    ),
    click.option("--board-set", type=_BOARD_SET, metavar="N", help="Ubongo: the set that you printed. Default: 1."),
    click.option(
        "--level",
        type=_ForEachPlayer(_LEVEL, "Maya=easy,Leo=hard"),
        metavar="LEVEL|A=LEVEL,B=LEVEL",
        help="Ubongo: easy (default), hard or expert.",
    ),
    click.option(
        "--timers",
        type=_ForEachPlayer(click.IntRange(0, 3600), "Maya=90,Leo=45"),
        metavar="A=SECONDS,B=SECONDS",
        help="Ubongo: players' own timers. 0 is none.",
    ),
    click.option("--no-luck", is_flag=True, default=None, help="Ubongo: gems by place, with no pouch."),
    click.option(
        "--gems", type=click.Choice(["virtual", "table"], False), help="Ubongo: table, to draw from the real pouch."
    ),
    click.option("--solo-minutes", type=click.IntRange(1, 60), metavar="N", help="Ubongo: how many in this time?"),
    click.option("--solo-puzzles", type=click.IntRange(1, 36), metavar="N", help="Ubongo: how fast for this many?"),
)


def _millimetres(ctx: click.Context, param: click.Parameter, written: str) -> float:
    length = re.fullmatch(r"\s*([0-9]*[.,]?[0-9]+)\s*(mm|cm|in|)\s*", written.casefold())
    size = round(float(length[1].replace(",", ".")) * _MM_IN[length[2]], 2) if length else math.nan
    if not _CELLS[0] <= size <= _CELLS[1]:
        raise click.BadParameter(f"give the side of one square, from {_CELLS[0]} to {_CELLS[1]} mm, such as 13.5.")
    return size


def _levels(ctx: click.Context, param: click.Parameter, written: str) -> tuple[str, ...]:
    names = re.findall(r"[^\s,]+", written) or [""]
    return tuple(dict.fromkeys(_LEVEL.convert(name, param, ctx) for name in names))


@extensions.print_.command()
@paper_options
@click.option(
    "--levels", default="easy,hard", show_default=True, callback=_levels, help="Of easy, hard and expert, front first."
)
@click.option(
    "--cell", default="15", show_default=True, metavar="MM", callback=_millimetres, help="The side of one square."
)
@click.option("--board-set", type=_BOARD_SET, default=1, metavar="N", help="Another 36 boards a level. Default: 1.")
@click.option("--only", type=click.Choice(_PARTS, False), multiple=True, help="Leave out the other parts.")
def ubongo(output: Path, paper: str, as_json: bool, levels: Any, cell: float, board_set: int, only: Any) -> None:
    """Pieces to cut out, 36 two-sided boards, and their solutions."""
    from tablevoice.games.ubongo.printing import Order, print_ubongo

    sheet = open_sheet(output, paper, "Puzzles for Ubongo")
    order = Order(levels, cell, board_set, only or _PARTS)
    parts = print_ubongo(sheet, order)
    notes = [f"  {part.name}: pages {part.first} to {part.last}" for part in parts]
    save_sheet(
        sheet, output, as_json, *notes, order.advice, parts={part.name: [part.first, part.last] for part in parts}
    )
