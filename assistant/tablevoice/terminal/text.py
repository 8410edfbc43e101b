"""The one way to the terminal for text that may hold a user's words, which must never act as control codes."""

import json
import logging
from typing import Any

import click


def printable(text: str) -> str:
    """Control characters become spaces."""
    return "".join(each if each.isprintable() else " " for each in text)


def _printable_lines(text: str) -> str:
    return "\n".join(map(printable, text.split("\n")))


def echo(message: object, *, err: bool = False) -> None:
    click.echo(_printable_lines(str(message)), err=err)


def print_json(**fields: Any) -> None:
    print(json.dumps(fields), flush=True)


def report(as_json: bool, text: str, /, **fields: Any) -> None:
    """One result of a command: its fields for a program, or its text for a person."""
    if as_json:
        print_json(**fields)
    else:
        echo(text)


class PrintableLog(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return _printable_lines(super().format(record))


def report_exchange(said: str, answer: str | None, *, as_json: bool) -> None:
    """For the transcript of a simulated game."""
    report(as_json, said + (f"\n  > {answer}" if answer else ""), type="exchange", said=said, answer=answer)
