"""One saved game at the table, with what may interrupt it: a lesson, a new name, and the voice errands."""

import logging
from dataclasses import replace
from functools import partial

from tablevoice import games
from tablevoice.conversation.history import History
from tablevoice.conversation.words import SettingsNotKept
from tablevoice.game_night.errands import VoiceErrands, move_voice
from tablevoice.game_night.saves import Opened
from tablevoice.game_night.table import Table
from tablevoice.games import Options
from tablevoice.problems import Problem
from tablevoice.rules import errands
from tablevoice.rules.engine.company import Company
from tablevoice.rules.engine.renaming import renamed_move, renamed_setup
from tablevoice.rules.engine.steps import Command, Offer, offer
from tablevoice.rules.engine.table_game import TableGame
from tablevoice.rules.engine.timers import LastWord
from tablevoice.rules.lessons import Teaching, TeachUs
from tablevoice.rules.lobby import AnotherGame, Goodbye, PlayAgain

log = logging.getLogger(__name__)


class InPlay:
    def __init__(self, table: Table, opened: Opened, options: Options) -> None:
        self._table, self._game, self._setup, self._options = table, opened.game, opened.setup, options
        self._entry = games.GAMES[opened.game]
        self.history = History(opened.run, opened.journal, self._entry.keep and partial(self._entry.keep, self._setup))
        self.voices = VoiceErrands(table, self._entry.call, self._setup.players) if self._entry.call else None
        self._wish: tuple[int, Command] | None = None  # and the number of moves before it
        self._lesson = table.lessons.steps(self._game, self._setup)
        self._questions = table.lessons.questions(self._game, self._setup)

    @property
    def _company(self) -> Company:
        assert isinstance(self.history.run.game, TableGame)
        return self.history.run.game.company

    @property
    def options(self) -> Options:
        """For the next game: those who are still here, under the names that they have now."""
        company = self._company
        stayed = games.reseated(self._options, {each: each for each in company.present})
        return replace(stayed, extra_time={each: company.extra_time.get(each, 0) for each in company.present})

    @property
    def wish(self) -> Command | None:
        """What the table asked for next, in the moment before the result stood."""
        return self._wish[1] if self._wish and self._wish[0] + 1 == len(self.history.run.moves) else None

    def offers(self) -> tuple[Offer, ...]:
        wait = self.history.run.wait
        wishes = (PlayAgain, AnotherGame, Goodbye) if isinstance(wait.prompt, LastWord) and wait.timer else ()
        own = (
            *([offer(TeachUs, game=(self._game,))] if self._lesson else []),
            offer(errands.Rename, player=self._company.present),
            *map(offer, wishes),
        )
        return *(each.unlisted() for each in own), *self._questions, *(self.voices.offers() if self.voices else ())

    def run(self, errand: Command) -> None:
        match errand:
            case TeachUs():
                self._table.converse(Teaching({self._game: self._lesson}), self._questions)
            case errands.Rename(player):
                done = self._table.converse(errands.Renaming(self._setup.players, player, self._table.naming))
                if isinstance(done, errands.ErrandDone) and done.players:
                    self._rename(*done.players)
            case PlayAgain() | AnotherGame() | Goodbye():
                self._wish = len(self.history.run.moves), errand
            case _ if self.voices:
                self.voices.run(errand)

    def _rename(self, was: str, now: str) -> None:
        setup, table = renamed_setup(self._setup, was, now), self._table
        moves = [renamed_move(move, was, now) for move in self.history.run.moves]
        if not self.history.recast(setup, lambda: self._entry.rules(setup), moves):
            table.say(errands.CannotRename(was))
            return
        self._options = games.reseated(self._options, dict(zip(self._setup.players, setup.players, strict=True)))
        self._setup, self.history.keep = setup, self._entry.keep and partial(self._entry.keep, setup)
        newcomer = now not in table.notebook.family.people  # otherwise somebody else has taken over the seat
        table.notebook.note(lambda family: family.renamed(was, now))
        keys = table.equipment.keys
        keys.update({key: now for key, player in keys.items() if player == was})
        if self.voices:
            self.voices.reseat(was, now)
        if newcomer:
            self._move_records(was, now)
        table.say(errands.PlayerRenamed(was, now))

    def _move_records(self, was: str, now: str) -> None:
        moves = [each.rename for each in games.GAMES.values() if each.rename]
        moves.append(partial(move_voice, self._table))
        for move in dict.fromkeys(moves):
            try:
                move(was, now)
            except Problem as problem:
                log.warning("%s", problem)
                self._table.evening.report(SettingsNotKept())
