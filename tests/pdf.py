"""Reads a PDF back with another library, as a printer would see it."""

import pypdfium2
from click.testing import CliRunner

from tablevoice.cli.commands import tablevoice

MM = 72 / 25.4


def run(*arguments):
    return CliRunner().invoke(tablevoice, ["print", *map(str, arguments)], standalone_mode=False)


def printed(folder, *arguments):
    done = run(*arguments, "--output", folder / "out.pdf")
    assert done.exception is None, done.exception
    return pypdfium2.PdfDocument((folder / "out.pdf").read_bytes())


def words(page):
    return " ".join(page.get_textpage().get_text_range().split())


def boxes(page):
    """Of everything drawn: left, bottom, right and top, in millimetres."""
    return [tuple(side / MM for side in each.get_bounds()) for each in page.get_objects()]


def margin(page):
    width, height = (side / MM for side in page.get_size())
    return min((min(left, low, width - right, height - top) for left, low, right, top in boxes(page)), default=99)
