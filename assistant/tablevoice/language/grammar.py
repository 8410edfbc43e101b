"""All that can be said at one moment, as a graph of words.

Typed words are matched against it, and the recognisers search along it, so one set of templates decides
both what is heard and what it means.
"""

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import permutations

from hassil.expression import Alternative, Expression, ListReference, Permutation, RuleReference, Sequence, TextChunk

from tablevoice.language.intents_file import Values
from tablevoice.language.normalise import letters, plain
from tablevoice.problems import Problem
from tablevoice.rules.engine.steps import Value

Lists = Mapping[tuple[str, str], Values]  # by the name of the list, and of the slot that it fills
_MOST_STEPS = 300_000  # of building; a template that needs more would take seconds and hundreds of megabytes


@dataclass(frozen=True)
class Intent:
    name: str
    slots: tuple[tuple[str, Value], ...] = ()
    corrects: bool = False  # "no, I said six": it replaces the last move


@dataclass(frozen=True)
class Parse:
    intents: tuple[Intent, ...]  # two where a second player followed without a pause
    words: tuple[str, ...]
    starts: tuple[int, ...]  # the word at which each intent begins
    odds: float  # log prior: 0 for what was asked, lower for what is only allowed


# Marks are edges that take no word but say what the words mean.
@dataclass(frozen=True)
class Begin:
    """An intent starts here."""

    intent: Intent
    odds: float


@dataclass(frozen=True)
class Fill:
    slot: str
    value: Value
    redundant: bool = False
    adds: bool = False  # to the number that the slot holds so far


@dataclass(frozen=True)
class Retract:
    """ "Five, I mean six"."""


@dataclass(frozen=True)
class Aside:
    """Words that seldom follow, such as a second command. They cost odds, and are not worth waiting for."""

    odds: float


Mark = Begin | Fill | Retract | Aside
# A node, and the letters still to be said of the word that leads to it.
Position = frozenset[tuple[int, str]]
# The part of a word that is written so far, and the node from which that word will leave.
_Frontier = dict[str, int]


@dataclass
class _Node:
    words: list[tuple[str, str, int]] = field(default_factory=list)  # letters, word, target
    marks: list[tuple[Mark | None, int]] = field(default_factory=list)


class Grammar:
    START, END = 0, 1

    def __init__(self, spellings: Mapping[str, tuple[str, ...]] | None = None) -> None:
        self.nodes = [_Node(), _Node()]
        self.examples: list[str] = []  # one way to say each thing that is asked for
        self._spellings = spellings or {}
        self._steps = 0
        self._words_from: dict[int, tuple[list[tuple[str, str, int]], bool]] = {}
        self._next: dict[Position, dict[str, Position]] = {}

    def node(self) -> int:
        self.nodes.append(_Node())
        return len(self.nodes) - 1

    def link(self, source: int, target: int, mark: Mark | None = None) -> int:
        self.nodes[source].marks.append((mark, target))
        return target

    def add(
        self,
        source: int,
        expression: Expression,
        rules: Mapping[str, Expression],
        lists: Lists,
        redundant: tuple[str, ...] = (),
        summed: Collection[str] = (),
    ) -> int:
        """Adds the paths of a template, and returns the node at which they end. Both of the last name slots."""

        def walk(part: Expression, frontier: _Frontier) -> _Frontier:
            self._steps += len(frontier)
            if self._steps > _MOST_STEPS:
                raise Problem("These sentence templates allow too many wordings. Use fewer nested choices.")
            match part:
                case TextChunk():
                    first, *rest = plain(part.text).split(" ")
                    frontier = {written + first: node for written, node in frontier.items()}
                    for word in rest:
                        frontier = {word: self._end_word(frontier)}
                    return frontier
                case Alternative():
                    return self._merge(walk(item, frontier) for item in part.items)
                case Permutation():
                    orders = permutations(part.items)
                    spaced = (Sequence([each for item in order for each in (item, TextChunk(" "))]) for order in orders)
                    return self._merge(walk(each, frontier) for each in spaced)
                case Sequence():
                    for item in part.items:
                        frontier = walk(item, frontier)
                    return frontier
                case RuleReference():
                    return walk(rules[part.rule_name], frontier)
            assert isinstance(part, ListReference)
            slot, values = part.slot_name, lists.get((part.list_name, part.slot_name), ())
            fills = ((spoken, Fill(slot, value, slot in redundant, slot in summed)) for spoken, value in values)
            return self._merge(
                walk(spoken, {w: self.link(n, self.node(), fill) for w, n in frontier.items()})
                for spoken, fill in fills
            )

        return self._end_word(walk(expression, {"": source}))

    def _end_word(self, frontier: _Frontier) -> int:
        if list(frontier) == [""]:
            return frontier[""]
        target = self.node()
        for word, source in frontier.items():
            if spelled := letters(word):
                self.nodes[source].words += [
                    (each, word, target) for each in (spelled, *self._spellings.get(spelled, ()))
                ]
            else:
                self.link(source, target)
        return target

    def _merge(self, frontiers: Iterable[_Frontier]) -> _Frontier:
        sources: dict[str, list[int]] = {}
        for frontier in frontiers:
            for written, node in frontier.items():
                sources.setdefault(written, []).append(node)
        merged = {}
        for written, nodes in sources.items():
            merged[written] = nodes[0] if len(nodes) == 1 else self.node()
            for node in nodes if len(nodes) > 1 else ():
                self.link(node, merged[written])
        return merged

    def words_from(self, node: int) -> tuple[list[tuple[str, str, int]], bool]:
        """The word edges that can be taken next, and whether the sentence may end instead."""
        if node in self._words_from:
            return self._words_from[node]
        seen, waiting = {node}, [node]
        while waiting:
            fresh = {target for _, target in self.nodes[waiting.pop()].marks} - seen
            seen |= fresh
            waiting += fresh
        self._words_from[node] = [edge for each in sorted(seen) for edge in self.nodes[each].words], self.END in seen
        return self._words_from[node]

    @cached_property
    def start(self) -> Position:
        return frozenset({(self.START, "")})

    def next_letters(self, position: Position) -> dict[str, Position]:
        """Where each letter leads. The empty letter is there if the sentence may end."""
        if position not in self._next:
            ahead = {each for each in position if each[1]}
            for node, rest in position:
                if not rest:
                    edges, may_end = self.words_from(node)
                    ahead |= {(target, spelled) for spelled, _, target in edges} | (
                        {(self.END, "")} if may_end else set()
                    )
            grouped: dict[str, set[tuple[int, str]]] = {}
            for node, rest in ahead:
                grouped.setdefault(rest[:1], set()).add((node, rest[1:]))
            self._next[position] = {letter: frozenset(group) for letter, group in grouped.items()}
        return self._next[position]

    def _walks(self, spelled: str) -> Iterator[tuple[int, Parse]]:
        """Each node that the letters can end at, by the first way there. Earlier templates come first."""
        seen: set[tuple[int, int]] = set()
        waiting = [(self.START, 0, Parse((), (), (), 0))]
        while waiting:
            node, used, parse = waiting.pop()
            if (node, used) in seen:
                continue
            seen.add((node, used))
            if used == len(spelled):
                yield node, parse
            onward = [
                (target, used + len(each), replace(parse, words=(*parse.words, word)))
                for each, word, target in self.nodes[node].words
                if spelled.startswith(each, used)
            ]
            onward += [(target, used, _marked(parse, mark)) for mark, target in self.nodes[node].marks]
            waiting += reversed(onward)

    def parse(self, text: str) -> Parse | None:
        return next((parse for node, parse in self._walks(letters(text)) if node == self.END), None)

    def is_whole(self, parse: Parse) -> bool:
        """False if more words could still change the meaning, as a name does after a call."""
        walks = self._walks(letters(" ".join(parse.words)))
        return not any(
            so_far.odds >= parse.odds and self._may_change(node, so_far.intents != parse.intents)
            for node, so_far in walks
        )

    def _may_change(self, node: int, differs: bool) -> bool:
        waiting = [(target, differs) for _, _, target in self.nodes[node].words]
        seen = set(waiting)
        while waiting:
            here, changed = waiting.pop()
            if here == self.END and changed:
                return True
            onward = {(target, changed) for _, _, target in self.nodes[here].words}
            onward |= {(t, changed or _matters(m)) for m, t in self.nodes[here].marks if not isinstance(m, Aside)}
            waiting += onward - seen
            seen |= onward
        return False


def _matters(mark: Mark | None) -> bool:
    return mark is not None and not (isinstance(mark, Fill) and mark.redundant)


def _marked(parse: Parse, mark: Mark | None) -> Parse:
    match mark:
        case Begin(intent, odds):
            return Parse((*parse.intents, intent), parse.words, (*parse.starts, len(parse.words)), parse.odds + odds)
        case Fill(slot, value, _, adds):
            last = parse.intents[-1]
            value = int(dict(last.slots).get(slot, 0)) + int(value) if adds else value
            slots = tuple(sorted((dict(last.slots) | {slot: value}).items()))
            return replace(parse, intents=(*parse.intents[:-1], replace(last, slots=slots)))
        case Retract():
            return replace(parse, intents=parse.intents[:-1], starts=parse.starts[:-1])
        case Aside(odds):
            return replace(parse, odds=parse.odds + odds)
    return parse
