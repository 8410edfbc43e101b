"""The base of every game that is saved. It takes what may be said at any moment, so the rules need not."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from tablevoice.rules.engine.company import Company, PlayerLeft
from tablevoice.rules.engine.steps import Event, Move, Offer, Play, Result, Wait, ask


class Left(Exception):
    """Raised at a wait whose `turn` is a player who has just left. The rules catch it, and play on without them."""


@dataclass(frozen=True)
class Picture:
    """What lies on the table just now, for a view to draw."""

    @property
    def hides_story(self) -> bool:
        """It needs the room that a parent's text has. When it no longer does, that text is out of date."""
        return False

    def evidence_for_call(self, player: str, pieces: Mapping[str, tuple[tuple[int, int], ...]]) -> str | None:
        """If the pieces that a player has laid on the page make their call, the evidence that the call carries."""
        return None


class TableGame(ABC):
    company: Company

    @abstractmethod
    def rules(self) -> Play[Result]: ...

    @abstractmethod
    def standing(self) -> Event:
        """The answer to "what's the score?"."""

    def picture(self) -> Picture:
        return Picture()

    def questions(self) -> Iterable[Offer]:
        """What may be asked at any moment. Each must be `answered`, so that it changes nothing."""
        return ()

    def play(self) -> Play[Result]:
        steps = self.rules()
        answer: Any = None
        while True:
            try:
                step = steps.throw(answer) if isinstance(answer, Left) else steps.send(answer)
            except StopIteration as finished:
                result: Result = finished.value
                return result
            answer = (yield from self._wait(step)) if isinstance(step, Wait) else (yield step)

    def _wait(self, wait: Wait) -> Play[Move | Left]:
        while True:
            move = yield from ask(wait.also(*self.questions(), *self.company.offers()))
            if not (event := self.company.take(move.command)):
                return move
            yield event
            if wait.offer_for(move.command):  # a race, say, which must stop waiting for one who has left
                return move
            if isinstance(event, PlayerLeft) and event.player == wait.turn:
                return Left()
