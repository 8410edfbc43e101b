"""What all of the tools have in common."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import ClassVar

from tablevoice.rules.engine.steps import Command, Event, Move, Offer, Play, Wait, ask


@dataclass(frozen=True)
class ToolCommand(Command):
    tapped_by = "anyone"


@dataclass(frozen=True)
class SeatPlayers(Command):
    automatic = True

    players: tuple[str, ...] = ()  # none if the table would not say


@dataclass(frozen=True)
class PlayersNeeded(Event):
    afresh: bool = False


@dataclass(frozen=True)
class Known:
    """What is listened for by name. It may change between evenings, so no move may depend on it."""

    names: tuple[str, ...] = ()
    seated: tuple[str, ...] = ()
    decks: tuple[str, ...] = ()


class Tool:
    """Times are on the tools' own clock, which runs on while a game is paused."""

    commands: ClassVar[tuple[type[Command], ...]]

    def offers(self, known: Known) -> Iterable[Offer]:
        return ()

    def shared_offers(self) -> Iterable[Offer]:
        """Commands such as "pause" and "what's the score?", which are a game's own while one is being played."""
        return ()

    def answer(self, command: Command, now: float) -> Event | None:
        """For a question, or a move that cannot be made. Either changes nothing."""
        return None

    def use(self, move: Move) -> Play[None]:
        raise NotImplementedError

    def recap(self, now: float) -> Event | None:
        """None unless it holds something that the table would miss."""
        return None


def who_is_here(*, afresh: bool = False) -> Play[tuple[tuple[str, ...], float]]:
    """And the time, since the table may have had to be asked."""
    wait = Wait(PlayersNeeded(afresh), quiet=True, accepts=(SeatPlayers,))
    move = yield from ask(wait)
    assert isinstance(move.command, SeatPlayers)
    return tuple(move.command.players), move.at
