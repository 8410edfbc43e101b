"""All that the rest of the program needs to know about one game."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from tablevoice.files.document import Document
from tablevoice.rules.engine.records import Dice, Setup
from tablevoice.rules.engine.steps import Command, Offer, Play
from tablevoice.rules.engine.table_game import TableGame


@dataclass(frozen=True)
class Options:
    """What was chosen, on the command line or aloud."""

    teams: dict[str, tuple[str, ...]] = field(default_factory=dict)  # the players in order, each with any team
    dice: Dice = "table"
    flags: Mapping[str, Any] = field(default_factory=dict)  # the game's own; one that was left out is not here
    rolled_for: tuple[str, ...] = ()
    extra_time: Mapping[str, int] = field(default_factory=dict)
    page: bool = False  # the table page is being served
    request: Command | None = None  # one of the game's `requests`, if that is how it was chosen


@dataclass(frozen=True)
class FileKind:
    """A kind of file that families write for a game."""

    name: str  # as `check` calls it
    keys: tuple[str, ...]  # at the top of such a file
    load: Callable[[Document], object]


def kind_of(document: Document, kinds: Iterable[FileKind]) -> FileKind | None:
    """What a file is meant to be is told by its keys: the first kind that knows the most of them."""
    best = max(kinds, key=lambda kind: len(document.keys.intersection(kind.keys)))
    return best if document.keys.intersection(best.keys) else None


@dataclass(frozen=True)
class Entry:
    """One game. A folder's `entry.py` gives its games by name, as `ENTRIES`."""

    rules: Callable[[Any], TableGame]
    setup: type[Setup]
    seats: range
    takes: tuple[str, ...] = ()  # the flags that it has a use for, and "teams" if a team may follow a player's name
    fields: Callable[[Options], dict[str, Any]] = lambda _: {}  # of its set-up, beyond what all games share
    call: str | None = None  # the word that its players race to shout
    # Asks aloud for the flags that were not given, once the players are known. It is played again for an undo.
    ask: Callable[[Options], Play[Options]] | None = None
    # What else may be said between games. One that is not answered on the spot chooses this game, and goes to `ask`.
    requests: Callable[[Options], tuple[Offer, ...]] = lambda _: ()
    # The flags that `ask` returns are remembered, and given to it next time, except for these.
    asked_each_time: tuple[str, ...] = ()
    moves_on: tuple[str, ...] = ()  # flags that "play again" asks for anew; with none, it asks nothing
    # Moves what is stored under a player's old name to their new one, unless that has a record of its own.
    rename: Callable[[str, str], None] | None = None
    # Stores what outlasts a finished game, from its set-up and its result. After a crash it may be called again.
    keep: Callable[[Any, Any], None] | None = None
    files: tuple[FileKind, ...] = ()
    # Whether these flags, or the fields of a saved set-up, can only be played on the table page.
    needs_page: Callable[[Mapping[str, Any]], bool] = lambda _: False
    knows: Callable[[str], bool] = lambda _: False  # whether anything is stored under a name
    page_data: Mapping[str, object] = field(default_factory=dict)  # sent once to each browser, for its scripts
    welcome: Callable[[Any, str], Setup] | None = None  # adds what is stored for a late joiner to the set-up
    title: str | None = None  # as the narrator says it, where the lines have no word for the game
    also: tuple[str, ...] = ()  # other names that choose it
    emblem: str | None = None  # its picture on the page, where it has no script of its own
    lesson: tuple[str, ...] = ()  # where stories/lessons/ has none
    has_dice: bool = True
    is_familys: bool = False  # they wrote it, so it is named before ours


@dataclass(frozen=True)
class Shelf:
    """Games that are read from files. A folder's `entry.py` may give one, as `SHELF`.

    Most of these are given the names of the games that are written in Python, which no file can replace.
    """

    found: Callable[[Collection[str]], dict[str, Entry]]
    from_file: Callable[[Path, Collection[str]], tuple[str, Entry]]
    from_saved: Callable[[Mapping[str, Any]], Entry | None]  # by its set-up, for a game whose file has gone
    file_kind: Callable[[Collection[str]], FileKind]
