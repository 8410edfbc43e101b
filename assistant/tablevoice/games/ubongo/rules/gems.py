"""The gems. All 58 are always somewhere: on the track, in the pouch, or with a player."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from tablevoice.games.ubongo.rules.events import GemPile, GemsCounted
from tablevoice.rules.engine.chance import Bag
from tablevoice.rules.engine.steps import Play

ROUNDS = 9
POINTS = {"ruby": 4, "sapphire": 3, "emerald": 2, "amber": 1}
_TRACK_GEMS = ("sapphire", "amber")  # for first and second place
_EACH_IN_POUCH = 10


def from_track(place: int) -> str | None:
    """For a place counted from 0."""
    return _TRACK_GEMS[place] if place < len(_TRACK_GEMS) else None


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

    def scores(self, players: Iterable[str] = ()) -> dict[str, int]:
        return {player: sum(POINTS[gem] for gem in self.held_by(player)) for player in players or self.players}

    def place(self, order: tuple[str, ...]) -> None:
        self.placed = order[: len(self.prizes)]

    def add_prize(self, drawn: str | None = None) -> Play[None]:
        """For the next place. `drawn` is what came out of the real pouch."""
        place = len(self.prizes)
        if not self.luck:
            drawn = list(POINTS)[place]  # the pouch is only the box that they are kept in
        if drawn:
            self.pouch.contents.remove(drawn)
        prize = [drawn or (yield from self.pouch.draw())]
        if self.luck and (gem := from_track(place)):
            self.track.remove(gem)
            prize.insert(0, gem)
        self.prizes.append(prize)

    def counted(self, player: str) -> GemsCounted:
        """A pile at a time, the most precious first."""
        held, piles, total = self.held_by(player), list[GemPile](), 0
        for gem in filter(held.count, POINTS):
            total += POINTS[gem] * held.count(gem)
            piles.append(GemPile(gem, held.count(gem), total, first=not piles))
        return GemsCounted(player, tuple(piles), total)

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
