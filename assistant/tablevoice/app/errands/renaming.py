"""Asks for a player's new name."""

from dataclasses import dataclass

from tablevoice.app.errands.common import AskWho, ErrandDone
from tablevoice.app.errands.player_names import NameDialogue
from tablevoice.rules.engine.interlude import Interlude
from tablevoice.rules.engine.steps import Command, Event, Play, Result


@dataclass(frozen=True)
class Rename(Command):
    player: str | None = None


class WhoseName(Event): ...


@dataclass(frozen=True)
class WhatNewName(Event):
    player: str


@dataclass(frozen=True)
class CannotRename(Event):
    player: str


@dataclass
class Renaming(Interlude):
    """It ends with the old name and the new, or with neither."""

    players: tuple[str, ...]
    player: str | None
    naming: NameDialogue

    def play(self) -> Play[Result]:
        was = self.player or self.players[0]
        if not self.player and len(self.players) > 1:
            if not (asked := (yield from AskWho(WhoseName(), self.players).play())).players:
                return asked
            was = asked.players[0]
        others = [each for each in self.players if each != was]
        now = yield from self.naming.ask(WhatNewName(was), others, may_decline=True)
        return ErrandDone(None, (was, now) if now and now != was else ())
