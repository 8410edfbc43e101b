"""Which phone plays for whom. A seat is kept while its phone sleeps, until that phone or the table gives it up."""

import threading

from tablevoice.page.state import PageState


class Seats:
    def __init__(self, state: PageState) -> None:
        self._state = state
        self._devices: dict[str, str] = {}  # by player; replaced and never changed, so it is read without the lock
        self._lock = threading.Lock()  # a new name comes from the game's thread

    def player_of(self, device: str | None) -> str | None:
        return next((player for player, holder in self._devices.items() if holder == device), None)

    def _keep(self, devices: dict[str, str]) -> None:
        self._devices = devices
        self._state.post("seats", tuple(devices))

    def sit(self, device: str, player: str | None) -> None:
        with self._lock:
            if player not in self._devices:
                others = {each: holder for each, holder in self._devices.items() if holder != device}
                self._keep(others | ({player: device} if player else {}))

    def free(self, player: str) -> None:
        with self._lock:
            self._keep({each: holder for each, holder in self._devices.items() if each != player})

    def rename(self, was: str, now: str) -> None:
        with self._lock:
            self._keep({now if each == was else each: holder for each, holder in self._devices.items()})
