"""What is written on each button, and what the narrator says that it does. The words are in each labels.yaml."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field, model_validator

from tablevoice.files.document import read_document
from tablevoice.narration.lines import Narrator, fits
from tablevoice.rules.engine.records import OneOrMore, Record, Text
from tablevoice.rules.engine.steps import Command

OURS = Path(__file__).with_name("labels.yaml")
_OTHER_GAMES = "game"  # the group for a command that nobody has written a label for


class _Written(Record):
    when: dict[str, Text] = Field(default_factory=dict)
    label: Text
    hear: Text | None = None  # what it does, where the label would not tell a listener
    title: Text | None = None  # for all of the command's buttons at once
    asks: Text | None = None  # the question to put before it is pressed
    group: Text | None = None  # where it is found when it is not asked for; with none, it is not shown then

    @model_validator(mode="before")
    @classmethod
    def _just_words(cls, written: Any) -> Any:
        return {"label": written} if isinstance(written, str) else written


class _LabelsFile(Record):
    labels: dict[str, Annotated[tuple[_Written, ...], OneOrMore]]
    own: dict[str, Text] = Field(default_factory=dict)  # what the page's own buttons do, by name
    words: dict[str, dict[str, Text]] = Field(default_factory=dict)


@dataclass(frozen=True)
class Label:
    text: str
    hear: str
    title: str
    asks: str | None = None
    group: str | None = None


class Labels:
    def __init__(self, files: Iterable[Path], narrator: Narrator, phrase: Callable[[Command], str]) -> None:
        """A command with no label of its own, as in a game that a program has added, is given its `phrase`."""
        self.written: dict[str, tuple[_Written, ...]] = {}
        self.own: dict[str, str] = {}
        self._narrator, self._phrase = narrator, phrase
        for each in (read_document(path).as_record(_LabelsFile) for path in files):
            self.written |= each.labels
            self.own |= each.own
            for name, table in each.words.items():
                narrator.add_words(name, table)

    def of(self, command: Command) -> Label:
        def filled(text: str) -> str:
            words = re.sub(r"\bi\b", "I", self._narrator.fill(text, command))
            return words[:1].upper() + words[1:]

        if not (cases := self.written.get(type(command).__name__)):
            phrase = self._phrase(command).capitalize()
            return Label(phrase, phrase, phrase, group=_OTHER_GAMES)
        # What a case leaves out is taken from the last, which is the general one.
        case, general = next(each for each in cases if fits(each.when, command)), cases[-1]
        hear, asks = case.hear or general.hear or case.label, case.asks or general.asks
        title = general.title or case.label
        return Label(filled(case.label), filled(hear), filled(title), asks and filled(asks), general.group)
