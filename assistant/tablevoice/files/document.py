"""The one YAML loader. Every value is text until a record says otherwise, and every value knows its line."""

import difflib
import re
from bisect import bisect
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from itertools import islice, takewhile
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
_MISSPELT = 0.8  # the likeness of a word to the same word with a slip in it
_MOST_SYNTAX_FAULTS = 10  # each takes another reading of the file
_STAND_IN = "\ue000"  # for a # that is no comment
_OPENING = re.compile(r"[ \t]*(?:- +)*(?:[\w' -]+:(?= |$))?")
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


def did_you_mean(word: str, known: Iterable[str], hints: Mapping[str, str] | None = None) -> str:
    """`hints` has other words for some that are known. A whole word in common counts for more than similar spelling."""
    by_lower, written = {each.casefold(): each for each in known}, word.casefold()[:100]
    meant = {hint.casefold(): each.casefold() for hint, each in (hints or {}).items()} | {x: x for x in by_lower}
    close = (
        difflib.get_close_matches(written, _likeliest(written, meant), n=1, cutoff=_MISSPELT)
        or [each for each in reversed(written.split()) if each in meant]
        or difflib.get_close_matches(written, _likeliest(written, by_lower), n=1)
    )
    listed = ", ".join(islice(by_lower.values(), _MOST_LISTED)) + (", ..." if len(by_lower) > _MOST_LISTED else "")
    return f"did you mean {by_lower[meant[close[0]]]!r}?" if close else f"use one of: {listed}"


@dataclass
class Document:
    path: Path
    data: dict[str, Any] = field(default_factory=dict)
    lines: dict[Place, int] = field(default_factory=dict)
    blanks: list[Place] = field(default_factory=list)  # keys with nothing after them
    doubts: list[tuple[Place, str]] = field(default_factory=list)  # it can be read, but `check` names these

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


class _Slip(Exception):
    """A fault of syntax on one line, past which the rest of the file may still be read."""

    def __init__(self, line: int | None, cause: str) -> None:
        self.line, self.cause = line, cause


class _Builder:
    """Builds values from the parser's events, so that a limit is met before any work is done past it."""

    def __init__(self, document: Document, text: str) -> None:
        self._document, self._lines = document, text.split("\n")
        self.events = yaml.parse(text, _LOADER)
        self._anchors: dict[str | None, tuple[Any, int, int]] = {}
        self._values = self._characters = 0

    def _fault(self, event: Any, cause: str) -> FileProblem:
        return FileProblem(self._document.path, (event.start_mark.line + 1, cause))

    def _slip(self, event: Any, cause: str) -> "_Slip":
        return _Slip(event.start_mark.line + 1, cause)

    def _text(self, event: Any, place: Place) -> str:
        text: str = event.value.replace(_STAND_IN, "#")
        self._document.blanks += [] if text else [place]
        if event.style:
            return text
        rest = "".join(self._lines[event.end_mark.line : event.end_mark.line + 1])[event.end_mark.column :]
        if re.match(r" #[^\s#]", rest) and text.count(" ") > 1 and text[-1].isalnum():
            self._document.doubts.append((place, "the # cuts these words short: put them all in quotes, or remove it"))
        return _without_curly_quotes(text)

    def value(self, event: Any, place: Place) -> Any:
        self._document.lines.setdefault(place, event.start_mark.line + 1)
        values_before, characters_before = self._values, self._characters
        value: Any
        if len(place) > MOST_DEPTH:
            raise self._fault(event, f"this is nested more than {MOST_DEPTH} deep")
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise self._slip(event, "text that starts with * must be in quotes")
            value, values, characters = self._anchors[event.anchor]
            self._values += values
            self._characters += characters
        elif event.tag:
            raise self._slip(event, "text that starts with ! must be in quotes")
        elif isinstance(event, yaml.ScalarEvent):
            value = self._text(event, place)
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
                raise self._slip(key, "text that starts with a bracket must be in quotes")
            self._characters += len(key.value)
            inner = (*place, as_key(key.value))
            if inner in self._document.lines:
                first = self._document.lines[inner]
                raise self._slip(
                    key, f"{key.value!r} is already on line {first}: remove one, or start a new item with a dash"
                )
            self._document.lines[inner] = key.start_mark.line + 1  # type: ignore[union-attr]
            mapping[key.value.replace(_STAND_IN, "#")] = self.value(next(self.events), inner)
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


def _with_number_signs_kept(line: str) -> str:
    """YAML takes " #" for the start of a comment, but nobody means that in "The key is in locker #4"."""
    kept, *rest = line.split(" #")
    in_a_sentence = not kept.lstrip().startswith("#") and len(kept.rpartition(":")[2].lstrip(" -").split()) > 1
    numbers = list(takewhile(lambda part: in_a_sentence and kept[-1].isalpha() and part[:1].isdigit(), rest))
    return " #".join([f" {_STAND_IN}".join([kept, *numbers]), *rest[len(numbers) :]])


def _parts(document: Document, text: str) -> list[tuple[int, Any]]:
    """Each YAML document that is not empty, with its line."""
    builder, parts = _Builder(document, text), []
    try:
        for event in builder.events:
            if isinstance(event, yaml.NodeEvent) and (value := builder.value(event, ())):
                parts.append((event.start_mark.line + 1, value))  # type: ignore[union-attr]
    except yaml.YAMLError as error:
        raise _Slip(*_syntax_fault(error, text)) from error
    return parts


def _mended(lines: list[str], number: int) -> list[str] | None:
    """With that line as a harmless one of the same shape, or else blank. None if it is blank already."""
    line = lines[number - 1]
    opening = "".join(_OPENING.findall(line)[:1])
    harmless = f"{opening} x" if opening.strip() and line.strip() != opening.strip() else ""
    return [*lines[: number - 1], "" if harmless == line else harmless, *lines[number:]] if line else None


def _is_separate(lines: list[str], mended: int, later: int) -> bool:
    """A fault in what hangs under a mended line may only come of the mending."""
    depths = [len(each) - len(each.lstrip()) for each in lines[mended - 1 : later] if each.strip()]
    return later > mended and (not lines[mended - 1] or min(depths[1:], default=0) <= depths[0])


def _slips_from(first: _Slip, path: Path, text: str) -> list[tuple[int | None, str]]:
    """The parser stops at a fault, so the line is put right for it and the file is read again."""
    slip, lines, found = first, text.split("\n"), [(first.line, first.cause)]
    for _ in range(2 * _MOST_SYNTAX_FAULTS):
        if not slip.line or len(found) == _MOST_SYNTAX_FAULTS or not (mended := _mended(lines, slip.line)):
            break
        try:
            _parts(Document(path), "\n".join(lines := mended))
        except FileProblem:
            break
        except _Slip as following:
            tabs = ["tab here" in cause for _, cause in (*found, (None, following.cause))]
            if _is_separate(lines, slip.line, following.line or 0) and (tabs[-1] or not any(tabs)):
                found.append((following.line, following.cause))
            slip = following
        else:
            break
    return found


def read_document(path: Path) -> Document:
    text, document = "\n".join(map(_with_number_signs_kept, read_text(path).split("\n"))), Document(path)
    try:
        parts = _parts(document, text)
    except _Slip as slip:
        raise FileProblem(path, *_slips_from(slip, path, text)) from slip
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
