"""How Jumanji is set up."""

from typing import Any

from tablevoice import library
from tablevoice.games.entry import Entry, FileKind, Options
from tablevoice.problems import Problem
from tablevoice.rules.jumanji.cards import DangerDeck
from tablevoice.rules.jumanji.game import Jumanji, JumanjiSetup
from tablevoice.rules.jumanji.words import CALL


def _fields(options: Options) -> dict[str, Any]:
    if options.flags.get("timer") == 0:
        raise Problem("A Jumanji rescue needs a timer: give --timer a number of seconds above 0.")
    return {"dangers": library.danger_cards(), "seconds": options.flags.get("timer")}


_FILES = (FileKind("danger deck", ("dangers",), lambda document: document.as_record(DangerDeck)),)
JUMANJI = Entry(Jumanji, JumanjiSetup, range(2, 5), ("timer",), _fields, CALL, files=_FILES)
