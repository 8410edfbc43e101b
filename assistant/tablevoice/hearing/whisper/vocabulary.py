"""Whisper's tokens, and which of them can come next in a grammar."""

from bisect import bisect_left
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from tablevoice.language.grammar import Grammar, Position
from tablevoice.language.normalise import letters

_END_IN_ENGLISH_MODELS = 50256
_PUNCTUATION = (".", ",", "!", "?", "-", "...", "'")
_ABBREVIATIONS = {"oz": "ounce", "mr": "mister", "&": "and"}


@dataclass(frozen=True)
class Onward:
    tokens: NDArray[np.int64]
    letters: list[str]
    positions: list[Position]
    may_end: bool


class Vocabulary:
    def __init__(self, folder: Path) -> None:
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        special = {each.content: token for token, each in self._tokenizer.get_added_tokens_decoder().items()}
        self.end: int = special["<|endoftext|>"]  # ids from here up are not text
        self._before_prompt: int = special["<|startofprev|>"]
        task = () if self.end == _END_IN_ENGLISH_MODELS else ("en", "transcribe")
        self._start: list[int] = [special[f"<|{each}|>"] for each in ("startoftranscript", *task, "notimestamps")]
        self._punctuation = [self.tokens(mark)[0] for mark in _PUNCTUATION]
        self._onward: WeakKeyDictionary[Grammar, dict[Position, Onward]] = WeakKeyDictionary()
        # Whisper writes noises in brackets. Ruling them out makes it try for words.
        self.not_speech = [self.tokens(space + mark)[0] for mark in '([*"♪' for space in ("", " ")]

    @cached_property
    def _by_letters(self) -> dict[str, list[int]]:
        """Made when it is first searched, so that it does not hold up the start."""
        found: dict[str, list[int]] = {}
        for token in range(self.end):
            # Ġ is a space. Any other letter outside ASCII is a piece of another alphabet.
            text = str(self._tokenizer.id_to_token(token)).removeprefix("Ġ").lower()
            word = text.removeprefix("'")
            if word.isascii() and word.isalnum():
                found.setdefault(word if word.isalpha() else letters(word), []).append(token)
            if text in _ABBREVIATIONS:
                found.setdefault(_ABBREVIATIONS[text], []).append(token)
        found["e"] += self.tokens("é")[:1]
        return found

    @cached_property
    def _sorted(self) -> list[str]:
        return sorted(self._by_letters)

    def tokens(self, text: str) -> list[int]:
        return list(self._tokenizer.encode(text, add_special_tokens=False).ids)

    def text(self, tokens: tuple[int, ...]) -> str:
        return str(self._tokenizer.decode(list(tokens))).strip()

    def opening(self, prompt: list[int]) -> list[int]:
        return [*([self._before_prompt, *prompt] if prompt else []), *self._start]

    def onward(self, grammar: Grammar, position: Position) -> Onward:
        known = self._onward.setdefault(grammar, {})
        if position not in known:
            found = [] if position == grammar.start else [(mark, "", position) for mark in self._punctuation]
            waiting = [("", position)]
            while waiting:
                so_far, here = waiting.pop()
                for letter, there in grammar.next_letters(here).items():
                    if letter and self._begins_a_token(spelled := so_far + letter):
                        found += [(token, spelled, there) for token in self._by_letters.get(spelled, ())]
                        waiting.append((spelled, there))
            tokens = np.array([token for token, _, _ in found], np.int64)
            may_end = "" in grammar.next_letters(position)
            known[position] = Onward(tokens, [each[1] for each in found], [each[2] for each in found], may_end)
        return known[position]

    def _begins_a_token(self, spelled: str) -> bool:
        index = bisect_left(self._sorted, spelled)
        return index < len(self._sorted) and self._sorted[index].startswith(spelled)
