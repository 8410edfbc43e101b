"""The one YAML loader. Every value is text until a record says otherwise, and every value knows its line."""

import difflib
import re
from bisect import bisect
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path
from typing import Any, TypeVar, get_args

import yaml
from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from tablevoice.files.text import read_text
from tablevoice.problems import FileProblem
from tablevoice.rules.engine.records import as_key

FORMAT_VERSION = 1
MOST_DEPTH = 20
MOST_VALUES = 20_000  # counted with every alias written out
MOST_CHARACTERS = 500_000  # likewise
MOST_FAULTS = 50  # are reported at once, since each may search for a likely word
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_KEY_UNDER_WORDS = re.compile(r"( *)- [^:\n]+\n\1  [a-z_]+:.*")
_MOST_LISTED = 40
_MOST_COMPARED = 200
_CURLY_PAIRS = (("“", "”"), ("‘", "’"))

Place = tuple[str | int, ...]
Model = TypeVar("Model", bound=BaseModel)


def _likeliest(word: str, known: Collection[str]) -> Iterable[str]:
    """Comparing is slow, so of very many words only the neighbours in the alphabet are compared."""
    if len(known) <= _MOST_COMPARED:
        return known
    ordered = sorted(known)
    start = max(0, bisect(ordered, word) - _MOST_COMPARED // 2)
    return ordered[start : start + _MOST_COMPARED]


def did_you_mean(word: str, known: Iterable[str]) -> str:
    by_lower = {each.casefold(): each for each in known}
    close = difflib.get_close_matches(word.casefold()[:100], _likeliest(word.casefold(), by_lower), n=1)
    listed = ", ".join(islice(by_lower.values(), _MOST_LISTED)) + (", ..." if len(by_lower) > _MOST_LISTED else "")
    return f"did you mean {by_lower[close[0]]!r}?" if close else f"use one of: {listed}"


@dataclass
class Document:
    path: Path
    data: dict[str, Any] = field(default_factory=dict)
    lines: dict[Place, int] = field(default_factory=dict)

    @property
    def keys(self) -> set[str]:
        return set(map(as_key, self.data))

    def line_of(self, place: Place) -> int:
        """The line of the nearest thing on the way to `place` that was written down."""
        found: Place = ()
        for part in place:
            step = (*found, as_key(part) if isinstance(part, str) else part)
            found = step if step in self.lines else found
        return self.lines.get(found, 1)

    def refuse(self, faults: Iterable[tuple[Place, str]]) -> None:
        if found := sorted({(self.line_of(place), cause) for place, cause in islice(faults, MOST_FAULTS)}):
            raise FileProblem(self.path, *found)

    def as_record(self, model: type[Model]) -> Model:
        try:
            return model.model_validate(self.data)
        except ValidationError as error:
            errors = error.errors(include_url=False)
        # A list is reported as too short when one of its items is faulty; that would only mislead.
        real = [
            each for each in errors if each["type"] != "too_short" or len(each["input"]) < each["ctx"]["min_length"]
        ]
        faults = sorted({(self.line_of(each["loc"]), _explain(each, model)) for each in (real or errors)[:MOST_FAULTS]})
        raise FileProblem(self.path, *faults)


def _keys_under(annotation: Any, place: Place) -> list[str]:
    """The keys that may be written at `place`."""
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        fields = {info.alias or name: info.annotation for name, info in annotation.model_fields.items()}
        inner = next((index for index, part in enumerate(place) if part in fields), None)
        return list(fields) if inner is None else _keys_under(fields[str(place[inner])], place[inner + 1 :])
    return [key for each in get_args(annotation) for key in _keys_under(each, place)]


def _explain(error: ErrorDetails, model: type[BaseModel]) -> str:
    key = next((part for part in reversed(error["loc"]) if isinstance(part, str)), "the file")
    written = error["input"]
    match error["type"]:
        case "missing":
            return f"{key!r} is missing here"
        case "extra_forbidden":
            return f"unknown key {key!r}: {did_you_mean(key, _keys_under(model, error['loc'][:-1]))}"
        case "value_error":
            return error["msg"].removeprefix("Value error, ")
        case "string_type" if isinstance(written, dict):
            return f"{key}: this text has a colon in it, so put it in quotes"
        case "model_type" | "dict_type":
            return f"{key}: expected lines of the form `key: value` here"
        case "tuple_type":
            return f"{key}: expected a list here, each item starting with a dash"
        case "int_parsing" | "int_type":
            return f"{key}: expected a whole number in digits, not {str(written)[:40]!r}"
    return f"{key}: {re.sub(r'^(Input|Tuple|String|Dictionary) | after validation', '', error['msg'])}"


class _Builder:
    """Builds values from the parser's events, so that a limit is met before any work is done past it."""

    def __init__(self, document: Document, text: str) -> None:
        self._document = document
        self.events = yaml.parse(text, _LOADER)
        self._anchors: dict[str | None, tuple[Any, int, int]] = {}
        self._values = self._characters = 0

    def _fault(self, event: Any, cause: str) -> FileProblem:
        return FileProblem(self._document.path, (event.start_mark.line + 1, cause))

    def value(self, event: Any, place: Place) -> Any:
        self._document.lines.setdefault(place, event.start_mark.line + 1)
        values_before, characters_before = self._values, self._characters
        value: Any
        if len(place) > MOST_DEPTH:
            raise self._fault(event, f"this is nested more than {MOST_DEPTH} deep")
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise self._fault(event, "text that starts with * must be in quotes")
            value, values, characters = self._anchors[event.anchor]
            self._values += values
            self._characters += characters
        elif event.tag:
            raise self._fault(event, "text that starts with ! must be in quotes")
        elif isinstance(event, yaml.ScalarEvent):
            value = _without_curly_quotes(event.value) if not event.style else event.value
            self._characters += len(value)
        elif isinstance(event, yaml.SequenceStartEvent):
            value = []
            while not isinstance(item := next(self.events), yaml.SequenceEndEvent):
                value.append(self.value(item, (*place, len(value))))
        else:
            value = self._mapping(place)
        self._values += 1
        if self._values > MOST_VALUES:
            raise self._fault(event, f"the file holds more than {MOST_VALUES} values")
        if self._characters > MOST_CHARACTERS:
            raise self._fault(event, f"with its aliases written out, the file is over {MOST_CHARACTERS} characters")
        self._anchors[event.anchor] = value, self._values - values_before, self._characters - characters_before
        return value

    def _mapping(self, place: Place) -> dict[str, Any]:
        mapping = {}
        while not isinstance(key := next(self.events), yaml.MappingEndEvent):
            if not isinstance(key, yaml.ScalarEvent):
                raise self._fault(key, "text that starts with a bracket must be in quotes")
            self._characters += len(key.value)
            inner = (*place, as_key(key.value))
            if inner in self._document.lines:
                first = self._document.lines[inner]
                raise self._fault(
                    key, f"{key.value!r} is already on line {first}: remove one, or start a new item with a dash"
                )
            self._document.lines[inner] = key.start_mark.line + 1  # type: ignore[union-attr]
            mapping[key.value] = self.value(next(self.events), inner)
        return mapping


def _without_curly_quotes(text: str) -> str:
    """A word processor curls the quotes that YAML would have removed."""
    for opening, closing in _CURLY_PAIRS:
        if text[:1] == opening and text[-1:] == closing and opening not in text[1:]:
            return text[1:-1]
    return text


def _syntax_fault(error: yaml.YAMLError, text: str) -> tuple[int | None, str]:
    if isinstance(error, yaml.reader.ReaderError):
        line = next((n for n, each in enumerate(text.split("\n"), 1) if not each.replace("\t", "").isprintable()), None)
        return line, "there is an invisible control character here: type the line again"
    assert isinstance(error, yaml.MarkedYAMLError) and error.problem_mark
    lines, problem = text.rstrip("\n").split("\n"), error.problem or ""
    number = min(error.problem_mark.line + 1, len(lines))
    if "\t" in lines[number - 1]:
        return number, "there is a tab here: indent with spaces"
    if "mapping values" in problem and _KEY_UNDER_WORDS.fullmatch("\n".join(lines[max(0, number - 2) : number])):
        return number, "to add a key to the line of words above, write that line as `- say: WORDS`"
    if "mapping values" in problem:
        return (number, "a colon inside text needs straight quotes round the text (or the line is indented too far)")
    if error.context_mark and "block" not in (error.context or ""):
        number = min(error.context_mark.line + 1, len(lines))
    return (
        number,
        f"{problem}: check the indentation, and that text with quotes or brackets in it is itself in quotes",
    )


def read_document(path: Path) -> Document:
    text, document = read_text(path), Document(path)
    builder = _Builder(document, text)
    parts = []
    try:
        for event in builder.events:
            if isinstance(event, yaml.NodeEvent) and (value := builder.value(event, ())):
                parts.append((event.start_mark.line + 1, value))  # type: ignore[union-attr]
    except yaml.YAMLError as error:
        raise FileProblem(path, _syntax_fault(error, text)) from error
    if not parts:
        raise FileProblem(path, (1, "the file is empty"))
    if len(parts) > 1:
        raise FileProblem(path, (parts[1][0], "a second document starts here: remove the --- above it"))
    if not isinstance(parts[0][1], dict):
        raise FileProblem(path, (parts[0][0], "expected lines of the form `key: value`"))
    document.data = parts[0][1]
    version = next((value for key, value in document.data.items() if as_key(key) == "version"), None)
    if version not in (None, "", str(FORMAT_VERSION), f"{FORMAT_VERSION}.0"):
        cause = (
            f"this is format version {version}, and this Tablevoice reads version {FORMAT_VERSION}: update Tablevoice"
        )
        document.refuse([(("version",), cause)])
    return document
