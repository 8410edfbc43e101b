"""Decides what, if anything, of a child's free answer may be said back."""

import re
from functools import cached_property

from tablevoice.language.normalise import plain
from tablevoice.rules.engine.records import Record, Texts

_MOST_WORDS = 4  # more is a sentence, which will not fit into one of the story's
_MOST_LETTERS = 40
_SAYABLE = re.compile(r"[\w' -]+")


class AnswerWords(Record):
    version: int = 1
    thinking: Texts = ()
    passing: Texts = ()
    before: Texts = ()
    after: Texts = ()
    not_things: Texts = ()
    turned: dict[str, str] | None = None
    rude: Texts = ()
    questions: bool = True  # whether one may be kept as an answer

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

    def thing_in(self, text: str) -> str | None:
        """ "Um, I would bring my teddy!" gives "your teddy"."""
        if "?" in text and not self.questions:
            return None
        words = re.sub(r"[.,!?;:…\"“”]", " ", text.replace("’", "'")).split()
        words = self._trim(words, (*self.thinking, *self.before), self.after)
        if self.is_rude(text) or self.is_passing(text) or {each.casefold() for each in words} & set(self.not_things):
            return None
        thing = " ".join((self.turned or {}).get(each.casefold(), each) for each in words)
        return (
            thing if len(words) <= _MOST_WORDS and len(thing) <= _MOST_LETTERS and _SAYABLE.fullmatch(thing) else None
        )

    @staticmethod
    def _trim(words: list[str], before: tuple[str, ...], after: tuple[str, ...]) -> list[str]:
        while True:
            padded = f" {' '.join(words).casefold()} "
            opening = max((len(each.split()) for each in before if padded.startswith(f" {each} ")), default=0)
            closing = max((len(each.split()) for each in after if padded.endswith(f" {each} ")), default=0)
            if not opening and not closing:
                return words
            words = words[opening:] if opening else words[:-closing]
