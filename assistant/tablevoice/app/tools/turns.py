"""Whose turn it is, with a clock for each turn or for each player if the table wants one."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from tablevoice.app.tools.timers import Duration, any_length, refusal_of_length
from tablevoice.app.tools.tool import Known, Tool, ToolCommand, who_is_here
from tablevoice.dialogue.commands import TimeLeft, WhoseTurn
from tablevoice.rules.engine.chance import pick
from tablevoice.rules.engine.company import SkipTurn, TurnSkipped, WillSkip
from tablevoice.rules.engine.steps import Command, Event, Move, Offer, Play, offer
from tablevoice.rules.engine.timers import Countdown, TimePart, time_in_parts


class WhoGoesFirst(ToolCommand): ...


@dataclass(frozen=True)
class TakeTurns(ToolCommand):
    player: str | None = None  # whose turn it is


class PassTurn(ToolCommand): ...


class ReverseTurns(ToolCommand): ...


class ClockEachTurn(Duration): ...


class ClockEachPlayer(Duration):
    """As on a chess clock, each has that long for all of their turns."""


class RemoveTurnClock(ToolCommand): ...


class ChangePlayers(ToolCommand): ...


@dataclass(frozen=True)
class GoesFirst(Event):
    player: str


@dataclass(frozen=True)
class TurnOf(Event):
    player: str
    left: tuple[TimePart, ...] = ()


class TurnsReversed(Event): ...


@dataclass(frozen=True)
class TurnClockSet(Event):
    length: tuple[TimePart, ...]  # none when it is taken away
    each_player: bool


@dataclass(frozen=True)
class TurnTimeUp(Event):
    player: str
    each_player: bool


@dataclass
class Turns(Tool):
    commands = (
        *(WhoGoesFirst, TakeTurns, PassTurn, ReverseTurns, SkipTurn, WhoseTurn),
        *(ClockEachTurn, ClockEachPlayer, RemoveTurnClock, ChangePlayers),
    )

    order: list[str] = field(default_factory=list)
    player: str | None = None
    skipping: set[str] = field(default_factory=set)
    seconds: int | None = None
    each_player: bool = False
    clocks: dict[str, Countdown] = field(default_factory=dict)

    @property
    def clock(self) -> Countdown | None:
        """That of the player in turn. No other ever runs."""
        return self.clocks.get(self.player or "")

    def offers(self, known: Known) -> Iterator[Offer]:
        yield offer(WhoGoesFirst)
        yield offer(TakeTurns).spoken_only() if self.player else offer(TakeTurns)
        yield offer(TakeTurns, player=self.order or known.seated).spoken_only()
        yield offer(ChangePlayers)
        if self.player:
            yield from map(offer, (PassTurn, ReverseTurns))
            yield offer(ClockEachTurn, seconds=(30, 60)).tapped_only()
            yield offer(ClockEachPlayer, minutes=(5, 10)).tapped_only()
        yield from map(any_length, (ClockEachTurn, ClockEachPlayer))
        yield from [offer(RemoveTurnClock)] if self.seconds else []

    def shared_offers(self) -> Iterable[Offer]:
        skips = [offer(SkipTurn, player=self.order)] if self.player else []
        return offer(WhoseTurn).spoken_only(), *skips, *([offer(TimeLeft)] if self.clock else [])

    def _whose(self, now: float, *, with_time: bool) -> TurnOf:
        assert self.player
        left = math.ceil(self.clock.left(now)) if self.clock and with_time else None
        return TurnOf(self.player, () if left is None else time_in_parts(left))

    def answer(self, command: Command, now: float) -> Event | None:
        match command:
            case WhoseTurn() if self.player:
                return self._whose(now, with_time=False)
            case TimeLeft() if self.clock:
                return self._whose(now, with_time=True)
            case ClockEachTurn() | ClockEachPlayer():
                return refusal_of_length(command.length or 0)
        return None

    def use(self, move: Move) -> Play[None]:
        command = move.command
        players, now = yield from who_is_here(afresh=isinstance(command, ChangePlayers))
        if set(players) != set(self.order):
            self.order = list(players)
        if not players:
            return
        first = self.player if self.player in players else players[0]
        match command:
            case WhoGoesFirst():
                yield GoesFirst(first := (yield from pick("first", players)))
            case TakeTurns(player) if player in players:
                first = player
            case ReverseTurns():
                self.order.reverse()
                yield TurnsReversed()
            case SkipTurn(player) if player not in (None, first):
                self.skipping.add(player)
                yield WillSkip(player)
                return
            case ClockEachTurn() | ClockEachPlayer() | RemoveTurnClock():
                self.seconds, self.clocks = command.length if isinstance(command, Duration) else None, {}
                self.each_player = isinstance(command, ClockEachPlayer)
                yield TurnClockSet(time_in_parts(self.seconds) if self.seconds else (), self.each_player)
        passing = isinstance(command, PassTurn | ReverseTurns | SkipTurn)
        self._begin_turn((yield from self._after(first)) if passing else first, now)
        if not isinstance(command, WhoGoesFirst | RemoveTurnClock):
            yield self._whose(now, with_time=self.each_player)

    def _after(self, player: str) -> Play[str]:
        while (player := self.order[(self.order.index(player) + 1) % len(self.order)]) in self.skipping:
            self.skipping.remove(player)
            yield TurnSkipped(player)
        return player

    def _begin_turn(self, player: str, now: float) -> None:
        if self.clock:
            self.clock.stop(now)
        self.player = player
        if self.seconds:
            if not (self.each_player and self.clock):
                self.clocks[player] = Countdown(player, self.seconds, self.seconds)
            self.clocks[player].start(now)

    def ring(self, now: float) -> Iterator[Event]:
        """The turn does not pass by itself, since the player may be in the middle of a move."""
        if self.player and self.clock and self.clock.timer and self.clock.timer.ends <= now:
            self.clock.stop(now)
            yield TurnTimeUp(self.player, self.each_player)

    def recap(self, now: float) -> Event | None:
        return self._whose(now, with_time=True) if self.clock else None
