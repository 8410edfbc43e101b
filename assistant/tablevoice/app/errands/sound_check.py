"""The first run's check: a "yes" to the narrator's question shows that both the speaker and the microphone work."""

from dataclasses import dataclass

from tablevoice.app.errands.common import ErrandDone
from tablevoice.rules.engine.answers import Yes
from tablevoice.rules.engine.interlude import Interlude
from tablevoice.rules.engine.steps import Event, Play, Result, Timer, Wait, ask, offer
from tablevoice.rules.engine.timers import tell

_TRIES = 2
_SECONDS_TO_ANSWER = 8


@dataclass(frozen=True)
class CanYouHearMe(Event):
    first: bool


@dataclass(frozen=True)
class SoundChecked(Event):
    heard: bool


class SoundCheck(Interlude):
    def play(self) -> Play[Result]:
        for tries in range(_TRIES):
            question, offers = CanYouHearMe(first=not tries), (offer(Yes),)
            move = yield from ask(Wait(question, offers, until_spoken=True))
            if not isinstance(move.command, Yes):
                timer = Timer(move.at, _SECONDS_TO_ANSWER, audible=False)
                move = yield from ask(Wait(question, offers, timer=timer, quiet=True))
            if isinstance(move.command, Yes):
                break
        yield from tell(SoundChecked(isinstance(move.command, Yes)))
        return ErrandDone(None)
