"""One saved game at the table, with the errands that may interrupt it: a lesson, a new name, and those about voices."""

from dataclasses import replace
from functools import cached_property, partial

from tablevoice.app.catalogue import GAMES, choices, reseated
from tablevoice.app.entry import Options
from tablevoice.app.errands.joining import Joining, WantsToJoin
from tablevoice.app.errands.lessons import Teaching, TeachUs
from tablevoice.app.errands.renaming import CannotRename, Rename, Renaming
from tablevoice.app.errands.voices import VoiceErrands, move_voice, voice_store
from tablevoice.app.family import family_store
from tablevoice.app.lobby.commands import AnotherGame, ChooseGame, Goodbye, PlayAgain, SwitchGame
from tablevoice.app.saves import Opened
from tablevoice.app.table import Table
from tablevoice.dialogue.events import ResultNotKept
from tablevoice.dialogue.history import History
from tablevoice.language.normalise import letters, spelling_in
from tablevoice.problems import Problem
from tablevoice.rules.engine.company import ComeBack, Company, Join, PlayerRenamed, TableFull
from tablevoice.rules.engine.renaming import handed_over, renamed_move, renamed_setup
from tablevoice.rules.engine.steps import Command, Elapsed, Move, Offer, offer
from tablevoice.rules.engine.table_game import TableGame
from tablevoice.rules.engine.timers import LastWord


class CurrentGame:
    def __init__(self, table: Table, opened: Opened, options: Options) -> None:
        self._table, self._game, self._setup, self._options = table, opened.game, opened.setup, options
        self._entry = GAMES[opened.game]
        self._history = History(opened.run, opened.journal)
        self.voices = VoiceErrands(table, self._entry.call, self._company.seats) if self._entry.call else None
        self.finished = False  # it has ended, and what outlasts it is stored
        self._early_request: tuple[int, Command] | None = None  # and the number of moves before it
        self.switch_to: Command | None = None  # what the table left it for
        self._lesson = table.lessons.steps(self._game, self._setup)
        self._questions = table.lessons.questions(self._game, self._setup)

    @property
    def _company(self) -> Company:
        assert isinstance(self._history.run.game, TableGame)
        return self._history.run.game.company

    @property
    def options(self) -> Options:
        """For the next game: those who are still here, under the names that they have now."""
        company, family = self._company, self._table.memory.family
        stayed = reseated(self._options, {each: each for each in company.present})
        late = [each for each in company.present if each not in self._setup.players]
        stayed = replace(
            stayed,
            teams=stayed.teams | dict.fromkeys(late, ()),
            rolled_for=(*stayed.rolled_for, *family.rolled_for(late)),
        )
        # Somebody who took over a seat goes back to their own dice and time.
        stand_ins = [each for each in company.present if each in company.stand_ins]
        rolled_for = (*(each for each in stayed.rolled_for if each not in stand_ins), *family.rolled_for(stand_ins))
        extra_time = {each: company.extra_time.get(each, 0) for each in company.present if each not in stand_ins}
        return replace(stayed, rolled_for=rolled_for, extra_time=extra_time | family.extra_time(stand_ins))

    @property
    def early_request(self) -> Command | None:
        """What the table asked for next, in the moment before the result stood."""
        early = self._early_request
        return early[1] if early and early[0] + 1 == len(self._history.run.moves) else self.switch_to

    def play(self, *, resumed: bool) -> None:
        activity = self._activity = self._table.activity(self._history, self._errands, resumed=resumed)
        try:
            self._table.play(activity, self._run_errand)
        finally:
            self._let_result_stand()
            if self._history.run.result:
                self._finish()
            else:
                activity.save_clock()

    def _let_result_stand(self) -> None:
        """A table that leaves in the moment for a challenge has made none, and must not lose what it won."""
        run = self._history.run
        while not run.result and isinstance(run.wait.prompt, LastWord):
            self._history.play(Move(Elapsed(), self._activity.reading))

    def _finish(self) -> None:
        """If what outlasts the game cannot be kept, the game stays unfinished, so that it is kept on resuming."""
        try:
            if self._entry.keep:
                self._entry.keep(self._setup, self._history.run.result)
        except Problem as problem:
            self._table.not_kept(problem, ResultNotKept())
        else:
            self._history.journal.finish()
            self.finished = True

    @cached_property
    def _what_next(self) -> tuple[type[Command], ...]:
        own = (each.kind for each in self._entry.requests(self._options) if not each.slots)
        return PlayAgain, AnotherGame, Goodbye, *own

    def _errands(self) -> tuple[Offer, ...]:
        wait = self._history.run.wait
        what_next = self._what_next if isinstance(wait.prompt, LastWord) and wait.timer else ()
        own = (
            *([offer(TeachUs, game=(self._game,))] if self._lesson else []),
            offer(Rename, player=self._company.present),
            *map(offer, what_next),
            *([] if what_next else [offer(SwitchGame).unlisted(), choices(SwitchGame).spoken_only()]),
            *self._joining(),
        )
        return *(each.unlisted() for each in own), *self._questions, *(self.voices.offers() if self.voices else ())

    def _joining(self) -> tuple[Offer, ...]:
        company, table = self._company, self._table
        if not company.most or isinstance(self._history.run.wait.prompt, LastWord):
            return ()
        names = (*company.seats, *table.memory.family.people, *table.common_names)
        offers = (
            offer(WantsToJoin),
            offer(WantsToJoin, newcomer=(x for x in names if x not in company.present)).spoken_only(),
        )
        return (
            offers if len(company.present) < company.most else tuple(x.answered(lambda _: TableFull()) for x in offers)
        )

    def _join(self, name: str) -> None:
        company, family, table = self._company, self._table.memory.family, self._table
        name = spelling_in(company.seats, name) or name
        arrival = Join(name, family.person(name).rolled_for, family.person(name).extra_time)
        move = ComeBack(name) if name in company.seats else arrival
        if not self._history.run.admits(move):
            table.say(TableFull())
            return
        if move is arrival and self._entry.welcome:
            setup = self._entry.welcome(self._setup, name)
            if self._history.recast(setup, lambda: self._entry.rules(setup), self._history.run.moves):
                self._setup = setup
        seats = tuple(dict.fromkeys((*company.seats, name)))
        table.memory.note(lambda family: family.seated(seats))
        if self.voices:
            self.voices.seat(seats)
        self._activity.errand_move = move

    def _run_errand(self, errand: Command) -> bool:
        """True if the game is to be left."""
        match errand:
            case WantsToJoin(newcomer):
                for name in self._table.converse(Joining(self._company.present, newcomer, self._table.naming)):
                    self._join(name)
            case SwitchGame(game):
                self.switch_to = ChooseGame(game) if game else AnotherGame()
            case TeachUs():
                self._table.converse(Teaching({self._game: self._lesson}), self._questions)
            case Rename(player):
                if names := self._table.converse(Renaming(self._company.seats, player, self._table.naming)):
                    self._rename(*names)
            case _ if type(errand) in self._what_next:
                self._early_request = len(self._history.run.moves), errand
            case _ if self.voices:
                self.voices.run(errand)
        return bool(self.switch_to)

    def _is_known(self, name: str) -> bool:
        """If the family's file cannot be read, anybody may be in it."""
        try:
            people = (*family_store().read().people, *self._table.memory.family.people)
        except Problem:
            return True
        stores = voice_store().knows, *(each.knows for each in GAMES.values())
        return bool(spelling_in(people, name)) or any(knows(name) for knows in stores)

    def _rename(self, was: str, now: str) -> None:
        """A name that the family knows is somebody else, who takes over the seat. Then nothing stored moves."""
        table, stand_in = self._table, letters(was) != letters(now) and self._is_known(now)
        setup = (handed_over if stand_in else renamed_setup)(self._setup, was, now)
        moves = [renamed_move(move, was, now) for move in self._history.run.moves]
        if not self._history.recast(setup, lambda: self._entry.rules(setup), moves):
            table.say(CannotRename(was))
            return
        self._options = reseated(self._options, dict(zip(self._setup.players, setup.players, strict=True)))
        self._setup = setup
        table.memory.note(lambda family: (family if stand_in else family.renamed(was, now)).seated(self._company.seats))
        keys = table.equipment.keys
        keys.update({key: now for key, player in keys.items() if player == was})
        if self.voices:
            self.voices.reseat(was, now)
        movers = [each.rename for each in GAMES.values() if each.rename] + [partial(move_voice, table)]
        for move_records in () if stand_in else movers:
            try:
                move_records(was, now)
            except Problem as problem:
                table.not_kept(problem)
        table.say(PlayerRenamed(was, now))
