"""Turns events into cues, by the narrator's lines in stories/lines/."""

import math
import re
from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from copy import copy
from dataclasses import is_dataclass
from typing import Annotated, Any, Literal

from pydantic import Field, model_validator

from tablevoice.files.document import Document, Place, did_you_mean
from tablevoice.narration.cues import REPLAY, Cue, Sound, Speech, Talk
from tablevoice.narration.reading import Reading
from tablevoice.rules.engine.records import SOUND, OneOrMore, Record, Text, Texts

_TIMES_IN_FULL = {"brief": 0, "usual": 2, "chatty": math.inf}  # after this, a line's shorter forms are used
_FIELD = re.compile(r"\{(\w*)(?::([^{}]*))?\}")
_SPARE_STOP = re.compile(r"(?<=[!?])\.|!(?=\?)")  # where a title brings its own


class Line(Record):
    when: dict[str, Text] = Field(default_factory=dict)
    say: Texts = ()  # taken in turn
    later: Texts = ()  # once the table knows the routine
    again: Text | None = None  # a prompt, put more simply
    brief: Text | None = None  # a prompt, after an interruption
    voice: Text | None = None  # who says it, if not the narrator
    story: bool = False  # the storyteller's voice says it, if that is in use

    @model_validator(mode="before")
    @classmethod
    def _just_words(cls, written: Any) -> Any:
        return {"say": written or ()} if isinstance(written, str) else written


class LinesFile(Record):
    version: int = 1
    lines: dict[str, Annotated[tuple[Line, ...], OneOrMore]] = Field(default_factory=dict)
    words: dict[str, dict[str, Text]] = Field(default_factory=dict)


def _matches(written: str, value: object) -> bool:
    if isinstance(value, bool):
        return value == (written.casefold() in ("yes", "true"))
    return written.casefold() == ("none" if value in (None, (), "") else str(value).casefold())


def fits(when: Mapping[str, str], event: object) -> bool:
    return all(_matches(written, getattr(event, key)) for key, written in when.items())


class Narrator:
    def __init__(self, reading: Reading) -> None:
        self._reading = reading
        self.lines: dict[str, tuple[Line, ...]] = {}
        self._words: dict[str, dict[str, str]] = {}
        self._told: Counter[tuple[str, int]] = Counter()

    def add(self, document: Document, fields_of: Mapping[str, set[str]], sounds: Collection[str]) -> None:
        """A file's lines replace earlier ones for the same event."""
        written = document.as_record(LinesFile)
        document.refuse(self._faults(written, fields_of, sounds))
        for name, table in written.words.items():
            self.add_words(name, table)
        self.lines |= written.lines

    def _faults(
        self, written: LinesFile, fields_of: Mapping[str, set[str]], sounds: Collection[str]
    ) -> Iterator[tuple[Place, str]]:
        forms = ["or", *self._words, *written.words]
        for event, lines in written.lines.items():
            if event not in fields_of:
                yield ("lines", event), f"unknown event {event!r}: {did_you_mean(event, fields_of)}"
                continue
            for index, line in enumerate(lines):
                place, text = (
                    ("lines", event, index),
                    " ".join((*line.say, *line.later, line.again or "", line.brief or "", line.voice or "")),
                )
                for name, form in (*_FIELD.findall(text), *((name, "") for name in line.when)):
                    if name not in fields_of[event]:
                        yield (
                            place,
                            f"{event} has no {name!r}: it has {', '.join(sorted(fields_of[event])) or 'no fields'}",
                        )
                    if form.removesuffix(" or") not in ("", *forms) and "/" not in form:
                        yield place, f"unknown form {form!r}: {did_you_mean(form, forms)}"
                for sound in SOUND.findall(text):
                    if sound not in (*sounds, REPLAY) and not _FIELD.fullmatch(sound):
                        yield place, f"there is no sound {sound!r}: {did_you_mean(sound, sorted(sounds))}"

    def add_words(self, name: str, table: Mapping[str, str]) -> None:
        self._words[name] = {**self._words.get(name, {}), **table}

    def words(self, table: str) -> tuple[str, ...]:
        return tuple(self._words[table].values())

    def cues(self, event: object, form: Literal["say", "again", "brief"] = "say", talk: Talk = "usual") -> list[Cue]:
        # Sounds are split off before any field is filled in, so a name or a story's text is never markup.
        cues: list[Cue] = []
        line = self._line(event)[1]
        voice = self.fill(line.voice or "", event)
        for index, part in enumerate(SOUND.split(self._template(event, form, talk))):
            filled = _SPARE_STOP.sub("", self.fill(part, event))
            if index % 2:
                cues.append(Sound(filled))
            else:
                sentences = (each.strip(' "“”') for each in self._reading.sentences(filled))
                worded = (each[0].upper() + each[1:] for each in sentences if re.search(r"\w", each))
                cues += [Speech(each, voice or None, line.story) for each in worded]
        return cues

    def understudy(self) -> "Narrator":
        """It goes on from where this one is, and what it says does not count as told here."""
        other = copy(self)
        other._told = self._told.copy()
        return other

    def sentences(self, event: object, talk: Talk) -> list[Speech]:
        return [each for each in self.cues(event, "say", talk) if isinstance(each, Speech)]

    def _line(self, event: object) -> tuple[int, Line]:
        for index, line in enumerate(self.lines.get(type(event).__name__, ())):
            if fits(line.when, event):
                return index, line
        return -1, Line()

    def _template(self, event: object, form: str, talk: Talk = "usual") -> str:
        index, line = self._line(event)
        if form != "say":
            chosen = (line.again, *line.say) if form == "again" else (line.brief, *line.later, *line.say)
            return next(filter(None, chosen), "")
        times = self._told[type(event).__name__, index]
        self._told[type(event).__name__, index] += 1
        options = line.later if line.later and times >= _TIMES_IN_FULL[talk] else line.say
        return options[times % len(options)] if options else ""

    def fill(self, template: str, event: object) -> str:
        return _FIELD.sub(lambda field: self._words_for(getattr(event, field[1]), field[2] or ""), template)

    def _words_for(self, value: Any, form: str) -> str:
        if value is None:
            return ""
        if isinstance(value, tuple):
            parts = [self._words_for(each, form.removesuffix(" or")) for each in value]
            if len(parts) < 2 or is_dataclass(value[0]):
                return " ".join(parts)
            return f"{', '.join(parts[:-1])}{', or' if form.split()[-1:] == ['or'] else ' and'} {parts[-1]}"
        if is_dataclass(value):
            return self.fill(self._template(value, "say"), value)
        if "/" in form:
            return f"{value} {form.split('/')[value != 1]}"
        table = self._words.get(form, {})
        if isinstance(value, float) and table:
            numbers = [key for key in table if re.fullmatch(r"\d+(\.\d+)?", key)]
            value = min(numbers, key=lambda key: abs(float(key) - value), default=value)
        return table.get(str(value), str(value))
