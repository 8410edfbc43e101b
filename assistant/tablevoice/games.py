"""The games on offer, and how each is set up from the command line."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from tablevoice import library
from tablevoice.language.words import letters
from tablevoice.problems import Problem
from tablevoice.reading.document import did_you_mean
from tablevoice.rules.engine.records import Dice, Setup
from tablevoice.rules.engine.steps import Game
from tablevoice.rules.jumanji import words as jumanji_words
from tablevoice.rules.jumanji.game import Jumanji, JumanjiSetup
from tablevoice.rules.pokemon.cards import PowerCard
from tablevoice.rules.pokemon.game import ContestSetup, FreeContest
from tablevoice.rules.ubongo import words as ubongo_words
from tablevoice.rules.ubongo.game import Ubongo, UbongoSetup
from tablevoice.story.episode import find_card
from tablevoice.story.telling import StorySetup, Telling

_LONGEST_NAME = 40


@dataclass(frozen=True)
class Options:
    """What the command line said. None is an option left out."""

    teams: dict[str, tuple[str, ...]] = field(default_factory=dict)  # the players in order, with any Pokémon
    dice: Dice = "table"
    timer: float | None = None
    no_luck: bool | None = None
    episode: str | None = None


@dataclass(frozen=True)
class Entry:
    rules: Callable[[Any], Game]
    setup: type[Setup]
    seats: range
    takes: tuple[str, ...]  # the options that it has a use for
    fields: Callable[[Options], dict[str, Any]]  # of its set-up, beyond players and dice
    call: str | None = None  # the word that its players race to shout


def _jumanji(options: Options) -> dict[str, Any]:
    if options.timer == 0:
        raise Problem("A Jumanji rescue needs a timer: give --timer a number of seconds above 0.")
    return {"dangers": library.danger_cards(), "seconds": options.timer}


def _ubongo(options: Options) -> dict[str, Any]:
    return {"luck": not options.no_luck, "seconds": options.timer}


def _contest(options: Options) -> dict[str, Any]:
    cards = library.power_cards()

    def card(name: str) -> PowerCard:
        if found := find_card(cards, name):
            return found
        raise Problem(f"There is no Pokémon {name!r}: {did_you_mean(name, (each.name for each in cards))}")

    return {
        "cards": cards,
        "teams": {player: tuple(map(card, team)) for player, team in options.teams.items()},
    }


def _pokemon(options: Options) -> dict[str, Any]:
    contest = _contest(options)
    return contest | {"episode": library.episode(options.episode or "1", contest["cards"])}


GAMES = {
    "jumanji": Entry(Jumanji, JumanjiSetup, range(2, 5), ("timer",), _jumanji, jumanji_words.CALL),
    "ubongo": Entry(Ubongo, UbongoSetup, range(1, 5), ("timer", "no_luck"), _ubongo, ubongo_words.CALL),
    "pokemon": Entry(Telling, StorySetup, range(1, 7), ("episode", "teams"), _pokemon),
    "contest": Entry(FreeContest, ContestSetup, range(1, 7), ("teams",), _contest),
}


def named(written: str) -> str:
    if letters(written) not in GAMES:
        raise Problem(f"There is no game {written!r}: {did_you_mean(written, GAMES)}")
    return letters(written)


def parse_players(written: str) -> dict[str, tuple[str, ...]]:
    """`Ash:Bulbasaur+Pikachu,Misty`: the seating order, and each player's Pokémon if any."""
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
    for name in ("timer", "no_luck", "episode"):
        if getattr(options, name) is not None and name not in entry.takes:
            raise Problem(f"--{name.replace('_', '-')} is not an option of {game}.")
    if any(options.teams.values()) and "teams" not in entry.takes:
        raise Problem(f"There are no Pokémon in {game}: give --players names alone, such as Maya,Leo.")
    if options.teams and len(options.teams) not in entry.seats:
        raise Problem(f"{game.title()} is for {entry.seats[0]} to {entry.seats[-1]} players, not {len(options.teams)}.")
    return entry.fields(options) | {"dice": options.dice}


def set_up(game: str, options: Options) -> Setup:
    return GAMES[game].setup.model_validate(fields_for(game, options) | {"players": tuple(options.teams)})
