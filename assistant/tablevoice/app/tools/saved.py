"""The tools' own journals. They are kept apart from the games', since the tools go on from one game to the next."""

import logging
from contextlib import suppress
from pathlib import Path

from tablevoice.app import saves
from tablevoice.app.tools.toolbox import Toolbox
from tablevoice.dialogue.history import History
from tablevoice.files import folders
from tablevoice.files.journal import Journal, SavedGame
from tablevoice.problems import Problem
from tablevoice.rules.engine.records import Setup
from tablevoice.rules.engine.run import Run

log = logging.getLogger(__name__)

_MOST_KEPT = 5
_NO_SETUP = Setup(players=())


def _folder() -> Path:
    return folders.home() / "tools"


def _kind(*, scripted: bool) -> str:
    return "scripted_tools" if scripted else "tools"


def _newest_first(*, scripted: bool) -> list[Path]:
    with suppress(OSError):
        return sorted(_folder().glob(f"[0-9]*-{_kind(scripted=scripted)}-*.jsonl"), reverse=True)
    return []


def _opened(saved: SavedGame) -> saves.Opened:
    return saves.Opened(saved.game, _NO_SETUP, Run(Toolbox, saved.journal.draw), saved.journal)


def reopen(*, scripted: bool) -> History | None:
    """The tools as they were last left. None if they never were, or if another Tablevoice is using them."""
    for path in _newest_first(scripted=scripted)[:1]:
        try:
            lock = saves.take_lock(path)
        except Problem:
            return None
        try:
            opened = saves.replayed(path, _opened)
        except Problem as problem:
            log.warning("%s (the table tools start afresh)", problem)
            return None
        opened.journal.lock = lock
        return History(opened.run, opened.journal)
    return None


def would_be_missed(tools: History) -> bool:
    """A score or a timer would be, but not the last roll of the dice."""
    assert isinstance(tools.run.game, Toolbox)
    return bool(tools.run.game.recap(tools.journal.clock))


def were_used_last(*, scripted: bool) -> bool:
    """Whether `resume` means the tools, and not a game."""
    if not (tools := reopen(scripted=scripted)):
        return False
    tools.journal.release()
    if (game_at := saves.last_played_at(scripted=scripted)) is None:
        return bool(tools.run.moves)
    return bool(tools.journal.path and would_be_missed(tools) and tools.journal.path.stat().st_mtime > game_at)


def begin(seed: int, *, scripted: bool) -> History:
    """Nothing is written until a tool is used."""
    for path in _newest_first(scripted=scripted)[_MOST_KEPT:]:
        saves.let_go(path)
    journal = Journal.begin(_folder(), _kind(scripted=scripted), _NO_SETUP, seed)
    return History(Run(Toolbox, journal.draw), journal)
