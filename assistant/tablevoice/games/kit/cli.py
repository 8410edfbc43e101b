"""The flags and commands of the games that are written in YAML."""

from pathlib import Path
from typing import Any

import click

from tablevoice.cli import extensions
from tablevoice.cli.flags import json_option
from tablevoice.cli.printing import paper_options

extensions.PLAY_NOTES.append("GAME may also be the file of a game in YAML.")


def _is_a_game(word: str) -> bool:
    from tablevoice.app import catalogue

    return catalogue.is_on_a_shelf(word)


extensions.simulate.claims.append((_is_a_game, "game"))
extensions.print_.claims.append((_is_a_game, "game"))


@extensions.new.command("game")
@click.argument("name")
@json_option
def new_game(name: str, as_json: bool) -> None:
    """Start a game in your own folder."""
    from tablevoice.games.kit import making

    making.start_game(name, as_json=as_json)


@extensions.new.command("quiz")
@json_option
def new_quiz(as_json: bool) -> None:
    """Copy the quiz's questions to your own folder, as a spreadsheet."""
    from tablevoice.games.kit import making

    making.start_quiz(as_json=as_json)


@extensions.simulate.command("game")
@click.argument("game", metavar="NAME|FILE")
@click.option("--players", type=click.IntRange(1, 8), help="How many. Default: each number that it is for.")
@click.option("--games", type=click.IntRange(1, 10_000), default=100, help="For each number of players. Default: 100.")
@click.option(
    "--dice", type=click.Choice(["table", "virtual"], False), default="virtual", help="Whose dice are rolled."
)
@click.option("--seed", type=int, default=0, help="The same seed gives the same games.")
@click.option("--transcript", is_flag=True, help="Print the words of one game in place of the figures.")
@click.option("--deck", metavar="FILE", help="Cards of your own, in place of the game's.")
@json_option
def simulate_game(
    game: str, players: int | None, games: int, dice: Any, seed: int, transcript: bool, deck: str | None, as_json: bool
) -> None:
    """Play a game in YAML with simulated players, and report its length and who wins."""
    from tablevoice.games.kit.report import Simulator, print_figures, print_transcript

    simulator = Simulator(game, dice, deck)
    seats = simulator.entry.seats
    if transcript:
        print_transcript(simulator, players or min(seats[-1], max(seats[0], 2)), seed, as_json=as_json)
    else:
        print_figures(simulator, [players] if players else seats, games, seed, as_json=as_json)


@extensions.print_.command("game")
@click.argument("game", metavar="NAME|FILE")
@paper_options
@click.option("--cards", type=click.IntRange(1, 60), default=8, help="How many of each kind. Default: 8.")
@click.option("--deck", metavar="NAME|FILE", help="Only the cards of this deck.")
def print_game(game: str, output: Path, paper: str, as_json: bool, cards: int, deck: str | None) -> None:
    """The cards of Bingo, or of any game in YAML that deals some."""
    from tablevoice.games.kit import making

    making.print_cards(game, output, paper, cards, deck, as_json=as_json)
