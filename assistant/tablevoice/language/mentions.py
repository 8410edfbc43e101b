"""Reads names, numbers and choices out of a sentence exactly, and the little words that negate or correct them."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache, cached_property
from typing import Literal, NamedTuple

from tablevoice.language.normalise import letters, number_words, plain
from tablevoice.rules.engine.records import Record, Texts
from tablevoice.rules.engine.steps import Value

SlotKind = Literal["player", "number", "choice"]
# Delexicalisation: a value is replaced by one of these before its sentence is compared with the examples.
STAND_INS: Mapping[str, str] = {"player": "sam", "number": "five", "choice": "x"}
_MOST_WORDS_IN_A_VALUE = 7
_MOST_WORDS = 40

Words = tuple[str, ...]


class Mention(NamedTuple):
    start: int  # words
    end: int
    value: Value
    negated: bool = False

    def overlaps(self, other: "Mention") -> bool:
        return self.start < other.end and other.start < self.end


def words_of(text: str) -> Words:
    spaced = re.sub(r"(?<=\d)(?=[^\W\d])|(?<=[^\W\d])(?=\d)", " ", text)  # 2d6
    return tuple(filter(None, (each.strip("'") for each in plain(spaced).split())))[:_MOST_WORDS]


def find(words: Words, values: Mapping[str, Value]) -> list[Mention]:
    """`values` is by letters, so spaces and apostrophes do not count. The longest match wins."""
    found, start, spelt = [], 0, [each.replace("'", "") for each in words]
    while start < len(words):
        for end in range(min(len(words), start + _MOST_WORDS_IN_A_VALUE), start, -1):
            key = "".join(spelt[start:end])
            if key not in values and words[end - 1].endswith("'s"):
                key = key[:-1]
            if key in values:
                found.append(Mention(start, end, values[key]))
                start = end - 1
                break
        start += 1
    return found


def masked(words: Words, mentions: Iterable[tuple[Mention, SlotKind]]) -> str:
    """Where two mentions overlap, the earlier in the list is the one that counts."""
    result, taken = list(words), list[Mention]()
    for mention, kind in mentions:
        if not any(map(mention.overlaps, taken)):
            taken.append(mention)
            owner = "'s" if words[mention.end - 1].endswith("'s") else ""
            result[mention.start : mention.end] = [STAND_INS[kind] + owner, *[""] * (mention.end - mention.start - 1)]
    return " ".join(filter(None, result))


@cache
def _numbers() -> dict[str, int]:
    return {letters(number_words(each)): each for each in (*range(201), *range(300, 1001, 100))} | {"hundred": 100}


def numbers_in(words: Words) -> set[Value]:
    return {each.value for each in find(words, _numbers())}


class Cues(Record):
    """intents/examples/cues.yaml says what each list is for."""

    wake_words: Texts = ()
    determiners: Texts = ()
    fillers: Texts = ()
    corrections: Texts = ()
    plain_corrections: Texts = ()
    negations: Texts = ()
    negated_verbs: Texts = ()
    little_words: Texts = ()
    before_a_number: Texts = ()
    amounts: Texts = ()
    not_names: Texts = ()

    def joined(self, other: "Cues") -> "Cues":
        return Cues(**{name: (*words, *dict(other)[name]) for name, words in self.model_dump().items()})

    @cached_property
    def _by_letters(self) -> dict[str, dict[str, Value]]:
        return {name: {letters(each): each for each in words} for name, words in self.model_dump().items()}

    def _find(self, words: Words, cue: str) -> list[Mention]:
        return find(words, self._by_letters[cue])

    def _is(self, word: str, cue: str) -> bool:
        return word.replace("'", "") in self._by_letters[cue]

    def without_wake_word(self, words: Words) -> tuple[Words, bool]:
        """And whether there was one."""
        for each in self._find(words, "wake_words"):
            before = words[: each.start]
            if not self.without_fillers(before):
                return words[each.end :], True
            if each.end == len(words) and not self._is(before[-1], "determiners"):  # not "listen to the narrator"
                return before, True
        return words, False

    def without_fillers(self, words: Words) -> Words:
        fillers = {index for each in self._find(words, "fillers") for index in range(each.start, each.end)}
        return tuple(word for index, word in enumerate(words) if index not in fillers)

    def corrected(self, words: Words, answers: Sequence[Mention] = ()) -> Words:
        """What follows a self-correction, or all of the words if there is none."""
        for each in reversed(self._find(words, "corrections")):
            if each.start and each.end < len(words):
                return words[each.end :]
        for each in reversed(self._find(words, "plain_corrections")):
            before = {answer.value for answer in answers if answer.end <= each.start}
            after = {answer.value for answer in answers if answer.start >= each.end and not answer.negated}
            if before and after:
                return words[each.end :]
        return words

    def says_nothing_more(self, words: Words) -> bool:
        negations = {index for each in self._find(words, "negations") for index in range(each.start, each.end)}
        return all(index in negations or self._is_little(word) for index, word in enumerate(words))

    def _is_little(self, word: str) -> bool:
        return self._is(word, "little_words") or self._is(word, "negated_verbs")

    def wavers(self, words: Words, *, counting: bool) -> bool:
        """The speaker may have changed their mind on the way, or may be correcting an earlier number."""
        return any(
            (each.start or counting) and each.end < len(words) for each in self._find(words, "plain_corrections")
        )

    def is_negative(self, words: Words) -> bool:
        return bool(self._find(words, "negations"))

    def changes_an_amount(self, words: Words) -> bool:
        return bool(self._find(words, "amounts"))

    def is_telling(self, word: str) -> bool:
        """Whether the word alone could stand for a longer answer that holds it."""
        return not self._is(word, "little_words") and letters(word) not in _numbers()

    def may_be_a_name(self, word: str) -> bool:
        return self.is_telling(word) and not any(self._is(word, cue) for cue in ("not_names", "negations", "amounts"))

    def numbers_in(self, words: Words) -> list[Mention]:
        def counts(each: Mention) -> bool:
            before = words[each.start - 1] if each.start else None
            return each.value != 1 or not before or before in _numbers() or self._is(before, "before_a_number")

        return list(self.with_negation(words, filter(counts, find(words, _numbers()))))

    def with_negation(self, words: Words, mentions: Iterable[Mention]) -> Iterator[Mention]:
        ends = [each.end for each in self._find(words, "negations")]
        for mention in sorted(mentions):
            negated = any(all(map(self._is_little, words[end : mention.start])) for end in ends if end <= mention.start)
            if negated and words[mention.end : mention.end + 1] in (("or",), ("nor",)):
                ends.append(mention.end + 1)
            yield mention._replace(negated=negated)
