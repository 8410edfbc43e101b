"""All that the rest of the program needs to know about one game."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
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
    keys: tuple[str, ...]  # any of these at the top marks a file as this kind
    load: Callable[[Document], object]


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
