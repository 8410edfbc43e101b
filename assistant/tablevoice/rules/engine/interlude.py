"""The base of what runs on the engine but is not a saved game, such as the lobby or a lesson."""

from dataclasses import dataclass

from tablevoice.rules.engine.steps import Command, Event


class NoScoreYet(Event): ...


@dataclass(frozen=True)
class ToolUsed(Command):
    """At a wait that accepts this, the table's tools need no wake word."""

    automatic = True

    players: tuple[str, ...] = ()  # if the tools have had to ask


class Interlude:
    def standing(self) -> Event:
        return NoScoreYet()

    def roster(self, prompt: Event) -> tuple[str, ...] | None:
        """The players to show on an empty table, or None to leave the last game on show."""
        return None
