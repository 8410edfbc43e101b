"""How words sound. The narrator speaks by it, and hearing listens by it."""

import re
import subprocess
import threading
from collections.abc import Iterable
from functools import cache
from typing import Any

from tablevoice.files import library
from tablevoice.files.native_paths import plain_path
from tablevoice.language.normalise import in_latin, letters
from tablevoice.problems import Problem
from tablevoice.rules.engine.records import Record, Text, Texts

AMERICAN = "en-us"
_TO_BRITISH = (("oʊ", "əʊ"), ("ɚ", "ə"), ("ɾ", "t"), ("ːɹ", "ː"), ("æ", "a"))
_ESPEAK_LOCK = threading.Lock()  # espeak keeps its state in globals
_WORD = re.compile(r"([^\W\d_]+)(['’]s\b)?")


class Entry(Record):
    phonemes: Text | None = None  # IPA, for Piper and for hearing
    spoken_as: Text | None = None  # a plain respelling, for system voices
    heard_as: Texts = ()  # ordinary words that sound like it, for the recognisers


class LexiconFile(Record):
    version: int = 1
    words: dict[str, Entry]


@cache
def _pipers_espeak() -> Any:
    try:
        from piper.phonemize_espeak import ESPEAK_DATA_DIR, EspeakPhonemizer

        return EspeakPhonemizer(plain_path(ESPEAK_DATA_DIR))
    except (ImportError, OSError):
        return None


def _by_rule(text: str, accent: str) -> str:
    with _ESPEAK_LOCK:
        if espeak := _pipers_espeak():
            return " ".join("".join(sentence) for sentence in espeak.phonemize(accent, text))
    try:
        done = subprocess.run(
            ["espeak-ng", "-q", "--ipa", "-v", accent], input=text.encode(), capture_output=True, check=True
        )
    except (OSError, subprocess.SubprocessError) as error:
        raise Problem(
            "Piper cannot load, and hearing needs its phonemes. Reinstall Tablevoice, or install espeak-ng."
        ) from error
    return " ".join(done.stdout.decode().split())


def _in_accent(phonemes: str, accent: str) -> str:
    """A voice only knows the phonemes that it was trained on, and many were trained on British ones."""
    for american, british in _TO_BRITISH if accent != AMERICAN else ():
        phonemes = phonemes.replace(american, british)
    return phonemes


def without_markup(text: str) -> str:
    """Speech engines obey brackets, tags and control characters, so text is stripped of them."""
    return " ".join(re.sub(r"[\[\]<>{}\\\x00-\x1f\x7f*_#|~^]", " ", text).split())


class Lexicon:
    def __init__(self, files: Iterable[LexiconFile] = ()) -> None:
        self.entries = {letters(word): entry for file in files for word, entry in file.words.items()}

    @property
    def spellings(self) -> dict[str, tuple[str, ...]]:
        return {word: tuple(map(letters, entry.heard_as)) for word, entry in self.entries.items()}

    def as_written(self, text: str) -> str:
        """Plain words with the capitals that a transcript would give them."""
        return " ".join(
            word.capitalize() if word in self.entries or re.match("i$|i'", word) else word for word in text.split()
        )

    def respelled(self, text: str) -> str:
        def respell(word: re.Match[str]) -> str:
            entry = self.entries.get(letters(word[1]))
            return entry.spoken_as + (word[2] or "") if entry and entry.spoken_as else word[0]

        return in_latin(_WORD.sub(respell, without_markup(text)))

    def phonemes(self, text: str, accent: str = AMERICAN) -> str:
        """espeak reads the whole sentence, for its stress and rhythm; then our words are put right."""
        text = without_markup(text)
        ours: list[str] = []

        def stand_in(word: re.Match[str]) -> str:
            entry = self.entries.get(letters(word[1]))
            if not entry or not (entry.phonemes or entry.spoken_as):
                return word[0]
            ours.append(
                (_in_accent(entry.phonemes, accent) if entry.phonemes else _by_rule(entry.spoken_as or "", accent))
                + ("z" if word[2] else "")
            )
            return "zibzab"

        spoken = _by_rule(in_latin(_WORD.sub(stand_in, text)), accent)
        found = iter(ours)
        return re.sub("z[ˈˌ]?ɪbz[ˈˌ]?[æa]b", lambda written: next(found, written[0]), spoken)


def load_lexicon() -> Lexicon:
    return Lexicon(library.load_named("audio/lexicon.yaml", lambda document: document.as_record(LexiconFile)))
