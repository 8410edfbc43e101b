"""The board that the assistant keeps. It moves the pawns, and says what became of them."""

from dataclasses import dataclass

from tablevoice.games.jumanji.rules import commands, events
from tablevoice.games.jumanji.rules.board import Board
from tablevoice.games.jumanji.rules.center import finish_on_virtual_board
from tablevoice.games.jumanji.rules.layout import RHINO, START
from tablevoice.games.jumanji.rules.pawns import Pawns
from tablevoice.rules.engine.referee import calls
from tablevoice.rules.engine.steps import Ask, Event, Move, Offer, Play, Wait, offer


@dataclass(frozen=True)
class WithinReach(Event):
    player: str
    to_go: int


@dataclass(frozen=True)
class PawnMoved(Event):
    player: str
    number: int
    space: int
    past_rhino: bool  # so the number has been said already


@dataclass(frozen=True)
class PawnsAdvanced(Event):
    players: tuple[str, ...]
    spaces: int
    several: bool


@dataclass(frozen=True)
class PawnRetreated(Event):
    player: str
    spaces: int
    space: int
    rhino_follows: bool


@dataclass(frozen=True)
class PawnSank(Event):
    player: str
    number: int
    space: int


@dataclass(frozen=True)
class SpaceTaken(Event):
    player: str
    by: str
    space: int  # where the pawn went instead


@dataclass(frozen=True)
class Overshot(Event):
    players: tuple[str, ...]
    number: int
    own_roll: bool


@dataclass(frozen=True)
class RolledToCenter(Event):
    player: str
    number: int


@dataclass(frozen=True)
class NewLeader(Event):
    player: str


class NobodyThereYet(Event): ...


@dataclass(frozen=True)
class RhinoNotOnCenter(Event):
    player: str


@dataclass
class VirtualBoard(Board):
    pawns: Pawns
    leader: str | None = None  # as last announced

    def ask(self, wait: Wait) -> Play[Move]:
        move: Move = yield wait
        return move

    def to_go(self, player: str) -> int:
        return self.pawns.to_go(player)

    def move(self, ask: Ask, player: str) -> Play[str | None]:
        yield from self._news(player)
        too_soon = calls(commands.CALL, self.company.present).refused(lambda _: NobodyThereYet())
        if blocked := player == self.blocked:
            number = yield from self.roll_past_rhino(ask, player, too_soon)
        else:
            prompt = events.TurnToRoll(player, self.company.dice_of(player), choice=self.number_dice == "choice")
            number = yield from self.roll(ask, player, prompt, too_soon)
        if number:
            yield from self._walk(player, number, past_rhino=blocked)
        space = self.pawns.kind_under(player)
        return None if space == START or (space == RHINO and not number) else space

    def _news(self, player: str) -> Play[None]:
        """Players who cannot see the board need to hear how the race stands."""
        first, *level = self.pawns.leaders()
        if not level and first != self.leader and all(self.pawns.spaces[each] for each in self.company.present):
            self.leader = first
            yield NewLeader(first)
        if self.to_go(player) <= (8 if self.number_dice == "d8" else 12) and player != self.blocked:
            yield WithinReach(player, self.to_go(player))

    def _walk(self, player: str, number: int, *, past_rhino: bool) -> Play[None]:
        if number > self.to_go(player):
            yield Overshot((player,), number, own_roll=True)
            return
        target = self.pawns.spaces[player] + number
        in_the_way = self.pawns.move(player, number)
        if not self.to_go(player):
            yield RolledToCenter(player, number)
            yield from finish_on_virtual_board((player,), self.company.present)
        yield self.announce(PawnMoved(player, number, target, past_rhino))
        yield from self._made_way(player, in_the_way)

    def _made_way(self, player: str, in_the_way: str | None) -> Play[None]:
        if in_the_way:
            yield SpaceTaken(player, in_the_way, self.pawns.spaces[player])

    def advance(self, players: tuple[str, ...], spaces: int | None) -> Play[None]:
        assert spaces
        movers = tuple(each for each in players if spaces <= self.to_go(each))
        if movers:
            yield self.announce(PawnsAdvanced(movers, spaces, several=len(movers) > 1))
        for index, player in enumerate(movers):
            # They move as one, so none is in the way on a space that it is leaving.
            yield from self._made_way(player, self.pawns.move(player, spaces, lifted=movers[index:]))
        if arrived := tuple(each for each in movers if not self.to_go(each)):
            yield from finish_on_virtual_board(arrived, self.company.present)
        if stuck := tuple(each for each in players if each not in movers):
            yield Overshot(stuck, spaces, own_roll=False)

    def retreat(self, player: str, spaces: int | None) -> Play[None]:
        assert spaces
        target = max(0, self.pawns.spaces[player] - spaces)
        in_the_way = self.pawns.move(player, -spaces)
        yield self.announce(PawnRetreated(player, spaces, target, rhino_follows=player == self.blocked))
        yield from self._made_way(player, in_the_way)

    def sink(self, player: str, number: int) -> Play[bool]:
        yield PawnSank(player, number, self.pawns.spaces[player] - 1)
        yield from self._made_way(player, self.pawns.move(player, -1))
        return not self.pawns.spaces[player]

    def while_sinking(self) -> tuple[Offer, ...]:
        return ()

    def rhino_offers(self, next_player: str) -> tuple[Offer, ...]:
        at_the_gate = tuple(each for each in self.company.present if self.to_go(each) == 1)
        return (
            offer(commands.Block, player=(each for each in self.company.present if each not in at_the_gate)),
            offer(commands.Block, player=at_the_gate).refused(lambda block: RhinoNotOnCenter(block.player)),
        )
