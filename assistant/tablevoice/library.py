"""Loads our data files, and the user's, which add to them or replace them.

A broken file of the user's is named once and left out, so that it never stops a game.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import cache
from pathlib import Path, PurePosixPath
from typing import TypeVar

from tablevoice import folders
from tablevoice.language.lexicon import Lexicon, LexiconFile
from tablevoice.narration.cast import Cast
from tablevoice.problems import FileProblem, warn_once
from tablevoice.reading.document import Document, read_document
from tablevoice.recordings import AUDIO_SUFFIXES, check_sound
from tablevoice.rules.engine.records import as_key
from tablevoice.rules.pokemon.cards import CardBox, PowerCard

YAML = (".yaml", ".yml", ".yaml.txt", ".yml.txt")  # Notepad adds the .txt, and Windows hides it
Loaded = TypeVar("Loaded")


def _inside(folder: Path, name: str) -> list[Path]:
    """What is in a subfolder, whatever the case and accents of the names on the way to it."""
    found = [folder]
    for part in (*PurePosixPath(name).parts, None):
        found = [each for parent in found for each in _listed(parent) if not part or as_key(each.name) == part]
    return found


def _listed(folder: Path) -> list[Path]:
    try:
        # Editors and macOS leave files of their own beside the user's.
        return [each for each in folder.iterdir() if not each.name.startswith((".", "~"))]
    except (FileNotFoundError, NotADirectoryError):
        return []
    except OSError as error:
        _leave_out(f"{folder}: cannot read it: {error.strerror}")
        return []


def files_in(folder: str, suffixes: tuple[str, ...], *, own: bool = True) -> Iterator[Path]:
    """Ours, then the user's."""
    for layer in dict.fromkeys((folders.shipped(), folders.home()) if own else (folders.shipped(),)):
        paths = (path for path in _inside(layer, folder) if path.name.lower().endswith(suffixes))
        # The shared words come first, since the games' files use their rules.
        yield from sorted(paths, key=lambda path: (path.stem != "table", path.name))


def _files_named(name: str) -> list[Path]:
    wanted = PurePosixPath(name)
    return [path for path in files_in(str(wanted.parent), YAML) if as_key(path.name).split(".y")[0] == wanted.stem]


def _leave_out(fault: str) -> None:
    warn_once(f"{fault} (this file is left out)")


def _unbroken(paths: Iterable[Path], load: Callable[[Path], Loaded]) -> Iterator[Loaded]:
    for path in paths:
        try:
            yield load(path)
        except FileProblem as problem:
            if not path.is_relative_to(folders.home()):
                raise
            _leave_out(str(problem))


def load_each(folder: str, load: Callable[[Document], Loaded], *, own: bool = True) -> list[Loaded]:
    """Our files in a folder, then the user's."""
    return list(_unbroken(files_in(folder, YAML, own=own), lambda path: load(read_document(path))))


def load_own(folder: str, load: Callable[[Document], Loaded]) -> list[Loaded]:
    """The user's files in a folder."""
    paths = (path for path in files_in(folder, YAML) if not path.is_relative_to(folders.shipped() / folder))
    return list(_unbroken(paths, lambda path: load(read_document(path))))


def load_one(name: str, load: Callable[[Document], Loaded]) -> Loaded:
    """The user's file of that name, or else ours."""
    return next(_unbroken(reversed(_files_named(name)), lambda path: load(read_document(path))))


def lexicon() -> Lexicon:
    def checked(path: Path) -> Document:
        (document := read_document(path)).as_record(LexiconFile)
        return document

    return Lexicon(_unbroken(_files_named("audio/lexicon.yaml"), checked))


@cache
def _playable(sound: Path) -> Path:
    return sound if sound.parent == folders.shipped() / "audio" else check_sound(sound)


def sounds() -> dict[str, Path]:
    return {as_key(path.stem): path for path in _unbroken(files_in("audio", AUDIO_SUFFIXES), _playable)}


def our_power_cards() -> tuple[PowerCard, ...]:
    return _card_box(folders.shipped() / "stories/pokemon/cards.yaml").cards


def power_cards() -> tuple[PowerCard, ...]:
    """The user's add to ours, which our episodes need. Theirs take the places of ours of the same name."""
    cards: list[PowerCard] = []
    for box in _unbroken(_files_named("stories/pokemon/cards.yaml"), _card_box):
        places = list(range(len(cards)))
        for card in box.cards:
            place = next((each for each in places if as_key(cards[each].name) == as_key(card.name)), None)
            if place is None:
                cards.append(card)
            else:
                cards[place] = card
                places.remove(place)
    return tuple(cards)


def _card_box(path: Path) -> CardBox:
    return read_document(path).as_record(CardBox)


def cast() -> Cast:
    """The voices that the narrator and a story's characters can take. `cast().voices` has their names."""
    return read_document(folders.shipped() / "audio/voices.yaml").as_record(Cast)
