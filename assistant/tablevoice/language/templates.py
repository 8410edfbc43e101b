"""Loads sentence templates, written in hassil's format."""

import zlib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from hassil.expression import Alternative, Expression, Group, ListReference, RuleReference, TextChunk

from tablevoice.files.document import Document, Place, did_you_mean
from tablevoice.language.intents_file import IntentsFile, Values, parse
from tablevoice.language.template_cost import MOST_STEPS, MOST_STEPS_IN_GAME, CostBudget
from tablevoice.rules.engine.steps import Value

_MOST_CHARACTERS = 30_000  # four times our longest; hassil needs over half a second to read as many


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
        written = document.as_record(IntentsFile).flattened(f"{zlib.crc32(str(document.data).encode()):x}")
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

    def _too_costly(self, written: IntentsFile, earlier: dict[str, list[Sentence]], *, in_game: bool) -> Place | None:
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

    def _faults(self, written: IntentsFile, slots_of: Mapping[str, set[str]] | None) -> Iterator[tuple[Place, str]]:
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
