"""What happens in a contest."""

from dataclasses import dataclass

from tablevoice.rules.engine.steps import Event, Result


@dataclass(frozen=True)
class PickPokemon(Event):
    trainer: str
    choices: tuple[str, ...]
    more: bool


@dataclass(frozen=True)
class PokemonPicked(Event):
    trainer: str
    pokemon: str


@dataclass(frozen=True)
class AlreadyTaken(Event):
    pokemon: str


@dataclass(frozen=True)
class NotHereToday(Event):
    pokemon: str


@dataclass(frozen=True)
class JoinsWithHits(Event):
    pokemon: str
    hits: int


@dataclass(frozen=True)
class Entered(Event):
    trainer: str | None
    pokemon: str
    hit_points: int
    obstacle: bool
    flees: bool
    owner: str | None  # of a foe
    another: bool  # foe, after the first


@dataclass(frozen=True)
class RoundsAllowed(Event):
    rounds: int


@dataclass(frozen=True)
class ContestRound(Event):
    number: int
    last: bool


class OutOfRounds(Event): ...


@dataclass(frozen=True)
class NamePower(Event):
    trainer: str
    pokemon: str
    powers: tuple[str, ...]
    first: bool  # of this contest
    spare: str | None  # a Pokémon to suggest switching to
    known: bool = False  # this Trainer has been read these powers often enough


@dataclass(frozen=True)
class PowerNamed(Event):
    trainer: str
    pokemon: str
    power: str


@dataclass(frozen=True)
class RollNoted(Event):
    number: int


@dataclass(frozen=True)
class OneBreathTip(Event):
    power: str


@dataclass(frozen=True)
class PowerDecided(Event):
    """With no roll to announce: it was given with the power, or the power always works."""

    power: str
    success: bool


@dataclass(frozen=True)
class HeadStart(Event):
    pokemon: str
    hits: int
    another: bool  # foe, after the first


@dataclass(frozen=True)
class Switched(Event):
    trainer: str
    pokemon: str


@dataclass(frozen=True)
class HasFainted(Event):
    pokemon: str


@dataclass(frozen=True)
class NotOnTeam(Event):
    pokemon: str


@dataclass(frozen=True)
class UnknownPower(Event):
    pokemon: str
    power: str


class PowerFirst(Event): ...


class PowersAreSet(Event): ...


@dataclass(frozen=True)
class FoeAttacks(Event):
    pokemon: str
    power: str


@dataclass(frozen=True)
class RollForPower(Event):
    roller: str
    pokemon: str
    power: str
    faces: tuple[int, ...]
    for_foe: bool


@dataclass(frozen=True)
class PowerRolled(Event):
    pokemon: str
    power: str
    number: int
    success: bool
    foe: bool
    unseen: bool  # a Trainer's roll that the Narrator made, so it must say whose it is


@dataclass(frozen=True)
class FlipForMore(Event):
    roller: str


@dataclass(frozen=True)
class CoinLanded(Event):
    side: str


@dataclass(frozen=True)
class Hit(Event):
    pokemon: str
    hits: int
    total: int
    first: bool
    same: bool  # as took the hit before


@dataclass(frozen=True)
class HitSum(Event):
    trainer: str
    pokemon: str
    before: int
    hits: int


@dataclass(frozen=True)
class NearlyThere(Event):
    hits: int


@dataclass(frozen=True)
class Healed(Event):
    pokemon: str
    hits: int
    total: int


@dataclass(frozen=True)
class AttacksAgain(Event):
    pokemon: str


@dataclass(frozen=True)
class LeftContest(Event):
    pokemon: str
    trainer: str | None
    how: str  # fainted, fled or cleared


@dataclass(frozen=True)
class HitCount:
    pokemon: str
    hits: int
    hit_points: int


@dataclass(frozen=True)
class HitStanding(Event):
    counts: tuple[HitCount, ...]


@dataclass(frozen=True)
class ContestWon(Event):
    trainer: str | None
    pokemon: str | None

    @property
    def outcome(self) -> tuple[str, ...]:
        return (self.trainer,) if self.trainer else ()


@dataclass(frozen=True)
class ContestResult(Result):
    hits: dict[str, int]
