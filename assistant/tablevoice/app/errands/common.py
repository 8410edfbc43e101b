"""What several errands share."""

from dataclasses import dataclass

from tablevoice.rules.engine.answers import Named, Nobody
from tablevoice.rules.engine.interlude import Interlude
from tablevoice.rules.engine.steps import Event, Play, Result, Wait, ask, offer
from tablevoice.rules.engine.timers import tell


@dataclass(frozen=True)
class ErrandDone(Result):
    players: tuple[str, ...] = ()


@dataclass
class AskWho(Interlude):
    question: Event
    players: tuple[str, ...]

    def play(self) -> Play[ErrandDone]:
        move = yield from ask(Wait(self.question, (offer(Named, player=self.players), offer(Nobody))))
        return ErrandDone(None, move.command.players if isinstance(move.command, Named) else ())


@dataclass
class Remarks(Interlude):
    events: tuple[Event, ...]

    def play(self) -> Play[Result]:
        for event in self.events:
            yield from tell(event)
        return ErrandDone(None)
