"""Which phone plays for whom. A seat is kept while its phone sleeps, until that phone or the table gives it up."""

from tablevoice.page.bulletin import Bulletin


class Seats:
    def __init__(self, bulletin: Bulletin) -> None:
        self._bulletin = bulletin
        self._devices: dict[str, str] = {}  # by player

    def player_of(self, device: str | None) -> str | None:
        return next((player for player, holder in self._devices.items() if holder == device), None)

    def sit(self, device: str, player: str | None) -> None:
        if player not in self._devices:
            self._devices = {each: holder for each, holder in self._devices.items() if holder != device}
            self._devices |= {player: device} if player else {}
            self._bulletin.post("seats", tuple(self._devices))

    def free(self, player: str) -> None:
        self._devices.pop(player, None)
        self._bulletin.post("seats", tuple(self._devices))
