"""How a game that is written in YAML is found and set up."""

from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Any

from tablevoice.app.entry import Entry, FileKind, Options, Shelf
from tablevoice.files import decks
from tablevoice.files.document import did_you_mean, read_document
from tablevoice.games.kit import shelf
from tablevoice.games.kit.rules.game import KitGame
from tablevoice.games.kit.rules.game_file import GameFile, KitSetup
from tablevoice.games.kit.rules.tickets import different
from tablevoice.language.mentions import words_of
from tablevoice.problems import Problem
from tablevoice.rules.engine.cards import Card
from tablevoice.rules.engine.records import as_key


def _deck_given(written: str) -> tuple[Card, ...]:
    if Path(written).is_file():
        return decks.read_deck(Path(written))
    if cards := decks.named(written):
        return cards
    raise Problem(
        f"--deck needs a file, or the name of a deck, not {written!r}: {did_you_mean(written, decks.names())}"
    )


def decks_for(game: GameFile, given: str | None) -> dict[str, tuple[Card, ...]]:
    """Those that are not written in the game itself. One that is `given` takes the place of them all."""
    if given is None:
        own = set(map(as_key, game.decks))
        return {name: _deck_given(name.replace("_", " ")) for name in game.deck_names if name not in own}
    cards, largest = _deck_given(given), max((each.size**2 for each in game.uses("deal")), default=0)
    if len(different(cards)) < largest:
        raise Problem(
            f"{game.title} needs a deck of {largest} different things, and {given} has {len(different(cards))}."
        )
    return dict.fromkeys(game.deck_names, cards)


def _entry(game: GameFile, *, own: bool = False) -> Entry:
    def fields(options: Options) -> dict[str, Any]:
        given = options.flags.get("deck")
        return {"written": game, "decks": tuple(decks_for(game, str(given) if given else None).items())}

    calls = [step.call.casefold() for step in game.uses("call") if step.call]
    return Entry(
        lambda setup: KitGame(setup, words_of),
        KitSetup,
        range(min(game.players), max(game.players) + 1),
        ("deck",) if game.deck_names else (),
        fields,
        calls[0] if calls else None,
        asked_each_time=("deck",),
        title=game.title,
        also=game.also,
        emblem=game.picture,
        lesson=game.lesson or tuple(filter(None, [game.about])),
        has_dice=bool(game.uses("roll")),
        is_familys=own,
    )


def _found(taken: Collection[str]) -> dict[str, Entry]:
    return {shelf.name_of(game): _entry(game, own=not shelf.is_ours(path)) for path, game in shelf.all_games(taken)}


def _from_file(path: Path, taken: Collection[str]) -> tuple[str, Entry]:
    game = shelf.load_game(read_document(path), taken)
    return shelf.name_of(game), _entry(game, own=True)


def _from_saved(setup: Mapping[str, Any]) -> Entry | None:
    return _entry(GameFile.model_validate(setup["written"])) if "written" in setup else None


_KEYS = "turn", "round", "title", "start", "players", "rounds", "play_to", "decks", "lesson"
ENTRIES: dict[str, Entry] = {}
SHELF = Shelf(
    _found, _from_file, _from_saved, lambda taken: FileKind("game", _KEYS, lambda x: shelf.load_game(x, taken))
)
