"""`check`."""

from collections.abc import Sequence
from pathlib import Path

import click

from tablevoice import games, library, phrasebook
from tablevoice.cli.choices import Choices
from tablevoice.devices.typed import read_script
from tablevoice.devices.views import print_json
from tablevoice.language.lexicon import Lexicon
from tablevoice.narration.cast import Cast
from tablevoice.problems import FileProblem, Problem
from tablevoice.reading.document import Document, read_document


def check(choices: Choices, files: Sequence[Path]) -> int:
    if missing := next((path for path in files if not path.is_file()), None):
        raise Problem(
            f"{missing}: {'this is a folder: name the files in it' if missing.is_dir() else 'there is no such file'}"
        )
    faulty = False
    for path in files:
        try:
            kind = check_file(path)
        except FileProblem as problem:
            faulty = True
            if not choices.as_json:
                click.echo(problem)
            for line, cause in problem.faults if choices.as_json else ():
                print_json(type="fault", file=str(problem.path), line=line, cause=cause)
        else:
            if choices.as_json:
                print_json(type="checked", file=str(path), kind=kind)
            else:
                click.echo(f"{path}: no faults in this {kind}")
    return int(faulty)


def check_file(path: Path) -> str:
    """What a file is meant to be is told by its keys."""
    if path.suffix.lower() == ".txt":
        read_script(path)
        return "script"
    document = read_document(path)
    for kind in (each for entry in games.GAMES.values() for each in entry.files):
        if document.keys.intersection(kind.keys):
            kind.load(document)
            return kind.name
    if document.keys & {"intents", "lists", "expansion_rules"}:
        _check_intents(document)
        return "intents file"
    if "lines" in document.keys:
        phrasebook.narrator(own=False).add(document, phrasebook.fields_of_events(), library.sounds())
        return "lines file"
    if "voices" in document.keys:
        document.as_record(Cast)
        return "cast of voices"
    if "words" in document.keys:
        Lexicon([document])
        return "lexicon"
    raise FileProblem(
        path,
        (
            1,
            "cannot tell what this is: it has no `scenes`, `cards`, `dangers`, `intents`, `lines` or `words`",
        ),
    )


def _check_intents(document: Document) -> None:
    from tablevoice.language.templates import Templates

    slots, named = phrasebook.slots_of_intents(), document.data.get("intents")
    # A file for `hear` has intents of its own, and stands alone.
    if isinstance(named, dict) and not named.keys() & slots.keys() and "lists" in document.keys:
        Templates().add(document)
    else:
        phrasebook.templates(own=False).add(document, slots)
