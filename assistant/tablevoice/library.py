"""Loads our data files, and the user's, which add to them or replace them."""

from collections.abc import Iterator
from pathlib import Path

from tablevoice import folders
from tablevoice.language.lexicon import Lexicon
from tablevoice.narration.cast import Cast
from tablevoice.reading.document import read_document
from tablevoice.recordings import AUDIO_SUFFIXES
from tablevoice.rules.engine.records import as_key
from tablevoice.rules.jumanji.cards import DangerCard, DangerDeck
from tablevoice.rules.pokemon.cards import CardBox, PowerCard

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


def cast() -> Cast:
    """The voices that the narrator and a story's characters can take. `cast().voices` has their names."""
    return read_document(folders.shipped() / "audio/voices.yaml").as_record(Cast)
