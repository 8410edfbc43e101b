"""The table's tools run beside whatever else is going on. This says which of the two is being spoken to."""

from abc import ABC, abstractmethod
from collections.abc import Iterable

from tablevoice.dialogue.activity import Activity
from tablevoice.dialogue.events import Undone
from tablevoice.dialogue.output import TimerStatus
from tablevoice.rules.engine.interlude import ToolUsed
from tablevoice.rules.engine.steps import Command, Event, Move, Offer
from tablevoice.rules.engine.table_game import TableGame

_LAST_SECONDS_OF_A_RACE = 15  # in which no timer of the table's own is announced


class SideActivity(Activity, ABC):
    """It has a journal and a clock of its own, and is never paused."""

    errand: Command | None = None  # what it needs before it can go on, to come back as `errand_move`
    players: tuple[str, ...] = ()
    in_game: bool = False

    @property
    @abstractmethod
    def has_floor(self) -> bool:
        """It has asked something, or is listening for a call."""

    @property
    @abstractmethod
    def will_ring(self) -> bool: ...

    @abstractmethod
    def offers(self, *, in_game: bool) -> tuple[Offer, ...]: ...

    @abstractmethod
    def answers(self, command: Command) -> list[Event]:
        """None for a command that is a move."""

    @abstractmethod
    def ring(self, *, may_speak: bool) -> bool:
        """Sounds the timers that have run out. True once it has said which."""

    @abstractmethod
    def timers(self) -> tuple[TimerStatus, ...]: ...

    def take_back(self) -> Event:
        """The last move, for a correction."""
        move = self._take_back()
        return Undone(self.phrase(move.command) if move else "")

    def say(self, events: Iterable[Event]) -> None:
        self.last_told = self.output.tell(events) or self.last_told


class Floor:
    """Passes the floor between the main activity and the tools, and keeps their moves in one order for undo."""

    main: Activity

    def __init__(self, side: SideActivity) -> None:
        self.side = side
        self._taken = False  # by the tools
        self._paused_main = False
        self._side_moves = side.history.player_moves
        self._undone: list[Activity] = []

    @property
    def front(self) -> Activity:
        return self.side if self._taken else self.main

    @property
    def is_open(self) -> bool:
        """The tools need no wake word."""
        return self._taken or ToolUsed in self.main.wait.accepts

    @property
    def last_mover(self) -> Activity:
        asides, last = self.main.history.journal.asides, self.main.run.last_player_move()
        if self._taken or (asides and (last is None or asides[-1] > last)):
            return self.side if self._side_moves else self.main
        return self.side if self.is_open and last is None else self.main

    def offers(self) -> tuple[Offer, ...]:
        return self.side.offers(in_game=not self.is_open)

    def begin(self, main: Activity) -> bool:
        """True if the tools go on with what an errand has found out, so that the main activity must wait."""
        self.main, self._undone = main, []
        self._taken = bool(self.side.errand_move)
        if self.side.errand_move:
            self.side.move(self.side.errand_move, self.side.output.now)
            self.side.errand = self.side.errand_move = None
            self.side.tell_moves()
        self.note_players()
        return self._taken

    def note_players(self) -> None:
        self.side.in_game = isinstance(game := self.main.run.game, TableGame)
        self.side.players = game.company.present if isinstance(game, TableGame) else self.side.players

    def to_undo(self) -> Activity:
        self._undone.append(self.last_mover)
        return self._undone[-1]

    def to_redo(self) -> Activity:
        return self._undone.pop() if self._undone else self.front

    def may_announce(self) -> bool:
        """Words would hold up a count-in, or drown the calls at the end of a race."""
        front = self.front
        left = front.wait.timer.ends - front.reading if front.wait.timer else None
        closing = left is not None and left < _LAST_SECONDS_OF_A_RACE and front.racing
        return front.clock.paused or not (front.counting_in or closing)

    def settle(self) -> bool:
        """After the tools have spoken or moved. True if the main activity is now in front, and has yet to go on."""
        side, main, now = self.side, self.main, self.side.output.now
        if change := side.history.player_moves - self._side_moves:
            self._side_moves += change
            main.history.journal.note_asides(change, len(main.run.moves))
        if ToolUsed in main.wait.accepts and main.run.moves[-1:] != [used := Move(ToolUsed(side.players), 0)]:
            main.history.play(used, keep_undone=True)
        main.last_told = side.last_told if self.is_open else main.last_told
        if side.has_floor or side.errand:
            self._paused_main |= not main.clock.paused
            main.pause(now)
            self._taken = side.has_floor
            return False
        self._taken, held, self._paused_main = False, self._paused_main, False
        if held and self.is_open:
            main.unpause()
        elif held:
            main.go_on()
        return not (held or self.is_open)
