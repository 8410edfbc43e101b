"""Where the pawns stand on a board that the assistant keeps."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from tablevoice.games.jumanji.rules.layout import BoardPath, Layout
from tablevoice.rules.engine.company import Company


@dataclass
class Pawns:
    layout: Layout
    company: Company  # a player who leaves takes their pawn with them
    spaces: dict[str, int] = field(init=False)

    def __post_init__(self) -> None:
        self.spaces = dict.fromkeys(self.company.seats, 0)
        self._crossings = {place: crossing for crossing in self.layout.shared() for place in crossing}

    def put_down(self, player: str) -> int:
        """A newcomer's pawn goes on START. One that comes back to find its space taken goes to the free one behind."""
        # A player who left without shouting has to reach the center again.
        self.spaces[player] = min(self.spaces.get(player, 0), self.path_of(player).spaces)
        self.move(player, 0)
        return self.spaces[player]

    def path_of(self, player: str) -> BoardPath:
        return self.layout.paths[self.company.seats.index(player)]

    def kind_under(self, player: str) -> str:
        return self.path_of(player).kind_of(self.spaces[player])

    def to_go(self, player: str) -> int:
        """The exact count that reaches the center."""
        return self.path_of(player).center - self.spaces[player]

    def leaders(self) -> tuple[str, ...]:
        nearest = min(map(self.to_go, self.company.present))
        return tuple(each for each in self.company.present if self.to_go(each) == nearest)

    def occupant(self, player: str, space: int, lifted: Iterable[str] = ()) -> str | None:
        """Who else stands on that space of this player's path."""
        crossing = self._crossings.get((self.company.seats.index(player), space), ())
        others = (each for each in self.company.present if each != player and each not in lifted)
        return next((each for each in others if (self.company.seats.index(each), self.spaces[each]) in crossing), None)

    def move(self, player: str, steps: int, lifted: Iterable[str] = ()) -> str | None:
        """Back if negative, but not past START. Returns whoever stood in the way, so that it went further."""
        space = max(0, self.spaces[player] + steps)
        in_the_way = self.occupant(player, space, lifted)
        while self.occupant(player, space, lifted):
            space += 1 if steps > 0 else -1
        self.spaces[player] = space
        return in_the_way
