"""What lies on the table in Pokémon Jr., for a view to draw."""

from dataclasses import dataclass

from tablevoice.games.pokemon.contest.cards import Effect, Power
from tablevoice.games.pokemon.contest.contestants import Pokemon
from tablevoice.rules.engine.table_game import Picture


@dataclass(frozen=True)
class EffectShown:
    hits: int
    heal: int
    attack_again: bool

    @classmethod
    def of(cls, effect: Effect) -> "EffectShown":
        return cls(effect.hits, effect.heal, effect.attack_again)


@dataclass(frozen=True)
class PowerShown:
    name: str
    faces: tuple[int, ...]
    effect: EffectShown
    yellow: EffectShown | None

    @classmethod
    def of(cls, power: Power) -> "PowerShown":
        yellow = EffectShown.of(power.yellow) if power.yellow else None
        return cls(power.name, power.faces, EffectShown.of(power), yellow)


@dataclass(frozen=True)
class CardShown:
    name: str
    hit_points: int
    hits: int
    fainted: bool
    powers: tuple[PowerShown, ...]  # none for an obstacle

    @classmethod
    def of(cls, pokemon: Pokemon) -> "CardShown":
        powers = tuple(map(PowerShown.of, pokemon.powers))
        return cls(pokemon.name, pokemon.hit_points, pokemon.hits, pokemon.fainted, powers)


@dataclass(frozen=True)
class CardInPlay:
    trainer: str | None  # None for the Narrator's
    card: CardShown
    power: str | None  # the one that is face up
    out: bool


@dataclass(frozen=True)
class TeamShown:
    trainer: str
    cards: tuple[CardShown, ...]


@dataclass(frozen=True)
class PokemonPicture(Picture):
    title: str | None  # None for a contest with no story
    number: int | None
    contest: tuple[CardInPlay, ...]  # empty between contests
    round: int
    rounds: int | None
    teams: tuple[TeamShown, ...]
    checklist: tuple[str, ...]  # every name in the box: a Trainer's ticks are their team
    scenes: tuple[str, ...] = ()  # the names of those that the story has been through, and last the present one

    @property
    def hides_story(self) -> bool:
        return bool(self.contest)
