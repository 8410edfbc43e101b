"""What players say between games."""

from dataclasses import dataclass

from tablevoice.rules.engine.steps import Command


@dataclass(frozen=True)
class ChooseGame(Command):
    game: str


@dataclass(frozen=True)
class Resume(Command): ...


@dataclass(frozen=True)
class PlayAgain(Command): ...


@dataclass(frozen=True)
class AnotherGame(Command): ...


@dataclass(frozen=True)
class Goodbye(Command): ...


@dataclass(frozen=True)
class PlayerCount(Command):
    number: int


@dataclass(frozen=True)
class Everyone(Command): ...
