"""The folder of saved games: which one goes on, what becomes of a damaged one, and which are let go."""

import gc
import logging
import re
import shutil
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from filelock import BaseFileLock, Timeout
from pydantic import ValidationError

from tablevoice.app import catalogue
from tablevoice.files import folders
from tablevoice.files.journal import Damaged, Journal, SavedGame, is_finished, lock_of
from tablevoice.problems import FileProblem, Problem
from tablevoice.rules.engine.records import Setup
from tablevoice.rules.engine.run import Run

log = logging.getLogger(__name__)

MOST_UNFINISHED = 30  # of each game, so that a month of one never pushes out another
MOST_FINISHED = 5  # of each game; what they earned is kept elsewhere
_SCRIPTED = "_scripted"  # in the file's name, after the game's, for a run from a script or a recording
_OUR_NAME = re.compile(r"\d{8}-\d{6}-\d{6}-(\w+)-[0-9a-f]{4}\.jsonl")


@dataclass(frozen=True)
class Opened:
    game: str
    setup: Setup
    run: Run
    journal: Journal


def _folder() -> Path:
    return folders.home() / "games"


def _newest_first() -> Iterator[tuple[Path, bool]]:
    """Each saved game, and whether it is finished. Another copy of the program may delete one at any moment."""
    found = []
    with suppress(OSError):
        for path in _folder().glob("[!.]*.jsonl"):
            with suppress(OSError):
                found.append((path.stat().st_mtime_ns, path))
    for _, path in sorted(found, reverse=True):
        with suppress(OSError):
            yield path, is_finished(path)


def _opened(game: str, setup: Setup, journal: Journal) -> Opened:
    return Opened(game, setup, Run(lambda: catalogue.GAMES[game].rules(setup), journal.draw), journal)


def _is_scripted(path: Path) -> bool:
    name = _OUR_NAME.fullmatch(path.name)
    return bool(name and name[1].endswith(_SCRIPTED))


def begin(game: str, setup: Setup, seed: int, *, scripted: bool = False) -> Opened:
    _let_old_ones_go()
    return _opened(game, setup, Journal.begin(_folder(), game, setup, seed, tag=_SCRIPTED if scripted else ""))


def let_go(path: Path) -> None:
    with suppress(OSError, FileProblem), lock_of(path):
        with suppress(Damaged):
            SavedGame.read(path, before_line=2)
        path.unlink()


def _let_old_ones_go() -> None:
    """A file that the user renamed, that a newer release saved, or that is being played, always stays."""
    seen = Counter[tuple[str, bool]]()
    for path, finished in _newest_first():
        if not (name := _OUR_NAME.fullmatch(path.name)):
            continue
        seen[name[1], finished] += 1
        if seen[name[1], finished] > (MOST_FINISHED if finished else MOST_UNFINISHED):
            let_go(path)
    with suppress(OSError):
        for lock in (_folder() / ".locks").iterdir():
            if not (path := _folder() / f"{lock.name}.jsonl").exists():
                with suppress(OSError):
                    with lock_of(path):
                        pass
                    lock.unlink()


def _setup_of(saved: SavedGame) -> Setup:
    try:
        return catalogue.entry_for_saved(saved.game, saved.setup).setup.model_validate(saved.setup)
    except (KeyError, ValidationError) as error:
        raise FileProblem(saved.path, (1, "this saved game is damaged, or needs a newer Tablevoice")) from error


def _unfinished(game: str | None, faults: list[Problem], *, scripted: bool) -> Iterator[tuple[SavedGame, Setup]]:
    """Those whose first line can be used. The rest are passed over, untouched, and noted in `faults`.

    The family's games come before scripted ones, or the other way round for a scripted run.
    """
    paths = (path for path, finished in _newest_first() if not finished)
    for path in sorted(paths, key=lambda path: _is_scripted(path) != scripted):
        try:
            try:
                saved = SavedGame.read(path)
            except Damaged as damage:
                saved = SavedGame.read(path, before_line=damage.line)
            if game in (None, saved.game):
                yield saved, _setup_of(saved)
        except FileProblem as problem:
            with suppress(OSError):
                if path.stat().st_size:  # an empty one was killed before anything was said
                    faults.append(problem)


def take_lock(path: Path) -> BaseFileLock | None:
    try:
        (lock := lock_of(path)).acquire()
    except Timeout as error:
        raise Problem("That game is being played in another Tablevoice. Stop it there first.") from error
    except OSError:
        return None  # the folder is read-only, which the journal will report
    return lock


def last_played_at(*, scripted: bool) -> float | None:
    """When the game that `reopen` would give was last saved."""
    with suppress(OSError):
        for saved, _ in _unfinished(None, [], scripted=scripted):
            return saved.path.stat().st_mtime
    return None


def waiting(game: str | None = None, *, scripted: bool = False) -> tuple[str, Setup] | None:
    """The game and the set-up to offer aloud. A family is never offered a script's game, nor a script the family's."""
    for saved, setup in _unfinished(game, [], scripted=scripted):
        if _is_scripted(saved.path) != scripted:
            break
        with suppress(Problem):
            if lock := take_lock(saved.path):
                lock.release()
            return saved.game, setup
        break
    return None


@contextmanager
def _without_collecting() -> Iterator[None]:
    """A replay keeps all that it makes. The collector would search it again and again, for longer each time."""
    collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if collecting:
            gc.enable()


@_without_collecting()
def reopen(game: str | None = None, *, scripted: bool = False) -> Opened:
    """The unfinished game that was played last."""
    faults: list[Problem] = []
    for saved, _ in _unfinished(game, faults, scripted=scripted):
        lock = take_lock(saved.path)
        try:
            opened = replayed(saved.path, lambda read: _opened(read.game, _setup_of(read), read.journal))
        except FileProblem as problem:
            faults.append(problem)
            continue
        for fault in faults:
            log.warning("%s (an earlier game goes on instead)", fault)
        opened.journal.lock = lock
        return opened
    raise faults[0] if faults else Problem("There is no unfinished game. Start one with: tablevoice")


def replayed(path: Path, begin_again: Callable[[SavedGame], Opened]) -> Opened:
    """As far as its first damaged line."""
    damage: Damaged | None = None
    while True:
        try:
            saved = SavedGame.read(path, before_line=damage.line if damage else None)
            opened = begin_again(saved)
            saved.replay(opened.run)
            break
        except Damaged as earlier:
            if earlier.line == 1:
                raise
            damage = earlier
    if damage:
        copy = path.with_suffix(f".line-{damage.line}.damaged")
        try:
            shutil.copyfile(path, copy)
        except OSError as error:
            raise FileProblem(path, (damage.line, f"it is damaged, and cannot be mended: {error.strerror}")) from error
        log.warning("%s, so it goes on from just before. The whole file is kept as %s.", damage, copy.name)
    return opened
