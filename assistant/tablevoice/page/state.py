"""What the game has to show, by section. Only the latest of each is kept, so a slow reader costs the game nothing."""

from collections.abc import Callable
from typing import Literal

Section = Literal["scene", "captions", "story", "thrown", "status", "finish", "progress", "seats", "ended"]


class PageState:
    """The game's thread posts and the server's reads. What is posted must never be changed afterwards."""

    def __init__(self) -> None:
        self._sections: dict[Section, object] = {}
        self.on_change: Callable[[], object] = lambda: None

    def post(self, section: Section, value: object) -> None:
        if section not in self._sections or self._sections[section] != value:
            self._sections[section] = value
            self.on_change()

    def read(self) -> dict[Section, object]:
        return self._sections.copy()
