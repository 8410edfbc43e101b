"""What players say in Ubongo."""

from dataclasses import dataclass

from tablevoice.games.ubongo.rules.picture import Boards
from tablevoice.games.ubongo.rules.pieces import Level
from tablevoice.rules.engine.steps import Command

CALL = "ubongo"


class NextRound(Command): ...


class SkipRound(Command): ...


@dataclass(frozen=True)
class GiveUp(Command):
    tapped_by = "named"
    player: str | None = None


@dataclass(frozen=True)
class Wrong(Command):
    player: str


@dataclass(frozen=True)
class DrewGem(Command):
    gem: str


class DrawForMe(Command):
    button_style = "large"


@dataclass(frozen=True)
class AskGems(Command):
    player: str | None = None


@dataclass(frozen=True)
class Hint(Command):
    tapped_by = "named"
    player: str | None = None


@dataclass(frozen=True)
class HintAgain(Command):
    player: str | None = None


@dataclass(frozen=True)
class DescribeBoard(Command):
    player: str | None = None


@dataclass(frozen=True)
class WhichPieces(Command):
    player: str | None = None


@dataclass(frozen=True)
class DescribePiece(Command):
    piece: str


@dataclass(frozen=True)
class HasBoard(Command):
    tapped_by = "named"
    number: int
    player: str | None = None


@dataclass(frozen=True)
class PickLevel(Command):
    level: Level


@dataclass(frozen=True)
class PlayLevel(Command):
    level: Level
    player: str | None = None  # everyone, if nobody is named


class MixLevels(Command): ...


@dataclass(frozen=True)
class RoundTime(Command):
    seconds: int
    player: str | None = None


@dataclass(frozen=True)
class UseBoards(Command):
    boards: Boards


class NoLuck(Command): ...


class OwnPouch(Command): ...


@dataclass(frozen=True)
class SoloMinutes(Command):
    number: int


@dataclass(frozen=True)
class SoloPuzzles(Command):
    number: int


class NineRounds(Command): ...


class AskBest(Command): ...


class AskRound(Command): ...


class TooHard(Command):
    button_style = "none"


class CountUp(Command):
    """Ends the game early, with the gems as they stand."""

    drastic = True
