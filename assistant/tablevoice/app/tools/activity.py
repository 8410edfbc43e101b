"""The toolbox at the table: it is handed the players and the decks that it needs, and its timers are rung."""

import math
from collections.abc import Callable
from copy import deepcopy
from dataclasses import dataclass, replace
from functools import cache

from tablevoice.app.tools.cards import DeckCommand, DeckNeeded, GiveDeck, NoSuchDeck
from tablevoice.app.tools.dice import KeepDice
from tablevoice.app.tools.picture import ToolsPicture
from tablevoice.app.tools.scores import KeepScore, PointsCommand
from tablevoice.app.tools.timers import TimerRang
from tablevoice.app.tools.tool import Known, PlayersNeeded, SeatPlayers
from tablevoice.app.tools.toolbox import HoldTools, PutToolsAway, RingTimers, Toolbox, ToolsListed, WhatTools
from tablevoice.app.tools.turns import TakeTurns
from tablevoice.dialogue import countdown
from tablevoice.dialogue.commands import WhoseTurn
from tablevoice.dialogue.events import Paused, Resumed, WakeWordTip
from tablevoice.dialogue.history import History
from tablevoice.dialogue.output import Output, TimerStatus
from tablevoice.dialogue.side_activity import SideActivity
from tablevoice.files import decks
from tablevoice.language.normalise import spelling_in
from tablevoice.rules.engine.steps import Command, Event, Move, Offer, Timer

_LEAD_ON = KeepDice, KeepScore, TakeTurns  # the narrator follows these with what to say next
_SAVE_EVERY_SECONDS = 10  # the most that a crash can put back on a timer


@dataclass(frozen=True)
class FindOutWhoIsHere(Command):
    """An errand."""

    usual: tuple[str, ...]


class TableTools(SideActivity):
    def __init__(
        self, history: History, output: Output, phrase: Callable[[Command], str], names: Callable[[], tuple[str, ...]]
    ) -> None:
        """`names` gives those that may be said for the score pad."""
        super().__init__(history, output, phrase)
        self._names, self._deck_names = names, cache(decks.names)
        self._rung: set[tuple[Event, float]] = set()
        self._tipped = False
        self._saved_at = history.journal.clock
        self._start_clock(history.journal.clock)
        seatings = (each.command for each in reversed(self.run.moves) if isinstance(each.command, SeatPlayers))
        self.players = tuple(next(seatings, SeatPlayers()).players)

    @property
    def box(self) -> Toolbox:
        assert isinstance(self.run.game, Toolbox)
        return self.run.game

    @property
    def _is_between_moves(self) -> bool:
        return RingTimers in self.wait.accepts

    @property
    def has_floor(self) -> bool:
        return not self.errand and bool(self.wait.offers or self.wait.until_spoken)

    @property
    def _running(self) -> list[Timer]:
        return [each.timer for each in self.box.countdowns if each.timer]

    @property
    def will_ring(self) -> bool:
        return bool(self._running) and self._is_between_moves

    def hold(self, *, listening: bool) -> None:
        """For tools that were saved. A question that was left unanswered is taken back."""
        while not self._is_between_moves:
            self._take_back()
        if self._running or self.has_floor:
            self.history.play(Move(HoldTools(listening), self.reading))

    def recap_in_full(self) -> tuple[Event, ...]:
        box = self.box
        turn = None if box.turns.clock else box.turns.answer(WhoseTurn(), 0)
        paused = [Paused(timer=True)] if any(each.banked for each in box.countdowns) else []
        last = self.wait.prompt if self.has_floor else None
        return Resumed(), *box.recap(self.reading), *filter(None, (turn, *paused, last))

    def offers(self, *, in_game: bool) -> tuple[Offer, ...]:
        if not self._is_between_moves:
            return ()
        own = self.box.offers(Known(self._names(), self.players, self._deck_names()))
        return tuple(each.unlisted() for each in (*(() if in_game else self.box.shared_offers()), *own))

    def answers(self, command: Command) -> list[Event]:
        if isinstance(command, WhatTools):
            return [ToolsListed(self.in_game)]
        if isinstance(command, DeckCommand):
            name, names = self.box.cards.name_of(command), self._deck_names()
            if name not in self.box.cards.decks and not decks.named(name):
                return [NoSuchDeck(name, tuple(each for each in names if each != spelling_in(names, name)))]
        return [told for tool in self.box.tools if (told := tool.answer(command, self.reading))]

    def move(self, command: Command, onset: float, *, interrupt: bool = True) -> None:
        self.players = () if isinstance(command, PutToolsAway) and not self.in_game else self.players
        self.players = tuple(command.players) if isinstance(command, SeatPlayers) else self.players
        if isinstance(command, DeckCommand) and command.deck:
            command = replace(command, deck=spelling_in(self._deck_names(), command.deck) or command.deck)
        if isinstance(command, PointsCommand) and command.player.islower():
            command = replace(command, player=spelling_in(self._names(), command.player) or command.player.title())
        super().move(command, onset, interrupt=interrupt)
        if self.in_game and isinstance(command, _LEAD_ON) and not self._tipped:
            self._tipped, self._untold = True, [*(self._untold or ()), WakeWordTip()]
        match self.wait.prompt:
            case PlayersNeeded(afresh) if self.in_game or (self.players[1:] and not afresh):
                self.move(SeatPlayers(self.players), onset, interrupt=False)
            case PlayersNeeded(afresh):
                self.errand = FindOutWhoIsHere(() if afresh else tuple(self.box.scorer.pad.points))
            case DeckNeeded(name):
                cards = decks.named(name) or ()
                changed = () if cards == self.box.cards.decks.get(name) else cards
                self.move(GiveDeck(tuple(each.model_dump() for each in changed)), onset, interrupt=False)

    def ring(self, *, may_speak: bool) -> bool:
        running, now = self._running, self.reading
        for timer in running:
            for event in countdown.passed(timer, self._counted_to, now):
                # Ticks and warnings would be taken for those of the game, or of another timer.
                if not (self.in_game or running[1:]):
                    self.output.tell(filter(None, [event]))
                elif timer.ends > now:
                    continue
                if sound := countdown.chime(event):
                    self.output.playback.chime(sound)
        self._counted_to = now
        if running and now - self._saved_at > _SAVE_EVERY_SECONDS:
            self.save_clock()
        due = min((each.ends for each in running), default=math.inf)
        if due > now or not may_speak:
            return False
        if moves := self._is_between_moves:
            rings = self.history.play(Move(RingTimers(), due), keep_undone=True)
        else:  # the move must wait until a question has been answered, but the table need not
            rings = [*deepcopy(self.box.timers).ring(due), *deepcopy(self.box.turns).ring(due)]
        # An undo takes back a ring along with the move before it, but the table has heard that ring.
        fresh = [each for each in rings if (each, due) not in self._rung]
        self._rung |= {(each, due) for each in fresh}
        self.say(replace(x, plain=False) if self.in_game and isinstance(x, TimerRang) else x for x in fresh)
        return moves or bool(fresh)

    def save_clock(self) -> None:
        if self._running:
            self._saved_at = self.reading
            super().save_clock()

    def timers(self) -> tuple[TimerStatus, ...]:
        now, turn_clock = self.reading, self.box.turns.clock
        return tuple(
            TimerStatus(x.name, x.seconds, math.ceil(x.left(now)), not x.timer, x is turn_clock)
            for x in self.box.countdowns
        )

    def picture(self) -> ToolsPicture:
        return ToolsPicture.of(self.box)
