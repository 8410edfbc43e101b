"""What players say between games."""

from dataclasses import dataclass

from tablevoice.rules.engine.steps import Command


@dataclass(frozen=True)
class ChooseGame(Command):
    game: str


class MoreGames(Command):
    harmless = True


class Resume(Command): ...


class PlayAgain(Command): ...


class AnotherGame(Command): ...


@dataclass(frozen=True)
class SwitchGame(Command):
    """Said in the middle of a game."""

    drastic = True

    game: str | None = None


class GoBack(Command):
    """Leaves the questions before a game, or an errand. It is for the page's Home button."""


class Goodbye(Command): ...


@dataclass(frozen=True)
class PlayerCount(Command):
    number: int


class Everyone(Command): ...
