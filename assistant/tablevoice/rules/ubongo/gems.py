"""The gems. All 58 are always somewhere: on the track, in the pouch, or with a player."""

from dataclasses import dataclass, field

from tablevoice.rules.engine.chance import Bag
from tablevoice.rules.engine.steps import Play

ROUNDS = 9
POINTS = {"ruby": 4, "sapphire": 3, "emerald": 2, "amber": 1}
_TRACK_GEMS = ("sapphire", "amber")  # for first and second place
_EACH_IN_POUCH = 10


@dataclass
class Gems:
    players: tuple[str, ...]
    luck: bool
    track: list[str] = field(default_factory=lambda: list(_TRACK_GEMS * ROUNDS))
    pouch: Bag[str] = field(default_factory=lambda: Bag("pouch", list(POINTS) * _EACH_IN_POUCH))
    kept: dict[str, list[str]] = field(default_factory=dict)
    # This round's prizes by place, and who holds those places. A challenge changes only the second.
    prizes: list[list[str]] = field(default_factory=list)
    placed: tuple[str, ...] = ()

    def held_by(self, player: str) -> list[str]:
        prize = self.prizes[self.placed.index(player)] if player in self.placed else []
        return self.kept.get(player, []) + prize

    def scores(self) -> dict[str, int]:
        return {player: sum(POINTS[gem] for gem in self.held_by(player)) for player in self.players}

    def award(self, order: tuple[str, ...]) -> Play[None]:
        for place in range(len(self.prizes), len(order)):
            self.prizes.append((yield from self._prize(place)))
        self.placed = order

    def _prize(self, place: int) -> Play[list[str]]:
        if not self.luck:
            gem = list(POINTS)[place]
            self.pouch.contents.remove(gem)  # the pouch is only the box that they are kept in
            return [gem]
        from_track = list(_TRACK_GEMS[place : place + 1])
        for gem in from_track:
            self.track.remove(gem)
        return [*from_track, (yield from self.pouch.draw())]

    def close_round(self, *, replay: bool) -> None:
        """Prizes that a challenge left with no owner go back. Unless the round is replayed, its track is cleared."""
        self.kept = {player: self.held_by(player) for player in self.players}
        for prize in self.prizes[len(self.placed) :]:
            self.track += prize[:-1]
            self.pouch.contents.append(prize[-1])
        if self.luck and not replay:
            for gem in _TRACK_GEMS[len(self.placed) :]:
                self.track.remove(gem)
                self.pouch.contents.append(gem)
        self.prizes, self.placed = [], ()
