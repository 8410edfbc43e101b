"""Loads our data files, and the user's, which add to them or replace them."""

import logging
from collections.abc import Iterator
from pathlib import Path

from tablevoice import folders
from tablevoice.language.lexicon import Lexicon
from tablevoice.problems import FileProblem, Problem
from tablevoice.reading.document import read_document
from tablevoice.recordings import AUDIO_SUFFIXES
from tablevoice.rules.engine.records import as_key
from tablevoice.rules.jumanji.cards import DangerCard, DangerDeck
from tablevoice.rules.pokemon.cards import CardBox, PowerCard
from tablevoice.story.check import load_episode
from tablevoice.story.episode import Episode

log = logging.getLogger(__name__)

YAML = (".yaml", ".yml")


def files_in(folder: str, suffixes: tuple[str, ...], *, own: bool = True) -> Iterator[Path]:
    for layer in filter(Path.is_dir, folders.layers(folder) if own else [folders.shipped() / folder]):
        visible = (
            path for path in layer.iterdir() if path.suffix.lower() in suffixes and not path.name.startswith(".")
        )
        # The shared words come first, since the games' files use their rules.
        yield from sorted(visible, key=lambda path: (path.stem != "table", path.name))


def lexicon() -> Lexicon:
    return Lexicon(map(read_document, folders.layers("audio/lexicon.yaml")))


def sounds() -> dict[str, Path]:
    return {as_key(path.stem): path for path in files_in("audio", AUDIO_SUFFIXES)}


def power_cards() -> tuple[PowerCard, ...]:
    return read_document(folders.find("stories/pokemon/cards.yaml")).as_record(CardBox).cards


def danger_cards() -> tuple[DangerCard, ...]:
    return read_document(folders.find("stories/jumanji/dangers.yaml")).as_record(DangerDeck).dangers


def episode(wanted: str, cards: tuple[PowerCard, ...]) -> Episode:
    """By number or by file. The user's episode of a number replaces ours, and a broken one stops no other."""
    if not (wanted.isdecimal() and len(wanted) < 10):
        return load_episode(read_document(Path(wanted)), cards, sounds())
    numbered = {}
    for path in files_in("stories/pokemon/episodes", YAML):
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
