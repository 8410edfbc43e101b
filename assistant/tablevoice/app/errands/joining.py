"""Asks who is joining a game that has begun."""

from dataclasses import dataclass

from tablevoice.app.errands.common import ErrandDone
from tablevoice.app.errands.player_names import NameDialogue
from tablevoice.rules.engine.answers import agrees
from tablevoice.rules.engine.interlude import Interlude
from tablevoice.rules.engine.steps import Command, Event, Play, Result


@dataclass(frozen=True)
class WantsToJoin(Command):
    harmless = True
    player_slots = ("newcomer",)

    newcomer: str | None = None


class WhoJoins(Event): ...


@dataclass(frozen=True)
class ShallTheyJoin(Event):
    player: str


@dataclass
class Joining(Interlude):
    """It ends with the newcomer's name, or with none."""

    present: tuple[str, ...]
    newcomer: str | None
    naming: NameDialogue

    def play(self) -> Play[Result]:
        name = self.newcomer
        if not (name and not self.naming.clash(name, self.present) and (yield from agrees(ShallTheyJoin(name)))):
            name = yield from self.naming.ask(WhoJoins(), self.present, may_decline=True)
        return ErrandDone(None, (name,) if name else ())
