"""`simulate jumanji`."""

import math
import random
from dataclasses import asdict, dataclass
from functools import cache
from statistics import mean, quantiles
from typing import Any

from tablevoice.app import catalogue, phrasebook
from tablevoice.games.jumanji.rules.game import JumanjiSetup
from tablevoice.games.jumanji.rules.house_rules import LONGER_SECONDS
from tablevoice.games.jumanji.rules.simulation import MOST_TURNS, Outcome, play_alone
from tablevoice.narration.paced_playback import seconds_for
from tablevoice.problems import Problem
from tablevoice.rules.engine.steps import Event
from tablevoice.terminal.text import echo, print_json

_NAMES = ("Red", "Blue", "Green", "Yellow")
_VARIANTS: tuple[dict[str, Any], ...] = (
    {"timer": 10},
    {"timer": LONGER_SECONDS},
    {"timer": 0},
    {"challenge": 3},
    {"challenge": 6},
    {"number_dice": "2d6"},
    {"number_dice": "choice"},
)
_ROW = "{:>7}  {:<22}{:>12}{:>7}{:>16}{:>6}  {}"


@dataclass(frozen=True)
class Figures:
    games: int
    jungle_wins: float  # a share of the games, as are the next two
    unfinished: float
    wins_by_seat: tuple[float, ...]
    turns: float  # the mean, as are the next two
    grid: float
    minutes: float
    short_minutes: float  # a tenth of the games are shorter
    long_minutes: float  # and a tenth are longer


def _figures(outcomes: list[Outcome], players: tuple[str, ...]) -> Figures:
    minutes = [each.seconds / 60 for each in outcomes]
    tenths = quantiles(minutes * 2, n=10, method="inclusive")  # twice over, since it needs two values
    return Figures(
        games=len(outcomes),
        jungle_wins=round(mean(each.finished and not each.winner for each in outcomes), 3),
        unfinished=round(mean(not each.finished for each in outcomes), 3),
        wins_by_seat=tuple(round(mean(each.winner == player for each in outcomes), 3) for player in players),
        turns=round(mean(each.turns for each in outcomes), 1),
        grid=round(mean(each.grid for each in outcomes), 1),
        minutes=round(mean(minutes), 1),
        short_minutes=round(tenths[0], 1),
        long_minutes=round(tenths[-1], 1),
    )


def _simulate(setup: JumanjiSetup, count: int, seed: int) -> Figures:
    narrator, chance = phrasebook.narrator(), random.Random(seed)

    @cache
    def speaking(event: Event) -> float:
        """As it is said once the table knows the routine."""
        return sum(map(seconds_for, narrator.cues(event, talk="brief")))

    outcomes = [play_alone(setup, lambda _, __, options: chance.randrange(options), speaking) for _ in range(count)]
    return _figures(outcomes, setup.players)


def print_figures(
    flags: dict[str, Any], seats: int | None, count: int, seed: int, *, compare: bool, as_json: bool
) -> None:
    if math.isnan(flags.get("timer", 0)):
        raise Problem("--timer needs a number of seconds.")

    def set_up(players: int, rules: dict[str, Any]) -> JumanjiSetup:
        options = catalogue.Options(dict.fromkeys(_NAMES[:players], ()), "virtual", {"board": "virtual"} | rules)
        setup = catalogue.set_up("jumanji", options)
        assert isinstance(setup, JumanjiSetup)
        return setup

    if not (layout := set_up(seats or 2, flags).layout):
        raise Problem("Only a board that Tablevoice keeps can be simulated: leave --board out, or give it a file.")
    if not as_json:
        echo(_ROW.format("players", "rules", "jungle wins", "turns", "minutes (most)", "grid", "wins by seat"))
    for players in [seats] if seats else range(2, len(layout.paths) + 1):
        for variant in ({}, *(_VARIANTS if compare else ())):
            setup = set_up(players, flags | variant)
            figures = _simulate(setup, count, seed)
            if as_json:
                rules = {"timer": setup.seconds, "challenge": setup.challenge, "number_dice": setup.number_dice}
                print_json(type="jumanji_figures", players=players, **rules, **asdict(figures))
            else:
                _print_row(players, flags | variant, figures)


def _print_row(players: int, rules: dict[str, Any], figures: Figures) -> None:
    named = (
        f"--{name.replace('_', '-')} {f'{value:g}' if name == 'timer' else value}"
        for name, value in rules.items()
        if name not in ("board", "deck")
    )
    echo(
        _ROW.format(
            players,
            " ".join(named) or "usual",
            f"{figures.jungle_wins:.0%}",
            f"{figures.turns:.0f}",
            f"{figures.minutes:.0f} ({figures.short_minutes:.0f}-{figures.long_minutes:.0f})",
            f"{figures.grid:.1f}",
            " ".join(f"{share:.0%}" for share in figures.wins_by_seat),
        )
    )
    if figures.unfinished:
        echo(f"         {figures.unfinished:.0%} of these games had not ended after {MOST_TURNS} turns.")
