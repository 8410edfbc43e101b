"""Holds back what the page shows of each event until the narrator has reached it."""

from collections import deque
from dataclasses import dataclass

from tablevoice.rules.engine.steps import Event
from tablevoice.rules.engine.table_game import Picture


@dataclass(frozen=True)
class Beat:
    event: Event
    sentences: tuple[str, ...]
    picture: Picture | None  # as the table lay when it happened; None for a prompt or a remark


class Pacer:
    def __init__(self) -> None:
        self._waiting: deque[Beat] = deque()
        self._being_told: Beat | None = None

    @property
    def is_behind(self) -> bool:
        """The game is further on than what is being said."""
        return any(each and each.picture for each in (self._being_told, *self._waiting))

    @property
    def has_more(self) -> bool:
        return bool(self._being_told or self._waiting)

    def add(self, beat: Beat) -> None:
        self._waiting.append(beat)

    def reach(self, sentence: str) -> list[Beat]:
        """The beats that are to be shown, now that this has begun. One with no words goes with the next that has."""
        if self._being_told and sentence in self._being_told.sentences[1:]:
            return []
        count = next((place + 1 for place, each in enumerate(self._waiting) if sentence in each.sentences), 0)
        reached = [self._waiting.popleft() for _ in range(count)]
        self._being_told = reached[-1] if reached else self._being_told
        return reached

    def catch_up(self) -> list[Beat]:
        reached, self._being_told = list(self._waiting), None
        self._waiting.clear()
        return reached
