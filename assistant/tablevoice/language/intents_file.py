"""An intents file as it is written, in hassil's format."""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Annotated, Any, ClassVar, Self

from hassil.expression import Expression, TextChunk
from hassil.parse_expression import parse_sentence
from hassil.parser import ParseError
from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from tablevoice.language.normalise import number_words
from tablevoice.rules.engine.records import OneOrMore, Record, Text, Texts
from tablevoice.rules.engine.steps import Value

_WIDEST_RANGE = 1000
_MOST_NUMBERS = 10_000  # in all of a file's ranges
_MOST_BRACKETS = 60
_RULE, _LIST = re.compile(r"<([^<>]+)>"), re.compile(r"\{([^{}:]+)(?::([^{}]+))?\}")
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


class _HassilRecord(Record):
    """hassil has keys for a home assistant's replies and for speed, which change nothing here, and a few that would."""

    ignored: ClassVar[tuple[str, ...]] = ()
    unsupported: ClassVar[Mapping[str, str]] = {}  # with what to do instead

    @model_validator(mode="before")
    @classmethod
    def _only_what_is_used(cls, written: Any) -> Any:
        if not isinstance(written, Mapping):
            return written
        for key, cure in cls.unsupported.items():
            if written.get(key) not in (None, "", {}, "false", "no"):
                raise ValueError(f"hassil's `{key}` cannot be used here: {cure}")
        return {key: value for key, value in written.items() if key not in (*cls.ignored, *cls.unsupported)}


class _ListValue(_HassilRecord):
    ignored = "context", "metadata"

    spoken: Template = Field(alias="in")
    out: Out | None = None

    @model_validator(mode="before")
    @classmethod
    def _bare(cls, written: Any) -> Any:
        return {"in": written} if isinstance(written, str) else written


class _Range(_HassilRecord):
    ignored = "digits", "words", "words_language"
    unsupported: ClassVar = dict.fromkeys(("multiplier", "fractions"), "list the values, with `in` and `out`")

    first: int = Field(alias="from", ge=-999_999)
    to: int = Field(le=999_999)
    step: int = Field(default=1, ge=1)
    type: Text = "number"

    @model_validator(mode="after")
    def _fits(self) -> Self:
        if not 0 <= (self.to - self.first) // self.step <= _WIDEST_RANGE:
            raise ValueError(f"a range runs upwards, over {_WIDEST_RANGE} numbers at most")
        return self


class _List(_HassilRecord):
    unsupported: ClassVar = {"wildcard": "list the words to listen for under `values`"}

    values: tuple[_ListValue, ...] = ()
    range: _Range | None = None
    only: bool = False  # it takes no other way of saying the slot's values

    @property
    def numbers(self) -> Sequence[int]:
        return range(self.range.first, self.range.to + 1, self.range.step) if self.range else ()

    def expanded(self) -> Values:
        listed = ((parse(each.spoken), each.spoken if each.out is None else each.out) for each in self.values)
        return (*listed, *((TextChunk(number_words(number)), number) for number in self.numbers))


class _Block(_HassilRecord):
    ignored = "response", "metadata", "settings", "required_keywords", "inferred_domain"
    unsupported: ClassVar = dict.fromkeys(
        ("requires_context", "excludes_context", "name_domains"), "give these sentences a list of their own"
    )

    sentences: Annotated[tuple[Template, ...], OneOrMore]
    slots: dict[str, Out] = Field(default_factory=dict)
    lists: dict[str, _List] = Field(default_factory=dict)
    expansion_rules: dict[str, Template] = Field(default_factory=dict)


class _Intent(Record):
    data: tuple[_Block, ...]


class IntentsFile(_HassilRecord):
    ignored = "responses", "settings"

    version: int = 1
    language: Text = "en"
    intents: dict[str, _Intent] = Field(default_factory=dict)
    lists: dict[str, _List] = Field(default_factory=dict)
    expansion_rules: dict[str, Template] = Field(default_factory=dict)
    skip_words: Texts = ()

    @model_validator(mode="after")
    def _ranges_fit(self) -> Self:
        scopes: list[Self | _Block] = [self, *(block for intent in self.intents.values() for block in intent.data)]
        if sum(len(each.numbers) for scope in scopes for each in scope.lists.values()) > _MOST_NUMBERS:
            raise ValueError(f"the ranges hold more than {_MOST_NUMBERS} numbers in all")
        return self

    def flattened(self, mark: str) -> Self:
        """A block's own rules and lists move to the top, under names with `mark` in them that no other block has."""
        rules, lists, intents = dict(self.expansion_rules), dict(self.lists), {}
        for name, intent in self.intents.items():
            blocks = list(intent.data)
            for number, block in enumerate(blocks):
                if block.lists or block.expansion_rules:
                    scope = _Scope(f"_in_{name}_{number + 1}_{mark}", block, self.expansion_rules)
                    blocks[number] = block.model_copy(update={"sentences": tuple(map(scope.renamed, block.sentences))})
                    rules |= scope.used_rules()
                    lists |= {each + scope.suffix: values for each, values in block.lists.items()}
            intents[name] = intent.model_copy(update={"data": tuple(blocks)})
        return self.model_copy(update={"intents": intents, "expansion_rules": rules, "lists": lists})


class _Scope:
    """As in hassil, a block's own names also count inside any of the file's rules that it uses."""

    def __init__(self, suffix: str, block: _Block, outer_rules: Mapping[str, str]) -> None:
        self.suffix, self._lists, self._rules = suffix, block.lists, {**outer_rules, **block.expansion_rules}
        self._used: list[str] = []

    def renamed(self, template: str) -> str:
        return _LIST.sub(self._list, _RULE.sub(self._rule, template))

    def _rule(self, found: re.Match[str]) -> str:
        if found[1] not in self._rules:
            return found[0]
        self._used += [] if found[1] in self._used else [found[1]]
        return f"<{found[1]}{self.suffix}>"

    def _list(self, found: re.Match[str]) -> str:
        return f"{{{found[1]}{self.suffix}:{found[2] or found[1]}}}" if found[1] in self._lists else found[0]

    def used_rules(self) -> dict[str, str]:
        # The list grows as it is read, by the rules that these use.
        return {name + self.suffix: self.renamed(self._rules[name]) for name in self._used}
