"""One saved game at the table, with what may interrupt it: a lesson, a new name, and the voice errands."""

from dataclasses import replace
from functools import partial

from tablevoice import games
from tablevoice.conversation.history import History
from tablevoice.conversation.words import SettingsNotKept
from tablevoice.game_night.errands import VoiceErrands, move_voice, voices_folder
from tablevoice.game_night.saves import Opened
from tablevoice.game_night.table import Table
from tablevoice.games import Options
from tablevoice.hearing.callers.store import VoiceStore
from tablevoice.language.words import letters, spelling_in
from tablevoice.problems import Problem, warn_once
from tablevoice.remembered.family import Person, family_store
from tablevoice.rules import errands
from tablevoice.rules.engine.company import Company
from tablevoice.rules.engine.renaming import handed_over, renamed_move, renamed_setup
from tablevoice.rules.engine.steps import Command, Offer, offer
from tablevoice.rules.engine.table_game import TableGame
from tablevoice.rules.engine.timers import LastWord
from tablevoice.rules.lessons import Teaching, TeachUs
from tablevoice.rules.lobby import AnotherGame, Goodbye, PlayAgain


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
        company, family = self._company, self._table.notebook.family
        stayed = games.reseated(self._options, {each: each for each in company.present})
        own = {
            each: Person(rolled_for=each in stayed.rolled_for, extra_time=company.extra_time.get(each, 0))
            for each in company.present
        }
        own |= {each: family.person(each) for each in own if each in company.stand_ins}
        rolled_for = tuple(name for name, person in own.items() if person.rolled_for)
        return replace(stayed, rolled_for=rolled_for, extra_time={name: each.extra_time for name, each in own.items()})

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

    def _is_known(self, name: str) -> bool:
        """If the family's file cannot be read, anybody may be in it."""
        try:
            people = (*family_store().read().people, *self._table.notebook.family.people)
        except Problem:
            return True
        stores = VoiceStore(voices_folder()).knows, *(each.knows for each in games.GAMES.values())
        return bool(spelling_in(people, name)) or any(knows(name) for knows in stores)

    def _rename(self, was: str, now: str) -> None:
        """A name that the family knows is somebody else, who takes over the seat. Then nothing stored moves."""
        table, stand_in = self._table, letters(was) != letters(now) and self._is_known(now)
        setup = (handed_over if stand_in else renamed_setup)(self._setup, was, now)
        moves = [renamed_move(move, was, now) for move in self.history.run.moves]
        if not self.history.recast(setup, lambda: self._entry.rules(setup), moves):
            table.say(errands.CannotRename(was))
            return
        self._options = games.reseated(self._options, dict(zip(self._setup.players, setup.players, strict=True)))
        self._setup, self.history.keep = setup, self._entry.keep and partial(self._entry.keep, setup)
        table.notebook.note(lambda family: (family if stand_in else family.renamed(was, now)).seated(setup.players))
        keys = table.equipment.keys
        keys.update({key: now for key, player in keys.items() if player == was})
        if self.voices:
            self.voices.reseat(was, now)
        if not stand_in:
            self._move_records(was, now)
        table.say(errands.PlayerRenamed(was, now))

    def _move_records(self, was: str, now: str) -> None:
        moves = [each.rename for each in games.GAMES.values() if each.rename]
        moves.append(partial(move_voice, self._table))
        for move in dict.fromkeys(moves):
            try:
                move(was, now)
            except Problem as problem:
                warn_once(str(problem))
                self._table.evening.report(SettingsNotKept())
