"""A game in play with its journal: moves, undo and redo."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from tablevoice.files.journal import Journal
from tablevoice.rules.engine.records import Setup
from tablevoice.rules.engine.run import Run
from tablevoice.rules.engine.steps import Command, Event, Game, Move, Offer, Tier


@dataclass
class History:
    run: Run
    journal: Journal
    _undone: list[list[Move]] = field(default_factory=list)  # each a player's move and the clock's that followed

    @property
    def player_moves(self) -> int:
        return sum(not each.command.automatic for each in self.run.moves)

    def play(self, move: Move, *, keep_undone: bool = False) -> list[Event]:
        if not keep_undone:
            self._undone.clear()
        events = self.run.send(move)
        self.journal.moved(move)
        return events

    def recast(self, setup: Setup, new_game: Callable[[], Game], moves: Sequence[Move]) -> bool:
        """The same game under another set-up. False if it would not be the same, and then nothing changes."""
        if not self.run.recast(new_game, moves):
            return False
        self._undone.clear()
        self.journal.recast(setup, moves)
        return True

    def rehearsal(self, moves: Sequence[Move]) -> Run:
        """A run of its own, with the same draws, which is not saved."""
        return Run(self.run.new_game, Journal(self.journal.seed).draw, moves)

    def last_kind(self) -> type[Command] | None:
        last = self.run.last_player_move()
        return None if last is None else type(self.run.moves[last].command)

    def correctable(self) -> tuple[Offer, ...]:
        """What could have been said in place of the last move."""
        last = self.run.last_player_move()
        if last is None:
            return ()
        kind, offers = self.last_kind(), self.run.waits[last].offers
        return tuple(each for each in offers if not each.reply and (each.kind is kind or each.tier is Tier.ASKED))

    def refusal_of(self, correction: Command) -> Event | None:
        """The reason why the rules would not have taken it in place of the last move, if they would not."""
        last = self.run.last_player_move()
        assert last is not None
        offer = self.run.waits[last].offer_for(correction)
        return offer.reply(correction) if offer and offer.reply else None

    def undo(self, clock: float) -> tuple[Move, float] | None:
        """The move taken back, and the game's time now. A timer that ran all along is not wound back."""
        last, timer = self.run.last_player_move(), self.run.wait.timer
        if last is None:
            return None
        moves = self.run.moves
        self._undone.append(moves[last:])
        self.run.rewind(moves[:last])
        if self.run.wait.timer and self.run.wait.timer != timer:
            clock = moves[last].at
        self.journal.undone(last, clock)
        return moves[last], clock

    def redo(self) -> tuple[Move, list[Event]] | None:
        if not self._undone or not self.run.admits(self._undone[-1][0].command):
            return None
        moves = self._undone.pop()
        return moves[0], [self.play(move, keep_undone=True) for move in moves][-1]
