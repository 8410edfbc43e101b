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
    other: str | None = None  # one of those that "more games" lists


@dataclass(frozen=True)
class OtherGames(Event):
    games: tuple[str, ...]
    more: bool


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


class SayWhoIsRolledFor(Event): ...


@dataclass(frozen=True)
class RollingFor(Event):
    players: tuple[str, ...]
    everyone: bool


class LessonOffered(Event): ...


class CannotStart(Event): ...


class WishHeard(Event): ...


class WhatNext(Event): ...


class SeeYou(Event): ...


@dataclass(frozen=True)
class ToolsKept(Event):
    timers: bool  # some are among them, and are paused
