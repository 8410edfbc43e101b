"""Decks of cards, from YAML or from CSV as a spreadsheet saves it. A deck has the name of its file."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from tablevoice.files import library
from tablevoice.files.document import Document, Place, did_you_mean, read_document
from tablevoice.files.text import read_text
from tablevoice.problems import FileProblem
from tablevoice.rules.engine.cards import Card, Cards
from tablevoice.rules.engine.records import Record, as_key

FOLDER = "stories/decks"
SPREADSHEET = (".csv", ".tsv", ".csv.txt")
_SUFFIXES = (*library.YAML, *SPREADSHEET)
_HEADINGS = {
    **dict.fromkeys(("say", "card", "question", "word", "text", "name", "front", "prompt", "clue"), "say"),
    **dict.fromkeys(("answer", "back", "solution", "correct_answer"), "answer"),
    **dict.fromkeys(("copie", "count", "quantity", "qty", "how_many"), "copies"),
    "sound": "sound",
    "picture": "picture",
}
_MOST_TITLE_ROWS = 8
_ONE_COLUMN = "\x1f"  # a delimiter that no text holds
_DELIMITERS = "\t;,"  # the earlier is meant where two would do, since a comma may be part of the words


class DeckFile(Record):
    version: int = 1
    deck: Cards


def unknown_sounds(cards: Sequence[Card], place: Place) -> Iterator[tuple[Place, str]]:
    sounds = library.sounds()
    for index, card in enumerate(cards):
        if card.sound and card.sound not in sounds:
            yield (*place, index), f"there is no sound {card.sound!r}: {did_you_mean(card.sound, sorted(sounds))}"


def load_deck(document: Document) -> tuple[Card, ...]:
    cards = document.as_record(DeckFile).deck
    document.refuse(unknown_sounds(cards, ("deck",)))
    return cards


def _rows(path: Path, text: str, delimiter: str) -> list[tuple[int, list[str]]]:
    """Those that are not blank, each with the line on which it begins."""
    reader, rows, line = csv.reader(io.StringIO(text), delimiter=delimiter, strict=delimiter in text), [], 1
    try:
        for row in reader:
            rows += [(line, [" ".join(cell.split()) for cell in row])] if "".join(row).strip() else []
            line = reader.line_num + 1
    except csv.Error as error:
        raise FileProblem(path, (line, "the quotes in this row do not pair up")) from error
    return rows


def _delimiter(text: str) -> str:
    """Spreadsheets use a comma, a semicolon or a tab, by country. Theirs is in the first row, and in most others."""
    lines = re.sub(r'"[^"]*"', "", text).split("\n")
    in_first_row = (each for each in _DELIMITERS if each in lines[0])
    return max(in_first_row, key=lambda each: sum(each in line for line in lines), default=_ONE_COLUMN)


def _key_of(heading: str) -> str | None:
    return _HEADINGS.get(as_key(heading).removesuffix("s"))


def _without_title(text: str) -> str:
    """Whatever stands above the row that names the columns is blanked, so that the lines keep their numbers."""
    lines = text.split("\n")
    for number, line in enumerate(lines[: _MOST_TITLE_ROWS + 1]):
        if len({_key_of(cell.strip('" ')) for cell in re.split(f"[{_DELIMITERS}]", line)} - {None}) > 1:
            return "\n" * number + "\n".join(lines[number:])
    return text


def _spreadsheet(path: Path) -> Document:
    """As the document that its YAML would have been."""
    text = re.sub(r"(?i)\A\"?sep=.\"?", "", read_text(path))  # a note that Excel writes for itself
    text = _without_title(text)
    if not (rows := _rows(path, text, _delimiter(text.lstrip("\n")))):
        raise FileProblem(path, (1, "the file is empty"))
    keys = [_key_of(cell) for cell in rows[0][1]]
    if any(keys):
        rows = rows[1:]
        if "say" not in keys and None in keys:
            keys[keys.index(None)] = "say"
    else:
        keys = ["say", "answer"]
    document = Document(path, {"deck": []}, {("deck",): 1})
    for index, (line, cells) in enumerate(rows):
        if any(cells[len(keys) :]):
            cure = "name each column in the first row, and put quotes round words that hold a comma"
            raise FileProblem(path, (line, f"this row has more than {len(keys)} columns: {cure}"))
        document.lines["deck", index] = line
        document.data["deck"].append({key: cell for key, cell in reversed(list(zip(keys, cells, strict=False))) if key})
    return document


def read_deck(path: Path) -> tuple[Card, ...]:
    return load_deck(_spreadsheet(path) if path.name.lower().endswith(SPREADSHEET) else read_document(path))


def _name_of(path: Path) -> str:
    return as_key(path.name.partition(".")[0]).replace("_", " ")


def names() -> tuple[str, ...]:
    return tuple(dict.fromkeys(map(_name_of, library.files_in(FOLDER, _SUFFIXES))))


def named(name: str) -> tuple[Card, ...] | None:
    """The family's deck of that name, or else ours. One that is broken is named once, and passed over."""
    paths = [path for path in library.files_in(FOLDER, _SUFFIXES) if as_key(_name_of(path)) == as_key(name)]
    return next(library.unbroken(reversed(paths), read_deck), None)
