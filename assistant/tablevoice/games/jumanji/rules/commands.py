"""What players say in Jumanji."""

from dataclasses import dataclass

from tablevoice.rules.engine.steps import Command

CALL = "jumanji"


@dataclass(frozen=True)
class Landed(Command):
    space: str


class Rescued(Command):
    """Speaks for every rescuer."""

    tapped_by = "anyone"


@dataclass(frozen=True)
class GotMatch(Command):
    """Speaks for one rescuer."""

    tapped_by = "named"
    player: str | None = None


class Failed(Command):
    tapped_by = "anyone"


@dataclass(frozen=True)
class Block(Command):
    player: str


class SendRhinoHome(Command):
    tapped_by = "turn"


class AtStart(Command):
    tapped_by = "turn"


@dataclass(frozen=True)
class AtCenter(Command):
    tapped_by = "named"
    player: str | None = None
    second: str | None = None
