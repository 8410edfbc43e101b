"""The game's clock: the table's clock, less the pauses."""

from dataclasses import dataclass


@dataclass
class GameClock:
    _behind: float = 0
    _stopped_at: float | None = None

    @property
    def paused(self) -> bool:
        return self._stopped_at is not None

    def read(self, table_time: float) -> float:
        running = round(table_time - self._behind, 3)
        return running if self._stopped_at is None else min(running, self._stopped_at)

    def set(self, table_time: float, game_time: float) -> None:
        self._behind, self._stopped_at = table_time - game_time, None

    def pause(self, table_time: float) -> None:
        self._stopped_at = self.read(table_time)

    def go_on(self, table_time: float) -> None:
        self.set(table_time, self.read(table_time))
