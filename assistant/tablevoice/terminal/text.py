"""The one way to the terminal for text that may hold a user's words, which must never act as control codes."""

import logging

import click


def printable(text: str) -> str:
    """Control characters become spaces."""
    return "".join(each if each.isprintable() else " " for each in text)


def _printable_lines(text: str) -> str:
    return "\n".join(map(printable, text.split("\n")))


def echo(message: object, *, err: bool = False) -> None:
    click.echo(_printable_lines(str(message)), err=err)


class PrintableLog(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return _printable_lines(super().format(record))
