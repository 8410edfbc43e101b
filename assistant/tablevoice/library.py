"""Loads our data files, and the user's, which add to them or replace them."""

import logging
from collections.abc import Iterator
from dataclasses import fields, is_dataclass
from pathlib import Path
from typing import get_args, get_type_hints

from tablevoice import folders
from tablevoice.language.lexicon import Lexicon
from tablevoice.language.templates import Templates
from tablevoice.narration.lines import Narrator
from tablevoice.problems import FileProblem, Problem
from tablevoice.reading.document import read_document
from tablevoice.recordings import AUDIO_SUFFIXES
from tablevoice.rules.engine.records import as_key
from tablevoice.rules.engine.steps import Command, Event
from tablevoice.rules.jumanji.cards import DangerCard, DangerDeck
from tablevoice.rules.pokemon.cards import CardBox, PowerCard
from tablevoice.story.check import load_episode
from tablevoice.story.episode import Episode

log = logging.getLogger(__name__)

_YAML = (".yaml", ".yml")


def _files(folder: str, suffixes: tuple[str, ...], *, own: bool = True) -> Iterator[Path]:
    for layer in filter(Path.is_dir, folders.layers(folder) if own else [folders.shipped() / folder]):
        visible = (
            path for path in layer.iterdir() if path.suffix.lower() in suffixes and not path.name.startswith(".")
        )
        # The shared words come first, since the games' files use their rules.
        yield from sorted(visible, key=lambda path: (path.stem != "table", path.name))


def _fields_by_name(base: type) -> dict[str, set[str]]:
    """The fields of every kind of `base` that has been imported, and of the records inside them."""
    found = {}
    waiting: list[type] = base.__subclasses__()
    while waiting:
        kind = waiting.pop()
        found[kind.__name__] = {each.name for each in fields(kind)}
        inner = (part for hint in get_type_hints(kind).values() for part in get_args(hint)) if base is Event else ()
        waiting += [
            *kind.__subclasses__(),
            *(each for each in inner if isinstance(each, type) and is_dataclass(each)),
        ]
    return found


def slots_of_intents() -> dict[str, set[str]]:
    return _fields_by_name(Command)


def fields_of_events() -> dict[str, set[str]]:
    return _fields_by_name(Event)


def templates(*, own: bool = True) -> Templates:
    loaded, slots = Templates(), slots_of_intents()
    for path in _files("intents", _YAML, own=own):
        loaded.add(read_document(path), slots)
    return loaded


def narrator(*, own: bool = True) -> Narrator:
    loaded, events, known = Narrator(), fields_of_events(), sounds()
    for path in _files("stories/lines", _YAML, own=own):
        loaded.add(read_document(path), events, known)
    return loaded


def lexicon() -> Lexicon:
    return Lexicon(map(read_document, folders.layers("audio/lexicon.yaml")))


def sounds() -> dict[str, Path]:
    return {as_key(path.stem): path for path in _files("audio", AUDIO_SUFFIXES)}


def power_cards() -> tuple[PowerCard, ...]:
    return read_document(folders.find("stories/pokemon/cards.yaml")).as_record(CardBox).cards


def danger_cards() -> tuple[DangerCard, ...]:
    return read_document(folders.find("stories/jumanji/dangers.yaml")).as_record(DangerDeck).dangers


def episode(wanted: str, cards: tuple[PowerCard, ...]) -> Episode:
    """By number or by file. The user's episode of a number replaces ours, and a broken one stops no other."""
    if not (wanted.isdecimal() and len(wanted) < 10):
        return load_episode(read_document(Path(wanted)), cards, sounds())
    numbered = {}
    for path in _files("stories/pokemon/episodes", _YAML):
        try:
            loaded = load_episode(read_document(path), cards, sounds())
        except FileProblem as problem:
            log.warning("%s (this episode is left out)", problem)
        else:
            numbered[loaded.number] = loaded
    if int(wanted) not in numbered:
        known = ", ".join(str(number) for number in sorted(filter(None, numbered)))
        raise Problem(f"There is no episode {wanted}. Give --episode a file{f', or one of: {known}' if known else ''}.")
    return numbered[int(wanted)]
