"""What every `print` command shares."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from tablevoice.cli.flags import FILE, all_of, json_option
from tablevoice.problems import FileProblem, Problem
from tablevoice.terminal.text import report

if TYPE_CHECKING:
    from tablevoice.printing.sheet import Sheet

paper_options = all_of(
    click.option("--output", required=True, type=FILE, help="The PDF to write."),
    click.option(
        "--paper",
        type=click.Choice(["a4", "letter"], False),
        default="a4",
        show_default=True,
        help="The size of the paper.",
    ),
    json_option,
)


def open_sheet(output: Path, paper: str, title: str) -> "Sheet":
    from tablevoice.printing.sheet import Sheet

    if output.suffix.casefold() != ".pdf":  # so that a slip cannot write over an episode or a recording
        raise Problem(f"--output needs a name that ends in .pdf, such as {title.split()[-1].casefold()}.pdf.")
    if not output.parent.is_dir():
        raise FileProblem(output, (None, f"there is no folder {output.parent}"))
    return Sheet(paper, title)


def save_sheet(sheet: "Sheet", output: Path, as_json: bool, *notes: str, **more: Any) -> None:
    from tablevoice.files.storage import replace_whole

    try:
        replace_whole(output, sheet.finish())
    except OSError as error:
        raise FileProblem(output, (None, f"cannot write it: {error.strerror}")) from error
    text = "\n".join((f"Wrote {output}: {sheet.pages} page{'s' * (sheet.pages != 1)}.", *notes))
    report(as_json, text, type="printed", file=str(output), pages=sheet.pages, **more)
