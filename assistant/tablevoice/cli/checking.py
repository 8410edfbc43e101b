"""`check`."""

from collections.abc import Sequence
from pathlib import Path

from tablevoice.app import catalogue, phrasebook
from tablevoice.app.entry import FileKind, kind_of
from tablevoice.app.errands.lesson_files import load_lesson
from tablevoice.app.errands.player_names import CommonNames
from tablevoice.devices.synthetic_players import DemoScript
from tablevoice.devices.typed import read_script
from tablevoice.files import decks, library
from tablevoice.files.document import Document, did_you_mean, read_document
from tablevoice.files.recordings import AUDIO_SUFFIXES, check_sound
from tablevoice.language.examples import Examples, Other
from tablevoice.language.lexicon import LexiconFile
from tablevoice.language.templates import Templates
from tablevoice.narration.cast import Cast
from tablevoice.narration.reading import Reading
from tablevoice.problems import FileProblem, Problem
from tablevoice.terminal.text import report


def check(files: Sequence[Path], *, as_json: bool) -> int:
    faulty = False
    for path in [path for named in files for path in _files_at(named)]:
        try:
            kind = check_file(path)
        except FileProblem as problem:
            faulty = True
            for line, cause in problem.faults:
                text = str(FileProblem(problem.path, (line, cause)))
                report(as_json, text, type="fault", file=str(problem.path), line=line, cause=cause)
        else:
            report(as_json, f"{path}: no faults in this {kind}", type="checked", file=str(path), kind=kind)
    return int(faulty)


def files_under(folder: Path) -> list[Path]:
    kinds = (*library.YAML, *AUDIO_SUFFIXES, *decks.SPREADSHEET)
    return sorted(each for each in folder.rglob("[!.~]*") if each.name.lower().endswith(kinds) and each.is_file())


def _files_at(path: Path) -> list[Path]:
    if path.is_file():
        return [path]
    if not path.is_dir():
        raise Problem(f"{path}: there is no such file")
    if found := files_under(path):
        return found
    raise Problem(f"{path}: this folder has no YAML files or sounds in it")


def check_file(path: Path) -> str:
    if path.suffix.lower() in AUDIO_SUFFIXES:
        check_sound(path)
        return "sound"
    if path.name.lower().endswith(decks.SPREADSHEET):
        count = sum(each.copies for each in decks.read_deck(path))
        return f"deck of {count} card{'s' * (count != 1)}"
    if path.suffix.lower() == ".txt" and not path.name.lower().endswith(library.YAML):
        read_script(path)
        return "script"
    return check_document(read_document(path))


def check_document(document: Document) -> str:
    catalogue.read_shelves()
    kinds = (*catalogue.file_kinds(), *_SHARED_KINDS)
    if kind := kind_of(document, kinds):
        document.refuse(document.doubts)
        kind.load(document)
        return kind.name
    cure = did_you_mean(max(document.keys - {"version"}, default=""), (kind.keys[0] for kind in kinds))
    raise FileProblem(document.path, (1, f"cannot tell what this is from its keys: {cure}"))


def _check_intents(document: Document) -> None:
    slots, named = phrasebook.slots_of_intents(), document.data.get("intents")
    # A file for `hear` has intents of its own, and stands alone.
    if isinstance(named, dict) and not named.keys() & slots.keys() and "lists" in document.keys:
        Templates().add(document)
    else:
        phrasebook.templates(own=False).add(document, slots)


def _check_lines(document: Document) -> None:
    phrasebook.narrator(own=False).add(document, phrasebook.fields_of_events(), library.sounds())


_READING_KEYS = tuple(each for each in Reading.model_fields if each != "version")
_SHARED_KINDS = (
    FileKind("intents file", ("intents", "lists", "expansion_rules"), _check_intents),
    FileKind("examples file", ("examples", *Other, "cues"), lambda each: phrasebook.add_examples(Examples(), each)),
    FileKind("lexicon", ("words",), lambda document: document.as_record(LexiconFile)),
    FileKind("lines file", ("lines", "words"), _check_lines),
    FileKind(
        "demo", ("test_phrase", "pitch", "turns", "hearing_check"), lambda document: document.as_record(DemoScript)
    ),
    FileKind("lesson", ("lesson", "rules", "game"), load_lesson),
    FileKind("deck", ("deck",), decks.load_deck),
    FileKind("list of names", ("names",), lambda document: document.as_record(CommonNames)),
    FileKind("cast of voices", ("voices",), lambda document: document.as_record(Cast)),
    FileKind("guide to reading", _READING_KEYS, lambda document: document.as_record(Reading)),
)
