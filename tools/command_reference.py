"""Writes docs/commands.md from the command line's own help: uv run python tools/command_reference.py"""

from collections.abc import Iterator
from pathlib import Path

import click

from tablevoice.cli.commands import tablevoice

PAGE = Path(__file__).parent.parent / "docs/commands.md"
OPENING = """# Commands and flags

    ./run play ubongo --players Maya,Leo --page

Here `play` is the command, `ubongo` is what it works on, and the words with two dashes are flags. `./run` and an
installed `tablevoice` are the same. Every command takes `--help`. `--engine` and `--model` go before the command.
`simulate` and `print` also take a game's name or file directly, as in `./run print bingo --output bingo.pdf`.

`tools/command_reference.py` writes this page from the program's own help.
"""


def commands(command: click.Command = tablevoice, words: str = "tablevoice") -> Iterator[tuple[str, click.Command]]:
    yield words, command
    for name, each in sorted(getattr(command, "commands", {}).items()):
        yield from commands(each, f"{words} {name}")


def _cell(text: str) -> str:
    return " ".join(text.split()).replace("|", "\\|")


def page() -> str:
    """A flag is explained where it first appears, and only named after that."""
    parts, explained = [OPENING], set()
    for words, command in commands():
        context = click.Context(command)
        records = [each.get_help_record(context) for each in command.params if isinstance(each, click.Option)]
        if not records:
            continue
        names = [each.human_readable_name for each in command.params if isinstance(each, click.Argument)]
        parts.append(
            f"## {' '.join((words, *names))}\n\n{' '.join(f'{command.help} {command.epilog or str()}'.split())}\n"
        )
        if fresh := [each for each in records if each not in explained]:
            rows = "".join(f"| `{_cell(flag)}` | {_cell(meaning)} |\n" for flag, meaning in fresh)
            parts.append(f"| flag | meaning |\n|---|---|\n{rows}")
        if known := [f"`{each[0].split()[0]}`" for each in records if each in explained]:
            parts.append(f"It {'also ' * bool(fresh)}takes {', '.join(known)}, as above.\n")
        explained.update(records)
    return "\n".join(parts)


if __name__ == "__main__":
    PAGE.write_text(page(), "utf-8")
