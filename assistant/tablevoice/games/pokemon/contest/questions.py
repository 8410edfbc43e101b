"""What a child may ask about the teams and the cards, and the answers."""

from collections.abc import Sequence
from dataclasses import dataclass

from tablevoice.games.pokemon.contest.cards import Power, PowerCard
from tablevoice.games.pokemon.contest.picture import PowerShown
from tablevoice.rules.engine.steps import Command, Event

_MOST_NAMES_IN_AN_ANSWER = 10


@dataclass(frozen=True)
class AskTeam(Command):
    player: str | None = None


@dataclass(frozen=True)
class AskPowers(Command):
    pokemon: str | None = None


@dataclass(frozen=True)
class AskPower(Command):
    button_style = "none"

    power: str


class AskStrongest(Command):
    button_style = "none"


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


@dataclass(frozen=True)
class PowerTold(Event):
    power: tuple[PowerShown]


@dataclass(frozen=True)
class PowersCompared(Event):
    hardest: str
    likeliest: str | None  # None if the hardest works as often


@dataclass(frozen=True)
class CardsCompared(Event):
    toughest: str
    hardest: str


@dataclass(frozen=True)
class FacesNeeded(Event):
    power: str
    faces: tuple[int, ...]


def teams_told(asked: AskTeam, teams: Sequence[Team]) -> Teams:
    """The likeliest asker's comes first."""
    told = [each for each in teams if each.trainer == asked.player or (each.pokemon and not asked.player)]
    if len(told) > 1 and sum(len(each.pokemon) for each in told) > _MOST_NAMES_IN_AN_ANSWER:
        return Teams((told[0],), told[1].trainer)
    return Teams(tuple(told))


def compare_powers(powers: Sequence[Power]) -> PowersCompared:
    hardest = max(powers, key=lambda power: power.most_hits)
    likeliest = max((hardest, *powers), key=lambda power: len(power.faces))
    return PowersCompared(hardest.name, None if likeliest is hardest else likeliest.name)


def compare_cards(cards: Sequence[PowerCard]) -> CardsCompared:
    hardest = max(cards, key=lambda card: max(power.most_hits for power in card.powers))
    return CardsCompared(max(cards, key=lambda card: card.hit_points).name, hardest.name)
