"""How Ubongo is set up."""

from typing import Any

from tablevoice.games.entry import Entry, Options
from tablevoice.rules.ubongo.game import Ubongo, UbongoSetup
from tablevoice.rules.ubongo.words import CALL


def _fields(options: Options) -> dict[str, Any]:
    return {"luck": not options.flags.get("no_luck"), "seconds": options.flags.get("timer")}


UBONGO = Entry(Ubongo, UbongoSetup, range(1, 5), ("timer", "no_luck"), _fields, CALL)
