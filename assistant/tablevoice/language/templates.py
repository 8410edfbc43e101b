"""Loads sentence templates, written in hassil's format."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Annotated, Any, Self

from hassil.expression import Alternative, Expression, Group, ListReference, RuleReference, TextChunk
from hassil.parse_expression import parse_sentence
from hassil.parser import ParseError
from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from tablevoice.files.document import Document, Place, did_you_mean
from tablevoice.language.normalise import number_words
from tablevoice.language.template_cost import MOST_STEPS, MOST_STEPS_IN_GAME, CostBudget
from tablevoice.rules.engine.records import OneOrMore, Record, Text, Texts
from tablevoice.rules.engine.steps import Value

_WIDEST_RANGE = 1000
_MOST_NUMBERS = 10_000  # in all of a file's ranges
_MOST_BRACKETS = 60
_MOST_CHARACTERS = 30_000  # four times our longest; hassil needs over half a second to read as many
Values = tuple[tuple[Expression, Value], ...]


@lru_cache(maxsize=4096)
def parse(template: str) -> Expression:
    return parse_sentence(template).expression


def _parses(template: str) -> str:
    brackets = [(template.count(pair[0]), template.count(pair[1])) for pair in ("()", "[]", "{}", "<>")]
    if sum(opened for opened, _ in brackets) > _MOST_BRACKETS:
        raise ValueError(f"this template has more than {_MOST_BRACKETS} brackets: split it up")
    try:
        if all(opened == closed for opened, closed in brackets):
            parse(template)
            return template
    except (ParseError, AssertionError, ValueError, IndexError):
        pass
    raise ValueError(f"the brackets in {template!r} do not pair up")


def _number_or_text(written: Any) -> Any:
    return int(written) if isinstance(written, str) and written.isdecimal() and len(written) < 10 else written


Template = Annotated[Text, AfterValidator(_parses)]
Out = Annotated[Value, BeforeValidator(_number_or_text)]


class _ListValue(Record):
    spoken: Template = Field(alias="in")
    out: Out | None = None

    @model_validator(mode="before")
    @classmethod
    def _bare(cls, written: Any) -> Any:
        return {"in": written} if isinstance(written, str) else written


class _Range(Record):
    first: int = Field(alias="from", ge=-999_999)
    to: int = Field(le=999_999)
    step: int = Field(default=1, ge=1)
    type: Text = "number"

    @model_validator(mode="after")
    def _fits(self) -> Self:
        if not 0 <= (self.to - self.first) // self.step <= _WIDEST_RANGE:
            raise ValueError(f"a range runs upwards, over {_WIDEST_RANGE} numbers at most")
        return self


class _List(Record):
    values: tuple[_ListValue, ...] = ()
    range: _Range | None = None
    only: bool = False  # it takes no other way of saying the slot's values

    @property
    def numbers(self) -> Sequence[int]:
        return range(self.range.first, self.range.to + 1, self.range.step) if self.range else ()

    def expanded(self) -> Values:
        listed = ((parse(each.spoken), each.spoken if each.out is None else each.out) for each in self.values)
        return (*listed, *((TextChunk(number_words(number)), number) for number in self.numbers))


class _Block(Record):
    sentences: Annotated[tuple[Template, ...], OneOrMore]
    slots: dict[str, Out] = Field(default_factory=dict)


class _Intent(Record):
    data: tuple[_Block, ...]


class _IntentsFile(Record):
    version: int = 1
    language: Text = "en"
    intents: dict[str, _Intent] = Field(default_factory=dict)
    lists: dict[str, _List] = Field(default_factory=dict)
    expansion_rules: dict[str, Template] = Field(default_factory=dict)
    skip_words: Texts = ()

    @model_validator(mode="after")
    def _ranges_fit(self) -> Self:
        if sum(len(each.numbers) for each in self.lists.values()) > _MOST_NUMBERS:
            raise ValueError(f"the ranges hold more than {_MOST_NUMBERS} numbers in all")
        return self


@dataclass(frozen=True)
class Sentence:
    expression: Expression
    fixed: Mapping[str, Value]  # slots that the sentence fills without naming them


@dataclass
class Templates:
    intents: dict[str, list[Sentence]] = field(default_factory=dict)
    lists: dict[str, Values] = field(default_factory=dict)
    rules: dict[str, Expression] = field(default_factory=dict)
    skip_words: list[str] = field(default_factory=list)
    closed_lists: set[str] = field(default_factory=set)  # those with `only`

    def add(self, document: Document, slots_of: Mapping[str, set[str]] | None = None) -> None:
        """A file's sentences, list values and rules add to those already here.

        `slots_of` names the intents that exist and the slots that the game fills. Without it, any intent
        will do, and every list must be in the file.
        """
        if len(str(document.data)) > _MOST_CHARACTERS:
            document.refuse([((), f"an intents file can hold {_MOST_CHARACTERS} characters at most: split it up")])
        written = document.as_record(_IntentsFile)
        joined = Templates(lists=dict(self.lists), rules=dict(self.rules))  # a refused file must leave no trace
        for name, rule in written.expansion_rules.items():
            adds = self.rules.get(name, parse(rule)) is not parse(rule)  # a copy of our file repeats our rules
            joined.rules[name] = Alternative([self.rules[name], parse(rule)]) if adds else parse(rule)
        for name, values in written.lists.items():
            both = self.lists.get(name, ()) + values.expanded()
            joined.lists[name] = tuple({(id(spoken), value): (spoken, value) for spoken, value in both}.values())
        if place := joined._too_costly(written, self.intents, in_game=slots_of is not None):
            document.refuse([(place, "this allows too many wordings: use fewer nested choices and (any;order) parts")])
        document.refuse(joined._faults(written, slots_of))
        self.lists, self.rules = joined.lists, joined.rules
        self.skip_words += written.skip_words
        self.closed_lists |= {name for name, each in written.lists.items() if each.only}
        for name, intent in written.intents.items():
            sentences = (Sentence(parse(text), block.slots) for block in intent.data for text in block.sentences)
            self.intents.setdefault(name, []).extend(sentences)

    def _too_costly(self, written: _IntentsFile, earlier: dict[str, list[Sentence]], *, in_game: bool) -> Place | None:
        """Found now, or it would stop a game at the first moment that listens for it."""
        budget = CostBudget(self.rules, self.lists, MOST_STEPS_IN_GAME if in_game else MOST_STEPS)
        parts: list[tuple[Place, Expression]] = [
            *((("expansion_rules", name), self.rules[name]) for name in written.expansion_rules),
            *((("lists", name), spoken) for name in written.lists for spoken, _ in self.lists[name]),
            *((("expansion_rules",), each.expression) for sentences in earlier.values() for each in sentences),
            *(
                (("intents", name, "data", number, "sentences", index), parse(text))
                for name, intent in written.intents.items()
                for number, block in enumerate(intent.data)
                for index, text in enumerate(block.sentences)
            ),
        ]
        return next((place for place, expression in parts if not budget.allows(expression)), None)

    def _faults(self, written: _IntentsFile, slots_of: Mapping[str, set[str]] | None) -> Iterator[tuple[Place, str]]:
        for name in written.expansion_rules:
            yield from ((("expansion_rules", name), cause) for cause in self._unknown(self.rules[name], None, (name,)))
        for name, values in written.lists.items():
            if not values.values and not values.range:
                yield ("lists", name), "a list needs `values` or a `range`"
            for index, value in enumerate(values.values):
                if any(self.references(parse(value.spoken), follow_rules=False)):
                    yield ("lists", name, "values", index), "a list's value cannot use another list or a rule"
        for name, intent in written.intents.items():
            if slots_of is not None and name not in slots_of:
                yield ("intents", name), f"unknown intent {name!r}: {did_you_mean(name, slots_of)}"
                continue
            slots = set(self.lists) if slots_of is None else slots_of[name]
            for number, block in enumerate(intent.data):
                place = "intents", name, "data", number
                if slots_of is not None:
                    yield from (
                        ((*place, "slots"), f"{name} has no slot {slot!r}") for slot in block.slots.keys() - slots
                    )
                for index, text in enumerate(block.sentences):
                    causes = self._unknown(parse(text), slots, (), by_slot=slots_of is not None)
                    yield from (((*place, "sentences", index), cause) for cause in causes)

    def _unknown(
        self, expression: Expression, known: set[str] | None, within: tuple[str, ...], *, by_slot: bool = False
    ) -> Iterator[str]:
        for each in self.references(expression, follow_rules=False):
            if isinstance(each, ListReference):
                name = each.slot_name if by_slot else each.list_name
                if known is not None and name not in known:
                    cure = did_you_mean(name, sorted(known)) if known else "none can be used here"
                    yield f"unknown list {{{name}}}: {cure}"
            elif each.rule_name not in self.rules:
                yield f"unknown rule <{each.rule_name}>: add it under expansion_rules"
            elif each.rule_name in within or len(within) >= 4:
                yield f"the rule <{each.rule_name}> uses itself, or rules are nested more than 4 deep"
            else:
                yield from self._unknown(self.rules[each.rule_name], known, (*within, each.rule_name), by_slot=by_slot)

    def references(
        self, expression: Expression, *, follow_rules: bool = True
    ) -> Iterator[ListReference | RuleReference]:
        if isinstance(expression, Group):
            for item in expression.items:
                yield from self.references(item, follow_rules=follow_rules)
        elif isinstance(expression, RuleReference) and follow_rules:
            yield from self.references(self.rules[expression.rule_name])
        elif isinstance(expression, ListReference | RuleReference):
            yield expression


def wordings(part: Expression, rules: Mapping[str, Expression], slots: Mapping[str, str], count: int) -> list[str]:
    """Up to that many ways to say a template. They step through its choices together, so each choice is soon used."""

    def write(part: Expression, step: int) -> str:
        match part:
            case TextChunk():
                return part.original_text
            case RuleReference():
                return write(rules[part.rule_name], step)
            case ListReference():
                return slots.get(part.slot_name, "")
            case Alternative():
                return write(part.items[step % len(part.items)], step // len(part.items))
        assert isinstance(part, Group)
        return "".join(write(each, step) for each in part.items)

    return list(dict.fromkeys(" ".join(write(part, step).split()) for step in range(count)))
