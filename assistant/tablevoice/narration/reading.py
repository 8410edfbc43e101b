"""Text normalisation: splits text into sentences, and writes each out as a person would read it.

The voices already read plain numbers, ordinals and per cents. The words that are added here are in audio/reading.yaml.
"""

import re
import unicodedata
from collections.abc import Callable, Iterable
from functools import cached_property, reduce

import roman
from pydantic import Field

from tablevoice.files import library
from tablevoice.language.normalise import ordinal_words
from tablevoice.rules.engine.records import Record, Text, Texts

_BREAK = re.compile(r"(?<=[.!?…])[\"”’']?\s+|\s*\n\s*")
_LOOK_BACK = 40  # letters
_SYMBOLS_READ_OUT = "°©"


def _any_of(words: Iterable[str]) -> str:
    return f"(?:{'|'.join(map(re.escape, sorted(words, key=len, reverse=True))) or '(?!)'})"


def _is_picture(letter: str) -> bool:
    """An emoji, or one of the marks that join and colour them."""
    if letter in _SYMBOLS_READ_OUT or letter.isascii():
        return False
    return unicodedata.category(letter) in ("So", "Sk", "Cf", "Me", "Cn") or "\ufe00" <= letter <= "\ufe0f"


class Reading(Record):
    version: int = 1
    titles: dict[Text, Text] = Field(default_factory=dict)
    abbreviations: dict[Text, Text] = Field(default_factory=dict)
    units: dict[Text, tuple[Text, Text]] = Field(default_factory=dict)
    money: dict[Text, tuple[Text, Text, Text, Text]] = Field(default_factory=dict)
    respellings: dict[Text, Text] = Field(default_factory=dict)
    initials: Texts = ()
    numbered: Texts = ()
    patterns: dict[Text, Text] = Field(default_factory=dict)

    def joined(self, other: "Reading") -> "Reading":
        parts = ((name, ours, getattr(other, name)) for name, ours in self if name != "version")
        return Reading(**{name: a | b if isinstance(a, dict) else a + b for name, a, b in parts})

    @cached_property
    def _unfinished(self) -> re.Pattern[str]:
        """Matches the words before a break, and the first letter after it, if the sentence goes on."""
        title = rf"\b(?:{_any_of(self.titles)}|(?!I)[A-Z]|vs)\. [A-Z]"
        short = rf"(?<![a-z]){_any_of((*self.abbreviations, *self.units))}\."
        street = rf"(?!.* [A-Z]\w+ {_any_of(self.abbreviations.keys() & self.titles)}\. .$)"  # "in Baker St."
        return re.compile(rf"{street}.*(?:{title}|(?:{short}|\.\.|…|[!?][\"”]) [a-z0-9])")

    def sentences(self, text: str) -> list[str]:
        found, start = [], 0
        for gap in _BREAK.finditer(text):
            last = " ".join(text[max(start, gap.start() - _LOOK_BACK) : gap.end()].split())
            if "\n" in gap[0] or not self._unfinished.fullmatch(f"{last} {text[gap.end() : gap.end() + 1]}"):
                found.append(text[start : gap.start()])
                start = gap.end()
        return [*found, text[start:]]

    @cached_property
    def _rules(self) -> list[tuple[re.Pattern[str], str | Callable[[re.Match[str]], str]]]:
        amount = r"(\d+(?:,\d{3})*)(?:\.(\d\d))?(?!\.?\d)"
        rules: list[tuple[str, str | Callable[[re.Match[str]], str]]] = [
            (r"\s*(?:\.{2,}|…)[.…]*(?=\s*\w)", ", "),
            (rf"\b({_any_of(self.titles)})\.?(?= [A-Z])", lambda found: self.titles[found[1]]),
            (rf"(?<![^\W\d])({_any_of(self.abbreviations)})(?:\.(?!$)|\b)", lambda x: f" {self.abbreviations[x[1]]}"),
            (rf"({_any_of(self.money)}) ?{amount}", lambda found: self._money(*found.groups())),
            (rf"{amount} ?({_any_of(self.money)})", lambda found: self._money(found[3], found[1], found[2])),
            (r"\b([01]?\d|2[0-3]):([0-5]\d)(?![\d:])( *[apAP]-?[mM]\b)?", self._time),
            (
                rf"\b(\d[\d,.]*) ?({_any_of(self.units)})(?:\.(?!$)|(?![\w-]))",
                lambda x: f"{x[1]} {self.units[x[2]][x[1] != '1']}",
            ),
            (r"(?<![\d-])(\d+)[-–](\d+)(?![\d-])", lambda x: self._pattern("range", first=x[1], last=x[2])),
            (r"\b([^\W\d_]+) ([IVXL]+)\b(?!['’][^s])", self._numeral),
            (r"[^\W\d_]+(?:['’][^\W\d_]+)?", lambda found: self._word(found[0])),
            (r"#(?=\d)|[¼-¾]|(?<![\d/])\d/\d(?![\d/])", lambda x: f" {self.respellings.get(x[0], x[0])} "),
        ]
        return [(re.compile(pattern), replacement) for pattern, replacement in rules]

    def aloud(self, sentence: str) -> str:
        text = "".join(" " if _is_picture(each) else each for each in sentence).strip()
        for pattern, replacement in self._rules:
            text = pattern.sub(replacement, text)
        return re.sub(r" (?=[.,!?])", "", " ".join(text.split()))

    def _pattern(self, name: str, **parts: str) -> str:
        return re.sub(r"\{(\w+)\}", lambda part: parts.get(part[1], ""), self.patterns[name])

    def _money(self, sign: str, whole: str, hundredths: str | None) -> str:
        coin, coins, cent, cents = self.money[sign]
        large = f"{whole} {coin if whole == '1' else coins}"
        if not (count := int(hundredths or 0)):
            return large
        small = f"{count} {cent if count == 1 else cents}"
        return small if whole == "0" else self._pattern("money", whole=large, part=small)

    def _time(self, found: re.Match[str]) -> str:
        hour, minute, half = str(int(found[1])), int(found[2]), found[3] or ""
        if not minute:
            return hour + half if half else self._pattern("hour", hour=hour)
        return (self._pattern("minutes", hour=hour, minute=str(minute)) if minute < 10 else f"{hour} {minute}") + half

    def _numeral(self, found: re.Match[str]) -> str:
        """A single letter is a numeral only after a word such as "Chapter", since "I" is also a word."""
        before, numeral = found.groups()
        counted = before.casefold() in self.numbered and (before.istitle() or numeral != "I")
        if not roman.romanNumeralPattern.search(numeral) or (len(numeral) == 1 and not counted):
            return found[0]
        number = roman.fromRoman(numeral)
        if counted or not before.istitle():
            return f"{before} {number}"
        return f"{before} {self._pattern('monarch', ordinal=ordinal_words(number))}"

    def _word(self, word: str) -> str:
        lower = word.casefold()
        voiced, drawn_out = re.search("[aeiouy]", lower), re.search(r"(.)\1\1", lower)
        noise = not voiced and len(word) > 1 and (drawn_out or not word.isupper())
        if (noise or drawn_out) and (known := self.respellings.get(re.sub(r"(.)\1+", r"\1", lower))):
            return known
        if drawn_out:
            return re.sub(r"(.)\1{2,}", lambda run: run[1] * (2 if run[1] in "eolsfz" else 1), lower)
        return lower if word.isupper() and voiced and len(word) > 1 and word not in self.initials else word


def load_reading() -> Reading:
    return reduce(Reading.joined, library.load_named("audio/reading.yaml", lambda each: each.as_record(Reading)))
