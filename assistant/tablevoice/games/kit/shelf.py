"""Reads the games in stories/games/, ours and the family's."""

from collections.abc import Collection
from functools import cache
from pathlib import Path

from tablevoice.app import game_folders
from tablevoice.files import decks, folders, library
from tablevoice.files.document import Document
from tablevoice.games.kit.check import faults
from tablevoice.games.kit.rules.game_file import GameFile
from tablevoice.language.normalise import plain, spelling_in
from tablevoice.rules.engine.cards import Card
from tablevoice.rules.engine.records import as_key

FOLDER = "stories/games"


def name_of(game: GameFile) -> str:
    """As it is said, and as saved games and the family's notes know it."""
    return " ".join(plain(game.title).replace("'", "").split())


def deck_of(game: GameFile, name: str) -> tuple[Card, ...] | None:
    return next((cards for key, cards in game.decks.items() if as_key(key) == as_key(name)), None) or decks.named(name)


def load_game(document: Document, taken: Collection[str] = ()) -> GameFile:
    """`taken` has the names of the games that no file can replace."""
    game = document.as_record(GameFile)
    clash = [(("title",), f"Tablevoice has a game called {game.title} already: give yours another title")]
    own = faults(game, game_folders.pictures(), cache(lambda name: deck_of(game, name)))
    document.refuse([*own, *(clash if spelling_in(taken, game.title) else [])])
    return game


def is_ours(path: Path) -> bool:
    return path.parent == folders.shipped() / FOLDER


def all_games(taken: Collection[str]) -> list[tuple[Path, GameFile]]:
    """Ours, and then the family's. One of ours gives way to a game of its name that a program has added."""
    found = library.load_each(FOLDER, lambda each: (each.path, load_game(each, () if is_ours(each.path) else taken)))
    return [(path, game) for path, game in found if not spelling_in(taken, game.title)]
