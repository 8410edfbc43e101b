"""What a child may ask about the teams and the cards, and the answers."""

from dataclasses import dataclass

from tablevoice.games.pokemon.contest.picture import PowerShown
from tablevoice.rules.engine.steps import Command, Event


@dataclass(frozen=True)
class AskTeam(Command):
    player: str | None = None


@dataclass(frozen=True)
class AskPowers(Command):
    pokemon: str | None = None


@dataclass(frozen=True)
class AskHits(Command):
    pokemon: str | None = None


@dataclass(frozen=True)
class Team:
    trainer: str
    pokemon: tuple[str, ...]
    fainted: tuple[str, ...]


@dataclass(frozen=True)
class Teams(Event):
    teams: tuple[Team, ...]
    other: str | None = None  # somebody whose team was left out, to show how to ask for it


@dataclass(frozen=True)
class PowersTold(Event):
    pokemon: str
    hit_points: int
    powers: tuple[PowerShown, ...]
