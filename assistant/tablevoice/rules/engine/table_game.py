"""The base of every game that is saved. It takes what may be said at any moment, so the rules need not."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, ClassVar

from tablevoice.rules.engine.company import Company, PlayerJoined, PlayerLeft, SkipTurn, TurnSkipped, WillSkip
from tablevoice.rules.engine.steps import Event, Move, Offer, Play, Result, T, Wait, ask
from tablevoice.rules.engine.timers import LastWord


class Left(Exception):
    """Raised at a wait whose player in `turn` has just left, or is skipped. The rules catch it, and play on."""


class Interrupted(Exception):
    """Raised at any wait, for one of the game's `interruptions`."""


@dataclass(frozen=True)
class Picture:
    """What lies on the table just now, for a view to draw."""

    beside: ClassVar[bool] = False  # it is shown beside the game, and not in its place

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

    def recap(self) -> Event | None:
        """The answer to "where were we?", which is also said on resuming. Without one, the standing is the answer."""
        return None

    def picture(self) -> Picture:
        return Picture()

    def questions(self) -> Iterable[Offer]:
        """What may be asked at any moment. Each must be `answered`, so that it changes nothing."""
        return ()

    def interruptions(self) -> Iterable[Offer]:
        """Moves that may be made at any wait. The rules must catch `Interrupted` for as long as any is offered."""
        return ()

    def welcome(self, player: str) -> Play[None]:
        """Gives a player who has just joined, or come back, whatever they need to play."""
        yield from ()

    def play(self) -> Play[Result]:
        return self._drive(self.rules(), welcoming=False)

    def _drive(self, steps: Play[T], *, welcoming: bool) -> Play[T]:
        answer: Any = None
        while True:
            try:
                step = steps.throw(answer) if isinstance(answer, Exception) else steps.send(answer)
            except StopIteration as finished:
                result: T = finished.value
                return result
            answer = (yield from self._wait(step, welcoming=welcoming)) if isinstance(step, Wait) else (yield step)

    def _wait(self, wait: Wait, *, welcoming: bool) -> Play[Move | Left | Interrupted]:
        company, ending = self.company, isinstance(wait.prompt, LastWord)
        while not (wait.skippable and wait.turn in company.skipping):
            interruptions = () if welcoming else tuple(self.interruptions())
            changes = () if welcoming or ending else (*company.arrivals(), *company.skips(wait.turn))
            move = yield from ask(wait.also(*self.questions(), *company.offers(), *changes, *interruptions))
            if any(each.admits(move.command) for each in interruptions):
                return Interrupted()
            if isinstance(move.command, SkipTurn):
                company.skipping.add(player := move.command.player or wait.turn or "")
                yield from () if wait.skippable and player == wait.turn else [WillSkip(player)]
                continue
            if not (event := company.take(move.command)):
                return move
            yield event
            was_here = wait.turn in company.present
            if isinstance(event, PlayerJoined):
                yield from self._drive(self.welcome(event.player), welcoming=True)
            if wait.offer_for(move.command):  # a race, say, which must stop waiting for one who has left
                return move
            if event == PlayerLeft(wait.turn or "") or (was_here and wait.turn not in company.present):
                return Left()
        assert wait.turn
        company.skipping.remove(wait.turn)
        yield TurnSkipped(wait.turn)
        return Left()
