"""The table for one run: its devices, its dialogue session, and what is remembered of the family."""

import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass, field
from functools import cached_property

from tablevoice.app import loop, phrasebook
from tablevoice.app.equipment import Equipment, equip
from tablevoice.app.errands.common import ErrandDone, Remarks
from tablevoice.app.errands.lesson_files import Lessons
from tablevoice.app.errands.name_clashes import clash_finder
from tablevoice.app.errands.player_names import CommonNames, NameDialogue
from tablevoice.app.errands.sound_check import SoundCheck
from tablevoice.app.family import FamilyMemory, family_store
from tablevoice.app.lobby.commands import GoBack
from tablevoice.app.lobby.players import WhoIsHere
from tablevoice.app.settings import Settings
from tablevoice.app.tools.activity import FindOutWhoIsHere, TableTools
from tablevoice.app.tools.tool import SeatPlayers
from tablevoice.dialogue.activity import Activity
from tablevoice.dialogue.events import SettingsNotKept
from tablevoice.dialogue.history import History
from tablevoice.dialogue.output import Output, View
from tablevoice.dialogue.session import Session
from tablevoice.dialogue.side_activity import Floor
from tablevoice.files import library
from tablevoice.files.journal import Journal
from tablevoice.language import encoder
from tablevoice.language.dispatcher import Dispatcher
from tablevoice.language.lexicon import load_lexicon
from tablevoice.narration.cast import load_cast
from tablevoice.narration.paced_playback import PacedPlayback
from tablevoice.problems import Problem, warn_once
from tablevoice.rules.engine.run import Run
from tablevoice.rules.engine.steps import Command, Event, Game, Offer, Result, offer
from tablevoice.terminal.views import JsonView, PlainTerminal, Terminal


@dataclass
class Table:
    equipment: Equipment
    session: Session
    memory: FamilyMemory = field(default_factory=FamilyMemory)
    tools: TableTools | None = None

    @cached_property
    def lessons(self) -> Lessons:
        return Lessons()

    @cached_property
    def common_names(self) -> tuple[str, ...]:
        return library.load_one("stories/names.yaml", lambda document: document.as_record(CommonNames)).names

    @property
    def naming(self) -> NameDialogue:
        animals, preambles, endings = map(self.session.output.words, ("nickname", "before a name", "after a name"))
        common = self.common_names if self.equipment.callers else ()  # a typed name is spelt as it is meant
        known = tuple(self.memory.family.people)
        return NameDialogue(animals, preambles, clash_finder(self.session.dispatcher), known, common, endings)

    def not_kept(self, problem: Problem, fault: Event | None = None) -> None:
        """Names the file in the terminal, and has the narrator say so, each once."""
        warn_once(str(problem))
        self.session.report(fault or SettingsNotKept())

    def recall_family(self) -> None:
        """From now on, what the table changes by voice is kept."""
        self.memory = FamilyMemory(family_store(), self.not_kept)
        self.memory.restore_voice(self.session.output.playback.settings, self.session.narrators)

    def _names_to_listen_for(self) -> tuple[str, ...]:
        """A recogniser takes a name that it does not expect for an ordinary word."""
        known, seated = tuple(self.memory.family.people), self.tools.players if self.tools else ()
        return known if known[1:] or seated[1:] or not self.equipment.callers else (*known, *self.common_names)

    def lay_out_tools(self, history: History) -> TableTools:
        session = self.session
        self.tools = TableTools(history, session.output, session.dispatcher.phrase, self._names_to_listen_for)
        session.floor = Floor(self.tools)
        return self.tools

    def activity(
        self, history: History, errands: Callable[[], tuple[Offer, ...]] = tuple, *, resumed: bool = False
    ) -> Activity:
        return Activity(history, self.session.output, self.session.dispatcher.phrase, errands, resumed=resumed)

    def play(self, activity: Activity, run_errand: Callable[[Command], object] = lambda _: None) -> Result | None:
        """An errand runs between two runs of the loop, so it can play activities of its own. One that returns True
        leaves the activity unfinished.
        """
        try:
            while errand := loop.run(activity, self.session, self.equipment, self.memory):
                if isinstance(errand, FindOutWhoIsHere) and self.tools:
                    usual = errand.usual if errand.usual[1:] else self.memory.family.table
                    self.tools.errand_move = SeatPlayers(self.converse(WhoIsHere(usual, self.naming)))
                elif run_errand(errand):
                    break
        finally:
            if self.tools:
                self.tools.save_clock()
        return activity.run.result

    def converse(self, interlude: Game, questions: tuple[Offer, ...] = ()) -> tuple[str, ...]:
        """Returns the players that it ended with. It must change nothing in itself, since an undo plays it again."""
        offers = *questions, offer(GoBack).tapped_only()
        done = self.play(self.activity(unsaved(lambda: interlude), lambda: offers), lambda errand: errand == GoBack())
        return done.players if isinstance(done, ErrandDone) else ()

    def say(self, *events: Event) -> None:
        if events:
            self.converse(Remarks(events))


def unsaved(new_game: Callable[[], Game], seed: int = 0) -> History:
    journal = Journal(seed)
    return History(Run(new_game, journal.draw), journal)


def open_view(settings: Settings, stack: ExitStack, *, aloud: bool = False) -> View:
    if settings.as_json:
        return JsonView()
    if settings.plain:
        return PlainTerminal(narration=not aloud, captions=settings.scripted)
    return stack.enter_context(Terminal(typing=settings.typing and sys.stdin.isatty()))


@contextmanager
def open_table(settings: Settings, players: tuple[str, ...] = ()) -> Iterator[Table]:
    settings.check(players)
    lexicon, narrator = load_lexicon(), phrasebook.narrator()
    dispatcher = Dispatcher(phrasebook.templates(), lexicon.spellings)
    with ExitStack() as stack:
        interpreter = stack.enter_context(closing(phrasebook.interpreter(dispatcher, live=settings.live)))
        fetched = encoder.is_fetched()
        if settings.live and fetched:  # it loads while the devices open
            interpreter.start()
        equipment = equip(settings, players, lexicon, narrator, stack)
        if settings.live and not fetched:
            interpreter.start()
        view = open_view(settings, stack, aloud=not isinstance(equipment.playback, PacedPlayback))
        if settings.paged:
            from tablevoice.app.table_page import with_page

            equipment, view = with_page(settings, equipment, view, dispatcher, narrator, stack)
        output = Output(narrator, equipment.playback, view)
        table = Table(equipment, Session(dispatcher, interpreter, output, load_cast().narrators))
        if not settings.scripted:
            table.recall_family()
        if settings.voice:
            equipment.playback.settings.storyteller = settings.voice == "kokoro"
        if equipment.untried:
            table.converse(SoundCheck())
        yield table
