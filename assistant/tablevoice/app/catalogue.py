"""The games on offer, and what setting up any of them has in common."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from tablevoice.app import game_folders
from tablevoice.app.entry import Entry, Options
from tablevoice.files.document import did_you_mean
from tablevoice.language.normalise import letters
from tablevoice.problems import Problem
from tablevoice.rules.engine.records import Setup

__all__ = ["GAMES", "Entry", "Options"]

GAMES: dict[str, Entry] = {
    name: entry for module in game_folders.import_each("entry") for name, entry in module.ENTRIES.items()
}
_LONGEST_NAME = 40


def named(written: str) -> str:
    if letters(written) not in GAMES:
        raise Problem(f"There is no game {written!r}: {did_you_mean(written, GAMES)}")
    return letters(written)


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
        raise Problem(f"{game.title()} is for {entry.seats[0]} to {entry.seats[-1]} players, not {len(options.teams)}.")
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
