"""All of the tools as one game that never ends, so that their moves are journalled and undone like any others."""

from collections.abc import Iterator
from dataclasses import dataclass

from tablevoice.app.tools.calls import Calls
from tablevoice.app.tools.cards import Cards
from tablevoice.app.tools.dice import Dice
from tablevoice.app.tools.scores import Scorer
from tablevoice.app.tools.timers import Timers
from tablevoice.app.tools.tool import Known, Tool, ToolCommand
from tablevoice.app.tools.turns import Turns
from tablevoice.dialogue.commands import GoOn, Pause
from tablevoice.dialogue.events import Paused, Unpaused
from tablevoice.rules.engine.interlude import NoScoreYet
from tablevoice.rules.engine.steps import Command, Event, Move, Offer, Play, Result, Wait, ask, offer
from tablevoice.rules.engine.timers import Countdown, Go


class PutToolsAway(ToolCommand): ...


class WhatTools(ToolCommand):
    harmless = True


class RingTimers(Command):
    automatic = True


@dataclass(frozen=True)
class HoldTools(Command):
    """The program has been started again. Nobody is ready for a timer yet."""

    automatic = True

    listening: bool = False  # the referee goes on, if it was listening


class ToolsIdle(Event): ...


class ToolsPutAway(Event): ...


@dataclass(frozen=True)
class ToolsListed(Event):
    playing: bool


class Toolbox:
    def __init__(self) -> None:
        self._empty()

    def _empty(self) -> None:
        self.timers, self.dice, self.cards = Timers(), Dice(), Cards()
        self.scorer, self.turns, self.calls = Scorer(), Turns(), Calls()

    @property
    def tools(self) -> tuple[Tool, ...]:
        return self.timers, self.dice, self.cards, self.calls, self.scorer, self.turns

    @property
    def countdowns(self) -> list[Countdown]:
        return [*self.timers.running, *filter(None, [self.turns.clock])]

    def standing(self) -> Event:
        return NoScoreYet()

    def recap(self, now: float) -> tuple[Event, ...]:
        return tuple(filter(None, (each.recap(now) for each in self.tools)))

    def offers(self, known: Known) -> Iterator[Offer]:
        yield from (each for tool in self.tools for each in tool.offers(known))
        yield offer(PutToolsAway)
        yield offer(WhatTools).spoken_only()

    def shared_offers(self) -> Iterator[Offer]:
        yield from (each for tool in self.tools for each in tool.shared_offers())
        yield from [offer(Pause)] if any(each.timer for each in self.countdowns) else []
        yield from [offer(GoOn)] if any(each.banked and not each.timer for each in self.countdowns) else []

    def play(self) -> Play[Result]:
        handed = (*(kind for tool in self.tools for kind in tool.commands), Pause, GoOn, PutToolsAway)
        idle = Wait(ToolsIdle(), quiet=True, accepts=(*handed, RingTimers, HoldTools))
        while True:
            if starting := self.timers.starting:
                move = yield from ask(Wait(starting[1], until_spoken=True, accepts=idle.accepts))
                starting[0].start(move.at)
                self.timers.starting = None
                yield Go()
            else:
                move = yield from ask(self.calls.listening(idle))
            yield from self._take(move)

    def _take(self, move: Move) -> Play[None]:
        match move.command:
            case RingTimers():
                yield from (*self.timers.ring(move.at), *self.turns.ring(move.at))
            case Pause() | HoldTools():
                for each in self.countdowns:
                    each.stop(move.at)
                if move.command == HoldTools(listening=False):
                    self.calls.stop_listening()
                yield Paused(timer=True)
            case GoOn():
                for each in self.countdowns:
                    each.start(move.at)
                yield Unpaused()
            case PutToolsAway():
                self._empty()
                yield ToolsPutAway()
            case command:
                yield from next((each for each in self.tools if type(command) in each.commands), self.calls).use(move)
