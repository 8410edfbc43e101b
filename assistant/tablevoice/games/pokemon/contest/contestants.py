"""Who is in a contest: Trainers with their teams, and the Narrator's foes."""

from dataclasses import dataclass, field

from tablevoice.games.pokemon.contest.cards import Power, PowerCard


@dataclass
class Pokemon:
    name: str
    hit_points: int
    powers: tuple[Power, ...] = ()  # none for an obstacle, which only takes hits
    card: PowerCard | None = None
    flees: bool = False  # at its hit points, in place of fainting
    hits: int = 0
    fainted: bool = False

    @classmethod
    def of(cls, card: PowerCard) -> "Pokemon":
        return cls(card.name, card.hit_points, card.powers, card)

    @property
    def hits_left(self) -> int:
        return self.hit_points - self.hits

    def power(self, name: str) -> Power | None:
        return next((power for power in self.powers if power.name == name), None)


@dataclass
class Contestant:
    trainer: str | None  # None for the Narrator's
    team: list[Pokemon]
    side: str
    aims_at: str | None = None  # a foe's standing target, from the episode
    in_play: int = 0
    out: bool = False
    power: Power | None = None
    roll: int | None = None  # that was given with the power
    target: "Contestant | None" = field(default=None, compare=False, repr=False)

    def __post_init__(self) -> None:
        self.in_play = next((index for index, each in enumerate(self.team) if not each.fainted), 0)
        self.out = self.pokemon.fainted

    @property
    def pokemon(self) -> Pokemon:
        return self.team[self.in_play]

    @property
    def name(self) -> str:
        return self.trainer or self.pokemon.name

    def ready(self) -> list[Pokemon]:
        return [each for each in self.team if not each.fainted]
