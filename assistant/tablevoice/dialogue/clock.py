"""The game's clock: the table's clock, less the pauses. It is the only record of whether the game is paused."""

from dataclasses import dataclass


@dataclass
class GameClock:
    """Every `now` is a time on the table's clock, and every reading a time on the game's."""

    behind: float = 0  # the table's clock less the game's, up to the present pause
    paused_at: float | None = None
    stalled_at: float | None = None  # the reading to stay at while the narrator makes a remark, unasked to pause

    @property
    def paused(self) -> bool:
        return self.paused_at is not None

    def read(self, now: float) -> float:
        return round((now if self.paused_at is None else min(now, self.paused_at)) - self.behind, 3)

    def start(self, now: float, reading: float) -> None:
        """Runs on from that reading, which ends any pause."""
        self.behind, self.paused_at = now - reading, None
