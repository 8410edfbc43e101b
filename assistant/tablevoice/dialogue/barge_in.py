"""Barge-in: the narrator gives way to someone who speaks over it, but not to a table that never stops talking."""

_PATIENCE_SECONDS = 4.0  # the longest that it waits for talk which turns out not to be a command
_PATIENCE_REGAINED = 0.25  # seconds for each second in which it is not waiting


class BargeIn:
    def __init__(self, now: float) -> None:
        self._patience = _PATIENCE_SECONDS
        self._spent = False
        self._now = now

    def holds(self, now: float, *, talked_over: bool) -> bool:
        """Whether the narrator should be silent just now."""
        passed, self._now = now - self._now, now
        held = talked_over and not self._spent
        self._patience = min(_PATIENCE_SECONDS, self._patience + passed * (-1 if held else _PATIENCE_REGAINED))
        self._spent = self._patience <= 0 or (self._spent and self._patience < _PATIENCE_SECONDS / 2)
        return held
