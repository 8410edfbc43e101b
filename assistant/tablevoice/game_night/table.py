"""Lays the table, plays games at it, and clears it afterwards."""

import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from functools import cached_property

from tablevoice import library, loop, phrasebook
from tablevoice.conversation.announcer import Announcer, View
from tablevoice.conversation.evening import Evening
from tablevoice.conversation.history import History
from tablevoice.conversation.host import Host
from tablevoice.conversation.words import SettingsNotKept
from tablevoice.devices.views import JsonView, PlainTerminal, Terminal
from tablevoice.game_night.choices import Choices
from tablevoice.game_night.equipment import Equipment, equip
from tablevoice.games.lessons import Lessons
from tablevoice.games.names import muddles
from tablevoice.journal import Journal
from tablevoice.language.dispatcher import Dispatcher
from tablevoice.narration.cues import Manner
from tablevoice.narration.paced_mouth import PacedMouth
from tablevoice.problems import Problem, warn_once
from tablevoice.remembered.family import Notebook, family_store
from tablevoice.rules.engine.run import Run
from tablevoice.rules.engine.steps import Command, Event, Game, Offer, Result
from tablevoice.rules.engine.table_game import TableGame
from tablevoice.rules.errands import Remarks
from tablevoice.rules.names import CommonNames, Naming


@dataclass
class Table:
    equipment: Equipment
    announcer: Announcer
    dispatcher: Dispatcher
    evening: Evening = field(default_factory=Evening)
    notebook: Notebook = field(default_factory=Notebook)

    @cached_property
    def lessons(self) -> Lessons:
        return Lessons()

    @cached_property
    def _common_names(self) -> tuple[str, ...]:
        if not self.equipment.witness:  # a typed name is spelt as it is meant
            return ()
        return library.load_one("stories/names.yaml", lambda document: document.as_record(CommonNames)).names

    @property
    def naming(self) -> Naming:
        animals, preambles = map(self.announcer.words, ("nickname", "before a name"))
        return Naming(
            animals, preambles, muddles(self.dispatcher), tuple(self.notebook.family.people), self._common_names
        )

    def recall_family(self) -> None:
        """From now on, what the table changes by voice is kept."""

        def fault(problem: Problem) -> None:
            self.evening.report(SettingsNotKept())
            warn_once(str(problem))

        def remember(manner: Manner, game: Game) -> None:
            self.notebook.note_manner(manner)
            if isinstance(game, TableGame):
                # Somebody who has taken over a seat plays with its extra time, which is not theirs to keep.
                company, family = game.company, self.notebook.family
                steps = {
                    each: company.extra_time.get(each, 0) for each in company.present if each not in company.stand_ins
                }
                self.notebook.note_extra_time(
                    {each: n for each, n in steps.items() if n != family.person(each).extra_time}
                )

        self.notebook, self.evening.remember = Notebook(family_store(), fault), remember
        self.notebook.dress(self.announcer.mouth.manner, self.evening.narrators)

    def play(
        self,
        history: History,
        offers: Callable[[], tuple[Offer, ...]] = tuple,
        run_errand: Callable[[Command], None] | None = None,
        *,
        resumed: bool = False,
    ) -> Result | None:
        """`offers` gives what can be asked for at any moment, and `run_errand` takes those that have no reply."""
        host, got = Host(history, self.dispatcher, self.announcer, offers, self.evening), self.equipment
        loop.play(host, got.source, self.announcer, resumed=resumed, run_errand=run_errand, upkeep=got.upkeep)
        return history.run.result

    def converse(self, dialogue: Game, questions: tuple[Offer, ...] = ()) -> Result | None:
        """One that changes nothing in itself, since an undo plays it again."""
        return self.play(unsaved(lambda: dialogue), lambda: questions)

    def say(self, *events: Event) -> None:
        if events:
            self.converse(Remarks(events))


def unsaved(new_game: Callable[[], Game], seed: int = 0) -> History:
    journal = Journal(seed)
    return History(Run(new_game, journal.draw), journal)


def open_view(choices: Choices, stack: ExitStack, *, aloud: bool = False) -> View:
    if choices.as_json:
        return JsonView()
    if choices.plain:
        return PlainTerminal(narration=not aloud, captions=bool(choices.script or choices.recording))
    return stack.enter_context(Terminal(typing=choices.typing and sys.stdin.isatty()))


@contextmanager
def laid(choices: Choices, players: tuple[str, ...] = ()) -> Iterator[Table]:
    choices.check(players)
    lexicon, narrator = library.lexicon(), phrasebook.narrator()
    dispatcher = Dispatcher(phrasebook.templates(), lexicon.spellings)
    with ExitStack() as stack:
        equipment = equip(choices, players, lexicon, narrator, stack)
        view = open_view(choices, stack, aloud=not isinstance(equipment.mouth, PacedMouth))
        if choices.paged:
            from tablevoice.game_night.page import with_page

            equipment, view = with_page(choices, equipment, view, dispatcher, narrator, stack)
        table = Table(
            equipment, Announcer(narrator, equipment.mouth, view), dispatcher, Evening(library.cast().narrators)
        )
        if not (choices.script or choices.recording):  # those are the same on every run
            table.recall_family()
        yield table
