"""Example sentences: for each intent, and for what is said that is no intent. They are in intents/examples/."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, NamedTuple

from pydantic import Field, model_validator

from tablevoice.files.document import Document, Place, did_you_mean
from tablevoice.language.intents_file import Out
from tablevoice.language.mentions import STAND_INS, Cues, SlotKind, words_of
from tablevoice.language.templates import Templates, wordings
from tablevoice.rules.engine.records import PLACEHOLDER, Name, Record, Texts
from tablevoice.rules.engine.steps import Value

_ALREADY_PLAIN = re.compile(r"[a-z' ]+")  # as nearly all are, which saves time
_WORDINGS_A_TEMPLATE = 8

SlotKinds = Mapping[str, Mapping[str, SlotKind]]  # by intent, then by slot


class Other(StrEnum):
    """What a sentence can be, besides an intent. Each is a key of an examples file."""

    TALK = "talk"  # between players
    ANSWER = "answers"  # a way to wrap the answer to any question
    UNUSABLE = "unusable"  # a reply to the narrator's question that is none of its answers
    REQUEST = "requests"  # for something that it cannot do
    QUESTION = "questions"  # that it has no answer to
    PLEASANTRY = "pleasantries"
    FREE_ANSWER = "free_answers"  # to an open question


class Label(NamedTuple):
    name: str  # an intent's, or an `Other`
    slots: tuple[tuple[str, Value], ...] = ()
    asked: str | None = None  # the only question that it answers


class _Block(Record):
    say: Texts
    slots: dict[str, Out] = Field(default_factory=dict)
    asked: Name | None = None

    @model_validator(mode="before")
    @classmethod
    def _just_words(cls, written: Any) -> Any:
        return {"say": written} if isinstance(written, str) else written


class _ExamplesFile(Record):
    version: int = 1
    examples: dict[str, tuple[_Block, ...]] = Field(default_factory=dict)
    talk: Texts = ()
    answers: Texts = ()
    unusable: Texts = ()
    requests: Texts = ()
    questions: Texts = ()
    pleasantries: Texts = ()
    free_answers: Texts = ()
    cues: Cues | None = None


def _with_stand_ins(sentence: str) -> str:
    sentence = PLACEHOLDER.sub(lambda name: STAND_INS.get(name[1], name[1]), sentence).lower()
    return sentence if _ALREADY_PLAIN.fullmatch(sentence) else " ".join(words_of(sentence))


@dataclass
class Examples:
    labelled: dict[tuple[str, Label], None] = field(default_factory=dict)  # an ordered set of sentences with labels
    written_for: set[str] = field(default_factory=set)  # the intents that have more examples than their templates
    cues: Cues = field(default_factory=Cues)

    def _note(self, sentence: str, label: Label) -> None:
        if sentence := _with_stand_ins(sentence):
            self.labelled[sentence, label] = None

    def add(self, document: Document, slots_of: SlotKinds, events: Mapping[str, object]) -> None:
        written = document.as_record(_ExamplesFile)
        document.refuse(_faults(written, slots_of, events))
        self.cues = self.cues.joined(written.cues) if written.cues else self.cues
        self.written_for.update(written.examples)
        for other in Other:
            for sentence in getattr(written, other):
                self._note(sentence, Label(other))
        for name, blocks in written.examples.items():
            for block in blocks:
                for sentence in block.say:
                    self._note(sentence, Label(name, tuple(sorted(block.slots.items())), block.asked))

    def telling_words(self) -> dict[tuple[str, str], Counter[Label]]:
        """By intent and word: the values that the word is used to describe, if that is mostly one of them."""
        uses: dict[tuple[str, str], Counter[Label]] = {}
        for sentence, label in self.labelled:
            for word in filter(self.cues.is_telling, set(sentence.split())) if label.slots else ():
                uses.setdefault((label.name, word), Counter())[label._replace(asked=None)] += 1
        return {key: each for key, each in uses.items() if max(each.values()) > max(2, each.total() / 2)}

    def add_templates(self, templates: Templates, slots_of: SlotKinds) -> None:
        """So an intent is understood by its meaning even if nobody has written examples for it."""
        for name, sentences in templates.intents.items():
            stand_ins = {slot: STAND_INS[kind] for slot, kind in slots_of[name].items()}
            for each in sentences:
                for sentence in wordings(each.expression, templates.rules, stand_ins, _WORDINGS_A_TEMPLATE):
                    self._note(sentence, Label(name, tuple(sorted(each.fixed.items()))))


def _faults(written: _ExamplesFile, slots_of: SlotKinds, events: Mapping[str, object]) -> Iterator[tuple[Place, str]]:
    said: list[tuple[Place, str]] = [
        ((other, index), sentence) for other in Other for index, sentence in enumerate(getattr(written, other))
    ]
    for name, blocks in written.examples.items():
        if name not in slots_of:
            yield ("examples", name), f"unknown intent {name!r}: {did_you_mean(name, slots_of)}"
            continue
        for index, block in enumerate(blocks):
            place = "examples", name, index
            said += ((place, sentence) for sentence in block.say)
            yield from ((place, f"{name} has no slot {slot!r}") for slot in block.slots if slot not in slots_of[name])
            if block.asked and block.asked not in events:
                yield place, f"unknown question {block.asked!r}: {did_you_mean(block.asked, events)}"
    for where, sentence in said:
        for name in (each for each in PLACEHOLDER.findall(sentence) if each not in STAND_INS):
            yield where, f"unknown placeholder {{{name}}}: use {{player}}, {{number}} or {{choice}}"
