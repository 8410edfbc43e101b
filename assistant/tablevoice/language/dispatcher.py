"""The one way from words to commands, for every game: offers become a grammar, and intents become commands."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import MISSING, dataclass, fields, replace
from functools import cached_property, lru_cache
from itertools import product
from typing import NamedTuple

from hassil.expression import Alternative, Expression, Group, ListReference, RuleReference, TextChunk

from tablevoice.language.grammar import Aside, Begin, Grammar, Intent, Lists, Retract
from tablevoice.language.intents_file import Values
from tablevoice.language.normalise import in_latin, letters, number_words, plain
from tablevoice.language.numbers import in_parts
from tablevoice.language.templates import Sentence, Templates, wordings
from tablevoice.rules.engine.answers import Answered
from tablevoice.rules.engine.referee import Called
from tablevoice.rules.engine.steps import Command, Offer, Tier, Value, choices

# Log odds against what the prompt asked for: a rare command needs clearer speech than an expected one.
_TIER_ODDS = {Tier.ASKED: 0.0, Tier.ALLOWED: -0.7, Tier.REFUSED: -1.2}
_ASIDE_ODDS = -3.0
_MOST_OPEN_WORDS = 2
_STAND_IN = "xxx"  # for the word or two in an open slot
_MOST_NAMES = 16  # that are taken from one value of a list


@dataclass(frozen=True)
class Expected:
    """All that can be said at one moment."""

    offers: tuple[Offer, ...]
    following: tuple[Offer, ...] = ()
    correctable: tuple[Offer, ...] = ()  # the offers that the last move was made from
    question: str | None = None  # the prompt's name
    turn: str | None = None
    players: tuple[str, ...] = ()
    free_choice: bool = False  # as in `Wait`
    on_request: tuple[Offer, ...] = ()  # not listened for, and understood only along with the wake word

    @property
    def addressed(self) -> "Expected":
        """All that can be said with the wake word."""
        return replace(self, offers=self.offers + self.on_request, on_request=())

    @property
    def free(self) -> bool:
        """Any words at all are an answer."""
        return any(each.kind is Answered for each in self.offers)

    def offer_for(self, command: Command) -> Offer | None:
        return next((each for each in (*self.offers, *self.on_request) if each.admits(command)), None)

    def command(self, intent: Intent) -> Command | None:
        offers = self.correctable if intent.corrects else (*self.offers, *self.on_request)
        for kind in {each.kind for each in offers if each.kind.__name__ == intent.name}:
            command = kind(**dict(intent.slots))
            if any(each.admits(command) for each in offers):
                return command
        return None


class Dispatcher:
    def __init__(self, templates: Templates, spellings: Mapping[str, tuple[str, ...]]) -> None:
        self.templates = templates
        self._spellings = spellings
        self._cached_grammar = lru_cache(maxsize=16)(self._grammar)
        self._part = lru_cache(maxsize=256)(self._write_out)

    @cached_property
    def wake_word(self) -> str:
        return _plainest(RuleReference("wake_word"), self.templates.rules).text

    def grammar(self, expected: Expected) -> Grammar:
        return self._cached_grammar(Expected(expected.offers, expected.following, expected.correctable))

    def _grammar(self, expected: Expected) -> Grammar:
        grammar = Grammar(self._spellings)
        opening, said, closing = self._frame(grammar)
        for each in expected.offers:  # only what was asked for can be added to
            self._add(grammar, [each], opening, said if each.tier is Tier.ASKED else closing)
        if asked := [each for each in expected.offers if each.tier is Tier.ASKED]:
            meant = self._rule(grammar, "i_mean", grammar.link(said, grammar.node(), Aside(_ASIDE_ODDS)))
            self._add(grammar, asked, grammar.link(meant, grammar.node(), Retract()), closing)
        self._add(grammar, expected.following, grammar.link(said, grammar.node(), Aside(_ASIDE_ODDS)), closing)
        if expected.correctable:
            self._add(grammar, expected.correctable, self._rule(grammar, "i_said", opening), closing, corrects=True)
        grammar.examples = [self.phrase(each) for each in choices(expected.offers)]
        # Shown only a bare call, a recogniser stops at the word and drops the name after it.
        for slots in (dict(each.slots) for each in asked if each.kind is Called):
            grammar.examples += [f"{word}, {name}" for word in slots["word"] for name in slots.get("player", ())]
        return grammar

    def with_any_words(self, expected: Expected, text: str, may_name: Callable[[str], bool]) -> Intent | None:
        """A command with a word or two that no grammar could hold: after its template, or in its open slot."""
        said = text.split()
        names = {each.kind.__name__ for each in expected.offers if each.kind.open_ended}
        for count in range(1, min(_MOST_OPEN_WORDS + 1, len(said)) if names else 0):
            parse = self.grammar(expected).parse(" ".join(said[:-count]))
            if parse and (last := parse.intents[-1]).name in names and not last.slots:
                return replace(last, slots=(("rest", " ".join(said[-count:])),))
        if not (opened := tuple(_with_stand_in(each) for each in expected.offers if each.kind.open_slot)):
            return None
        grammar = self.grammar(Expected(opened))
        for count, start in product(range(1, _MOST_OPEN_WORDS + 1), range(len(said))):
            words = [each.removesuffix("'s") for each in said[start : start + count]]
            others = " ".join((*said[:start], _STAND_IN, *said[start + count :]))
            if all(map(may_name, words)) and (parse := grammar.parse(others)):
                name = " ".join(words)
                slots = ((slot, name if value == _STAND_IN else value) for slot, value in parse.intents[0].slots)
                return replace(parse.intents[0], slots=tuple(slots))
        return None

    def whole_file(self, templates: Templates) -> Grammar:
        """Every intent of a stand-alone intents file, with the same leeway for hesitation as in a game."""
        grammar = Grammar(self._spellings)
        opening, said, _ = self._frame(grammar, templates.skip_words)
        for name, sentences in templates.intents.items():
            for sentence in sentences:
                used = (each for each in templates.references(sentence.expression) if isinstance(each, ListReference))
                lists = {(each.list_name, each.slot_name): templates.lists[each.list_name] for each in used}
                begun = grammar.link(opening, grammar.node(), Begin(Intent(name, tuple(sentence.fixed.items())), 0))
                grammar.link(grammar.add(begun, sentence.expression, templates.rules, lists), said)
                plainest = [_plainest(spoken, {}).text for values in lists.values() for spoken, _ in values]
                grammar.examples += plainest or [_plainest(sentence.expression, templates.rules).text]
        grammar.examples = list(dict.fromkeys(grammar.examples))
        return grammar

    def _frame(self, grammar: Grammar, skip_words: Iterable[str] = ()) -> tuple[int, int, int]:
        """The nodes before a command, after it, and after whatever is added to it."""
        skipped = Alternative([TextChunk(each) for each in ("", *skip_words)])
        opening, said, closing = grammar.node(), grammar.node(), grammar.node()
        grammar.link(grammar.START, opening)
        grammar.link(grammar.add(self._rule(grammar, "lead_in", grammar.START), skipped, {}, {}), opening)
        grammar.link(said, closing)
        grammar.link(grammar.add(self._rule(grammar, "lead_out", closing), skipped, {}, {}), grammar.END)
        return opening, said, closing

    def _rule(self, grammar: Grammar, name: str, source: int) -> int:
        return grammar.add(source, RuleReference(name), self.templates.rules, {})

    def _add(
        self, grammar: Grammar, offers: Iterable[Offer], source: int, target: int, *, corrects: bool = False
    ) -> None:
        for each in offers:
            # Without its reply, which would keep a whole game alive in the cache.
            nodes = self._part(replace(each, reply=None), corrects).nodes
            places = [source, target, *(grammar.node() for _ in nodes[2:])]
            for node, place in zip(nodes, places, strict=True):
                copy = grammar.nodes[place]
                copy.words += [(spelled, word, places[to]) for spelled, word, to in node.words]
                copy.marks += [(mark, places[to]) for mark, to in node.marks]

    def _write_out(self, offer: Offer, corrects: bool) -> Grammar:
        """One offer alone. Most stay the same all game, and copying is far quicker than writing out."""
        part, allowed, name = Grammar(self._spellings), dict(offer.slots), offer.kind.__name__
        summed = [slot for slot, values in offer.slots if isinstance(values, range)]
        if not offer.heard or (offer.slots and not offer.slots[0][1]):
            return part
        for sentence in self.templates.intents.get(name, ()):
            if all(value in allowed.get(slot, ()) for slot, value in sentence.fixed.items()):
                lists = self._lists(sentence, offer)
                if _required_slots(offer.kind) <= {slot for _, slot in lists} | sentence.fixed.keys():
                    intent = Intent(name, tuple(sorted(sentence.fixed.items())), corrects)
                    begun = part.link(
                        part.START, part.node(), Begin(intent, 0 if offer.awaited else _TIER_ODDS[offer.tier])
                    )
                    said = part.add(begun, sentence.expression, self.templates.rules, lists, offer.redundant, summed)
                    part.link(said, part.END)
        return part

    def _lists(self, sentence: Sentence, offer: Offer) -> Lists:
        """The game says which values a slot may take; the intents and the game add other ways to say them."""
        lists: dict[tuple[str, str], Values] = {}
        for each in self.templates.references(sentence.expression):
            assert isinstance(each, ListReference)
            values, aliases = dict(offer.slots).get(each.slot_name, ()), dict(offer.aliases)
            named: Values
            if each.list_name in self.templates.closed_lists:
                named = ()
            elif isinstance(values, range):
                named, parts = in_parts(each.slot_name, values)
                lists |= parts
            else:
                named = tuple((TextChunk(text), x) for x in values for text in _ways(x, aliases.get(x, ())))
            listed = [pair for pair in self.templates.lists.get(each.list_name, ()) if pair[1] in values]
            lists[each.list_name, each.slot_name] = (*named, *listed)
        return lists

    def names_of(self, offer: Offer, slot: str) -> list[tuple[str, Value]]:
        """Every way to name each value that the offer allows in that slot."""
        values, aliases = dict(offer.slots).get(slot, ()), dict(offer.aliases)
        found = [(text, value) for value in values for text in _ways(value, aliases.get(value, ()))]
        for sentence in self.templates.intents.get(offer.kind.__name__, ()):
            for listed in (each for (_, filled), each in self._lists(sentence, offer).items() if filled == slot):
                found += ((text, value) for spoken, value in listed for text in wordings(spoken, {}, {}, _MOST_NAMES))
        return list(dict.fromkeys(found))

    def spellings_of(self, text: str) -> tuple[str, ...]:
        return letters(text), *self._spellings.get(letters(text), ())

    def phrase(self, command: Command) -> str:
        """The plainest way to say a command: its first template that names all of its slots."""
        slots = {each.name: getattr(command, each.name) for each in fields(command)}
        given = {each.name: slots[each.name] for each in fields(command) if slots[each.name] != each.default}

        def words_for(reference: ListReference) -> str | None:
            if reference.list_name not in self.templates.closed_lists:
                return _say(given[reference.slot_name]) if reference.slot_name in given else None
            listed = (
                x for x, value in self.templates.lists[reference.list_name] if value == given.get(reference.slot_name)
            )
            return next((_plainest(each, {}).text for each in listed), None)

        ways = (
            (len(way.slots | (each.fixed.keys() & given.keys())), way.text)
            for each in self.templates.intents.get(type(command).__name__, ())
            if all(slots[slot] == value for slot, value in each.fixed.items())
            if "\0" not in (way := _plainest(each.expression, self.templates.rules, words_for)).text
        )
        return max(ways, key=lambda each: each[0], default=(0, ""))[1]


def _with_stand_in(offer: Offer) -> Offer:
    slots = ((slot, (_STAND_IN,) if slot == offer.kind.open_slot else values) for slot, values in offer.slots)
    return replace(offer, slots=tuple(slots), aliases=(), tier=Tier.ALLOWED)


def _say(value: Value) -> str:
    return number_words(value) if isinstance(value, int) else str(value)


def _ways(value: Value, aliases: tuple[str, ...]) -> Iterable[str]:
    """A recogniser writes 李明 as Li Ming."""
    said = _say(value)
    return said, *([] if plain(said).isascii() else [in_latin(said)]), *aliases


def _required_slots(kind: type[Command]) -> set[str]:
    return {each.name for each in fields(kind) if each.default is MISSING}


class _Wording(NamedTuple):
    text: str  # a slot with no value leaves a NUL
    slots: frozenset[str] = frozenset()


def _plainest(
    expression: Expression,
    rules: Mapping[str, Expression],
    words_for: Callable[[ListReference], str | None] = lambda _: None,
) -> _Wording:
    """Of each choice, the first that names the most slots, and optional parts only where they name one more."""

    def write(part: Expression, named: frozenset[str]) -> _Wording:
        match part:
            case TextChunk():
                return _Wording(part.original_text, named)
            case RuleReference():
                return write(rules[part.rule_name], named)
            case ListReference():
                words = None if part.slot_name in named else words_for(part)
                return _Wording(words or "\0", named | {part.slot_name})
            case Alternative():
                options = [each for item in part.items if "\0" not in (each := write(item, named)).text]
                best = max(options, key=lambda each: len(each.slots), default=_Wording("\0", named))
                return _Wording("", named) if part.is_optional and best.slots == named else best
        assert isinstance(part, Group)
        whole = _Wording("", named)
        for item in part.items:
            text, slots = write(item, whole.slots)
            whole = _Wording(whole.text + text, slots)
        return whole

    text, slots = write(expression, frozenset())
    return _Wording(" ".join(text.split()), slots)
