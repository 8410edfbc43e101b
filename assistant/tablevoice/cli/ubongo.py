"""The flags and commands of Ubongo. Each command imports what it needs, so `--help` is quick."""

import re
from typing import Any

import click

from tablevoice.cli.flags import all_of
from tablevoice.cli.printing import BOARD_SET, LEVEL  # importing it also adds the `print` commands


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


# Flags of `play`. Each must be None when it is left out.
play_options = all_of(
    click.option(
        "--boards",
        type=click.Choice(["box", "printed", "page"], False),
        help="Ubongo: the box's plates (default), our printed boards, or ours on the table page.",
    ),
    click.option("--board-set", type=BOARD_SET, metavar="N", help="Ubongo: the set that you printed. Default: 1."),
    click.option(
        "--level",
        type=_ForEachPlayer(LEVEL, "Maya=easy,Leo=hard"),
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
COMMANDS: tuple[click.Command, ...] = ()
