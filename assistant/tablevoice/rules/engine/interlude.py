"""The base of what runs on the engine but is not a saved game, such as the lobby or a lesson."""

from tablevoice.rules.engine.steps import Event


class NoScoreYet(Event): ...


class Interlude:
    def standing(self) -> Event:
        return NoScoreYet()

    def roster(self, prompt: Event) -> tuple[str, ...] | None:
        """The players to show on an empty table, or None to leave the last game on show."""
        return None
