"""Points, who leads, and when that wins."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from tablevoice.rules.engine.steps import Event


@dataclass(frozen=True)
class Score:
    player: str
    points: int


@dataclass(frozen=True)
class Scores(Event):
    scores: tuple[Score, ...]


def leaders(scores: Mapping[str, int], *, lowest_wins: bool = False) -> tuple[str, ...]:
    best = (min if lowest_wins else max)(scores.values(), default=0)
    return tuple(player for player, points in scores.items() if points == best)


@dataclass
class ScorePad:
    points: dict[str, int] = field(default_factory=dict)
    lowest_wins: bool = False
    play_to: int | None = None  # the game ends when anybody has this many, even if the lowest then wins

    def add(self, player: str, points: int) -> int:
        self.points[player] = self.points.get(player, 0) + points
        return self.points[player]

    def of(self, players: Iterable[str]) -> dict[str, int]:
        return {each: self.points.get(each, 0) for each in players}

    def ranked(self, players: Iterable[str]) -> tuple[Score, ...]:
        ordered = sorted(self.of(players).items(), key=lambda each: each[1], reverse=not self.lowest_wins)
        return tuple(Score(*each) for each in ordered)

    def leaders(self, players: Iterable[str]) -> tuple[str, ...]:
        return leaders(self.of(players), lowest_wins=self.lowest_wins)

    def is_reached(self, players: Iterable[str]) -> bool:
        return self.play_to is not None and any(each >= self.play_to for each in self.of(players).values())
