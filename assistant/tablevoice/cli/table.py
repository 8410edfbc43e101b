"""Lays the table, plays games at it, and clears it afterwards."""

import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from copy import deepcopy
from dataclasses import dataclass

from tablevoice import library, loop, phrasebook
from tablevoice.cli.choices import Choices
from tablevoice.cli.equipment import Equipment, equip
from tablevoice.cli.errands import Errands
from tablevoice.conversation.announcer import Announcer, View
from tablevoice.conversation.history import History
from tablevoice.conversation.host import Host
from tablevoice.devices.views import JsonView, Terminal
from tablevoice.journal import Journal
from tablevoice.language.dispatcher import Dispatcher
from tablevoice.rules.engine.run import Run
from tablevoice.rules.engine.steps import Game, Result
from tablevoice.rules.errands import errands


@dataclass
class Table:
    equipment: Equipment
    announcer: Announcer
    dispatcher: Dispatcher

    def play_unsaved(self, game: Game) -> Result | None:
        """For a dialogue outside any game. It is copied for each replay, so undo works in it too."""
        journal = Journal(0)
        history = History(Run(lambda: deepcopy(game), journal.draw), journal)
        self.play(history)
        return history.run.result

    def errands(self, word: str, players: tuple[str, ...]) -> Errands:
        got = self.equipment
        load_replay = got.studio.load_replay if got.studio else lambda _: None
        found = Errands(self.play_unsaved, got.witness, got.channels, load_replay, word, players)
        found.recall_voices()
        return found

    def play(self, history: History, *, resumed: bool = False, helper: Errands | None = None) -> None:
        host = Host(history, self.dispatcher, self.announcer, lambda: errands(helper.players) if helper else ())
        got, run_errand = self.equipment, helper.run if helper else None
        loop.play(host, got.source, self.announcer, resumed=resumed, run_errand=run_errand, upkeep=got.upkeep)


def open_view(choices: Choices, stack: ExitStack) -> View:
    return (
        JsonView() if choices.as_json else stack.enter_context(Terminal(typing=choices.typing and sys.stdin.isatty()))
    )


@contextmanager
def laid(choices: Choices, players: tuple[str, ...] = ()) -> Iterator[Table]:
    choices.check(players)
    lexicon, narrator = library.lexicon(), phrasebook.narrator()
    dispatcher = Dispatcher(phrasebook.templates(), lexicon.spellings)
    with ExitStack() as stack:
        equipment, view = equip(choices, players, lexicon, narrator, stack), open_view(choices, stack)
        if choices.paged:
            from tablevoice.cli.page import with_page

            equipment, view = with_page(choices, equipment, view, dispatcher, stack)
        yield Table(equipment, Announcer(narrator, equipment.mouth, view), dispatcher)
