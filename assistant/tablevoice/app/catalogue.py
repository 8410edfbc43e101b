"""The games on offer, and what setting up any of them has in common."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from tablevoice.app import game_folders
from tablevoice.app.entry import Entry, FileKind, Options, Shelf, kind_of
from tablevoice.files.document import did_you_mean, read_document
from tablevoice.language.normalise import letters, spelling_in
from tablevoice.problems import Problem
from tablevoice.rules.engine.records import Setup
from tablevoice.rules.engine.steps import Command, Offer, offer

__all__ = ["GAMES", "Entry", "Options"]

GAMES: dict[str, Entry] = {
    name: entry for module in game_folders.import_each("entry") for name, entry in module.ENTRIES.items()
}
_SHELVES: list[Shelf] = [module.SHELF for module in game_folders.import_each("entry") if hasattr(module, "SHELF")]
_from_files: set[str] = set()
_LONGEST_NAME = 40


def built_in() -> list[str]:
    return [name for name in GAMES if name not in _from_files]


def _shelve(entries: Mapping[str, Entry]) -> None:
    GAMES.update(entries)
    _from_files.update(entries)


def read_shelves() -> None:
    """Brings `GAMES` up to date with the games that are in files."""
    while _from_files:
        GAMES.pop(_from_files.pop(), None)
    for shelf in _SHELVES:
        _shelve(shelf.found(built_in()))


def file_kinds() -> list[FileKind]:
    return [*(kind for entry in GAMES.values() for kind in entry.files), *(x.file_kind(built_in()) for x in _SHELVES)]


def is_on_a_shelf(written: str) -> bool:
    """Whether this names such a game, or is the file of one."""
    if not Path(written).is_file():
        read_shelves()
        return bool(spelling_in(_from_files, written))
    with suppress(Problem):
        kind = kind_of(read_document(Path(written)), file_kinds())
        return bool(kind and kind.name in (each.file_kind(()).name for each in _SHELVES))
    return False


def named(written: str) -> str:
    """A game by its name, or by its file."""
    read_shelves()
    by_other_name = (name for name, entry in GAMES.items() if spelling_in(entry.also, written))
    if name := spelling_in(GAMES, written) or next(by_other_name, None):
        return name
    for shelf in _SHELVES if Path(written).is_file() else ():
        name, entry = shelf.from_file(Path(written), built_in())
        _shelve({name: entry})
        return name
    raise Problem(f"There is no game {written!r}: {did_you_mean(written, GAMES)}")


def entry_for_saved(game: str, setup: Mapping[str, Any]) -> Entry:
    """A game whose file has gone is on offer again for as long as the program runs."""
    for shelf in () if game in GAMES else _SHELVES:
        _shelve({game: entry} if (entry := shelf.from_saved(setup)) else {})
    return GAMES[game]


def choices(kind: type[Command]) -> Offer:
    """Of every game, by any of its names."""
    return offer(kind, game=GAMES).also_called({name: entry.also for name, entry in GAMES.items() if entry.also})


def titles() -> dict[str, str]:
    return {name: entry.title for name, entry in GAMES.items() if entry.title}


def parse_players(written: str) -> dict[str, tuple[str, ...]]:
    """`Maya:A+B,Leo`: the seating order, and any team that each player brings."""
    teams: dict[str, tuple[str, ...]] = {}
    for seat in written.split(","):
        name, _, team = (" ".join(part.split()) for part in seat.partition(":"))
        if not letters(name) or len(name) > _LONGEST_NAME or not name.isprintable():
            raise Problem(
                f"--players needs names of 1 to {_LONGEST_NAME} letters with commas between, such as Maya,Leo."
            )
        if letters(name) in map(letters, teams):
            raise Problem(f"Two players are called {name}. Give each a name that sounds different, such as Big {name}.")
        teams[name] = tuple(filter(None, map(str.strip, team.split("+"))))
    return teams


def fields_for(game: str, options: Options) -> dict[str, Any]:
    """Checks the options and reads the game's files, all before any model is loaded."""
    entry = GAMES[game]
    for name in options.flags:
        if name not in entry.takes:
            raise Problem(f"--{name.replace('_', '-')} is not an option of {game}.")
    if any(options.teams.values()) and "teams" not in entry.takes:
        raise Problem(f"There are no teams in {game}: give --players names alone, such as Maya,Leo.")
    if options.teams and len(options.teams) not in entry.seats:
        fewest, most = entry.seats[0], entry.seats[-1]
        raise Problem(f"{entry.title or game.title()} is for {fewest} to {most} players, not {len(options.teams)}.")
    shared = {"dice": options.dice, "rolled_for": options.rolled_for, "extra_time": options.extra_time}
    return entry.fields(options) | shared


def set_up(game: str, options: Options) -> Setup:
    return GAMES[game].setup.model_validate(fields_for(game, options) | {"players": tuple(options.teams)})


def reseated(options: Options, names: Mapping[str, str]) -> Options:
    """`names` has each player who stays, and what they are now called. A flag may name them as `Maya=easy,Leo=hard`."""
    spelt = {letters(was): now for was, now in names.items()}
    seated = set(map(letters, options.teams))

    def by_player(values: Mapping[str, Any]) -> dict[str, Any]:
        stays = {key: value for key, value in values.items() if letters(key) in spelt or letters(key) not in seated}
        return {spelt.get(letters(key), key): value for key, value in stays.items()}

    def flag(value: Any) -> Any:
        if isinstance(value, str) and "=" in value:
            parts = {name: sign + rest for name, sign, rest in (each.partition("=") for each in value.split(","))}
            return ",".join(name + rest for name, rest in by_player(parts).items())
        return by_player(value) if isinstance(value, Mapping) else value

    return replace(
        options,
        teams=by_player(options.teams),
        flags={name: flag(value) for name, value in options.flags.items() if flag(value) != ""},
        rolled_for=tuple(names[each] for each in options.rolled_for if each in names),
        extra_time=by_player(options.extra_time),
    )
