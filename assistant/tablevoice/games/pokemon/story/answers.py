"""Decides what, if anything, of a child's free answer may be said back."""

import re
from functools import cached_property

from tablevoice.language.normalise import plain
from tablevoice.rules.engine.records import Record, Texts

_MOST_WORDS = 4  # more is a sentence, which will not fit into one of the story's
_MOST_LETTERS = 40
_MOST_WORDS_IN_A_PLAN = 10
_SAYABLE = re.compile(r"[\w' -]+")


def _words_of(text: str) -> list[str]:
    return re.sub(r"[.,!?;:…\"“”]", " ", text.replace("’", "'")).split()


def _turned(words: list[str], turned: dict[str, str] | None) -> str | None:
    """As the Narrator would say them. None if they cannot be said."""
    said = " ".join((turned or {}).get(each.casefold(), each) for each in words)
    return said if _SAYABLE.fullmatch(said) else None


class AnswerWords(Record):
    version: int = 1
    thinking: Texts = ()
    passing: Texts = ()
    before: Texts = ()
    after: Texts = ()
    not_things: Texts = ()
    turned: dict[str, str] | None = None
    joins: Texts = ()  # a long answer may be cut short before one of these
    before_a_plan: Texts = ()
    turned_in_a_plan: dict[str, str] | None = None
    rude: Texts = ()
    questions: bool = True  # whether one may be kept as an answer
    # What the page offers to tap, for a step that suggests nothing itself.
    things: Texts = ()
    replies: Texts = ()
    joining_in: Texts = ()

    def is_thinking(self, text: str) -> bool:
        return not self._trim(plain(text).split(), self.thinking, ())

    def is_passing(self, text: str) -> bool:
        return self._trim(plain(text).split(), self.thinking, ()) in self._ways_to_pass

    @cached_property
    def _ways_to_pass(self) -> list[list[str]]:
        return [plain(each).split() for each in self.passing]

    @cached_property
    def _rudeness(self) -> re.Pattern[str]:
        """A star in the list stands for any letters."""
        words = (r"\w*".join(re.escape(plain(part)) for part in each.split("*")) for each in self.rude)
        return re.compile(rf"\b(?:{'|'.join(words) or '(?!)'})(?:e?s)?\b")

    def is_rude(self, text: str) -> bool:
        # A recogniser writes stars for the letters of a swear word.
        return "*" in text or bool(self._rudeness.search(plain(text)))

    def is_an_answer(self, text: str) -> bool:
        return not (self.is_thinking(text) or self.is_passing(text) or self.is_rude(text))

    def thing_in(self, text: str) -> str | None:
        """ "Um, I would bring my teddy!" gives "your teddy"."""
        if "?" in text and not self.questions:
            return None
        words = self._shortened(self._trim(_words_of(text), (*self.thinking, *self.before), self.after), _MOST_WORDS)
        if self.is_rude(text) or self.is_passing(text) or {each.casefold() for each in words} & set(self.not_things):
            return None
        thing = _turned(words, self.turned)
        return thing if thing and len(thing) <= _MOST_LETTERS else None

    def plan_in(self, text: str) -> str | None:
        """ "We could throw my hat at it!" gives "throw your hat at it"."""
        words = self._trim(_words_of(text), (*self.thinking, *self.before_a_plan), self.after)
        return _turned(self._shortened(words, _MOST_WORDS_IN_A_PLAN), self.turned_in_a_plan)

    def _shortened(self, words: list[str], most: int) -> list[str]:
        """Empty if there is nowhere to cut it."""
        cuts = (at for at in range(min(most, len(words) - 1), 0, -1) if words[at].casefold() in self.joins)
        whole = (at for at in cuts if words[at - 1].casefold() not in self.joins)
        return words if len(words) <= most else words[: next(whole, 0)]

    @staticmethod
    def _trim(words: list[str], before: tuple[str, ...], after: tuple[str, ...]) -> list[str]:
        while True:
            padded = f" {' '.join(words).casefold()} "
            opening = max((len(each.split()) for each in before if padded.startswith(f" {each} ")), default=0)
            closing = max((len(each.split()) for each in after if padded.endswith(f" {each} ")), default=0)
            if not opening and not closing:
                return words
            words = words[opening:] if opening else words[:-closing]
