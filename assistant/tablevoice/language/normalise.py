"""Words in the one plain form in which they are compared."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from functools import cache, lru_cache
from typing import TypeVar

from anyascii import anyascii
from unicode_rbnf import FormatPurpose, RbnfEngine

T = TypeVar("T")
_SIGNS = {"+": "plus", "-": "minus"}


@cache
def _spell_out_rules() -> RbnfEngine:
    return RbnfEngine.for_language("en")


@lru_cache(maxsize=4096)
def number_words(number: int) -> str:
    return _spell_out_rules().format_number(number).text.replace("-", " ")


def ordinal_words(number: int) -> str:
    return _spell_out_rules().format_number(number, FormatPurpose.ORDINAL).text


def plain(text: str) -> str:
    """Lower case, no accents or punctuation, numbers in words. Spaces at the ends are kept."""
    text = "".join(each for each in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(each))
    text = unicodedata.normalize("NFC", text)
    text = re.sub(r"(?<=[0-9]),(?=[0-9]{3}\b)", "", text)
    text = re.sub(r"(?:(?<=[0-9])|(?<!\S))\.([0-9]+)", lambda decimals: f" point {' '.join(decimals[1])}", text)
    text = re.sub(r"(d ?[0-9]+) ?([+-]) ?(?=[0-9])", lambda dice: f"{dice[1]} {_SIGNS[dice[2]]} ", text)  # 2d6+3
    text = re.sub(r"[0-9]{1,6}", lambda digits: number_words(int(digits[0])), text.replace("’", "'"))
    return re.sub(r"(?:[^\w']|_)+", " ", text)


def letters(text: str) -> str:
    """What is matched. Recognisers and typists disagree about spaces and apostrophes, so those do not count."""
    return re.sub(r"[ ']", "", plain(text))


def in_latin(text: str) -> str:
    """李明 as Li Ming, which an English voice can say and an English recogniser writes. Zoë stays Zoë."""

    def spelt(letter: str) -> str:
        if not letter.isalpha() or unicodedata.name(letter, "").startswith("LATIN"):
            return letter
        return f" {anyascii(letter)} " if unicodedata.name(letter, "").startswith("CJK") else anyascii(letter)

    return text if text.isascii() else " ".join("".join(map(spelt, text)).split())


def spelling_in(known: Iterable[str], name: str) -> str | None:
    """How a name is spelt among those known. Case, accents and spaces do not make another name."""
    return next((each for each in known if letters(each) == letters(name)), None)


def same_names(these: Iterable[str], those: Iterable[str]) -> bool:
    return list(map(letters, these)) == list(map(letters, those))


def merge_spellings(by_name: Mapping[str, T], merge: Callable[[T, T], T]) -> dict[str, T]:
    """One entry for each name, under its first spelling."""
    merged: dict[str, T] = {}
    for name, value in by_name.items():
        known = spelling_in(merged, name)
        merged[known or name] = merge(merged[known], value) if known else value
    return merged
