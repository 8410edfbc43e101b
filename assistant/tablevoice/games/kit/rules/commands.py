"""What is said to a game that is written in YAML."""

from dataclasses import dataclass

from tablevoice.rules.engine.steps import Command


class ImFinished(Command): ...


class CheckMyAnswer(Command): ...


class MorePause(Command):
    """Between one call and the next."""

    tapped_by = "anyone"


class LessPause(Command):
    tapped_by = "anyone"


@dataclass(frozen=True)
class PauseOf(Command):
    seconds: int


@dataclass(frozen=True)
class HasTicket(Command):
    player: str
    number: int


class OwnTickets(Command): ...


@dataclass(frozen=True)
class ReadOut(Command):
    card: str


class AskDrawn(Command):
    harmless = True


@dataclass(frozen=True)
class WasDrawn(Command):
    harmless = True

    card: str
