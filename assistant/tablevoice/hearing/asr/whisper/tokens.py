"""Whisper's tokens, and which of them can come next in a grammar."""

from bisect import bisect_left
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import NamedTuple
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from tablevoice.language.grammar import Grammar, Position
from tablevoice.language.normalise import letters

_PUNCTUATION = (".", ",", "!", "?", "-", "...", "'")
_ABBREVIATIONS = {"oz": "ounce", "mr": "mister", "&": "and"}


class Allowed(NamedTuple):
    ids: NDArray[np.int64]
    steps: list[tuple[int, str, Position]]  # each id with its letters and the position that it leads to
    may_end: bool


class Tokens:
    def __init__(self, folder: Path) -> None:
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        special = {each.content: token for token, each in self._tokenizer.get_added_tokens_decoder().items()}
        self.end: int = special["<|endoftext|>"]  # ids from here up are not text
        self._before_prompt: int = special["<|startofprev|>"]
        opening = "startoftranscript", "en", "transcribe", "notimestamps"
        self._start: list[int] = [special[f"<|{each}|>"] for each in opening]
        self._punctuation = [self.encode(mark)[0] for mark in _PUNCTUATION]
        self.endings = [*self._punctuation[:4], self.end]  # what can follow the last word of a phrase
        self._allowed: WeakKeyDictionary[Grammar, dict[Position, Allowed]] = WeakKeyDictionary()
        # Whisper writes noises in brackets. Suppressing those tokens makes it write words.
        self.not_speech = [self.encode(space + mark)[0] for mark in '([*"♪' for space in ("", " ")]

    @cached_property
    def _by_letters(self) -> dict[str, list[int]]:
        """Built on first use, so that it does not delay the start."""
        found: dict[str, list[int]] = {}
        for token in range(self.end):
            # Ġ is a space. Any other letter outside ASCII is a piece of another alphabet.
            text = str(self._tokenizer.id_to_token(token)).removeprefix("Ġ").lower()
            word = text.removeprefix("'")
            if word.isascii() and word.isalnum():
                found.setdefault(word if word.isalpha() else letters(word), []).append(token)
            if text in _ABBREVIATIONS:
                found.setdefault(_ABBREVIATIONS[text], []).append(token)
        found["e"] += self.encode("é")[:1]
        return found

    @cached_property
    def _sorted(self) -> list[str]:
        return sorted(self._by_letters)

    def encode(self, text: str) -> list[int]:
        return list(self._tokenizer.encode(text, add_special_tokens=False).ids)

    def decode(self, tokens: list[int]) -> str:
        return str(self._tokenizer.decode(tokens)).strip()

    def sentence(self, text: str, ending: str = ".") -> list[int]:
        return self.encode(f" {text[:1].upper()}{text[1:]}{ending}")

    def opening(self, prompt: Sequence[int]) -> list[int]:
        return [*([self._before_prompt, *prompt] if prompt else []), *self._start]

    def allowed(self, grammar: Grammar, position: Position) -> Allowed:
        known = self._allowed.setdefault(grammar, {})
        if position not in known:
            found = [] if position == grammar.start else [(mark, "", position) for mark in self._punctuation]
            waiting = [("", position)]
            while waiting:
                so_far, here = waiting.pop()
                for letter, there in grammar.next_letters(here).items():
                    if letter and self._begins_a_token(spelled := so_far + letter):
                        found += [(token, spelled, there) for token in self._by_letters.get(spelled, ())]
                        waiting.append((spelled, there))
            ids = np.array([token for token, _, _ in found], np.int64)
            known[position] = Allowed(ids, found, "" in grammar.next_letters(position))
        return known[position]

    def _begins_a_token(self, spelled: str) -> bool:
        index = bisect_left(self._sorted, spelled)
        return index < len(self._sorted) and self._sorted[index].startswith(spelled)
