"""What the narrator says between games."""

from dataclasses import dataclass

from tablevoice.rules.engine.steps import Event


@dataclass(frozen=True)
class Welcome(Event):
    known: bool


@dataclass(frozen=True)
class FinishSavedGame(Event):
    game: str
    players: tuple[str, ...]


@dataclass(frozen=True)
class WhichGame(Event):
    games: tuple[str, ...]


@dataclass(frozen=True)
class GameChosen(Event):
    game: str


@dataclass(frozen=True)
class LikeLastTime(Event):
    players: tuple[str, ...]


@dataclass(frozen=True)
class SamePlayers(Event):
    players: tuple[str, ...]
    count: int


@dataclass(frozen=True)
class HowManyPlayers(Event): ...


@dataclass(frozen=True)
class WrongCount(Event):
    game: str | None
    fewest: int
    most: int


@dataclass(frozen=True)
class WhatName(Event):
    seat: int
    count: int


@dataclass(frozen=True)
class WhoIsRolledFor(Event):
    count: int


@dataclass(frozen=True)
class SayWhoIsRolledFor(Event): ...


@dataclass(frozen=True)
class RollingFor(Event):
    players: tuple[str, ...]
    everyone: bool


@dataclass(frozen=True)
class LessonOffered(Event): ...


@dataclass(frozen=True)
class CannotStart(Event): ...


@dataclass(frozen=True)
class WishHeard(Event): ...


@dataclass(frozen=True)
class WhatNext(Event): ...


@dataclass(frozen=True)
class SeeYou(Event): ...
