"""The one loop. It owns the game, and only ever waits for the next slice of time."""

from collections.abc import Callable, Iterator
from typing import Protocol

from tablevoice.conversation.announcer import Announcer
from tablevoice.conversation.host import Host
from tablevoice.hearing.heard import Heard, Listening
from tablevoice.rules.engine.steps import Command, Event

_PATIENCE_SECONDS = 4.0  # of waiting for talk that turns out not to be a command
_PATIENCE_REGAINED = 0.25  # seconds a second


class Source(Protocol):
    """Where words and time come from: a microphone, a keyboard, a script or a recording."""

    @property
    def now(self) -> float: ...

    @property
    def ended(self) -> bool: ...

    @property
    def level_db(self) -> float | None: ...

    @property
    def speech_since(self) -> float | None:
        """The onset of the oldest speech that has not been reported yet."""

    def advance(self, ready: bool) -> None:
        """Lets a slice of time pass. `ready` says that the narrator is waiting for the table."""

    def heard(self, listening: Callable[[float], Listening]) -> Iterator[Heard]:
        """Each must be acted on before the next is asked for, since it changes what is listened for."""


class Upkeep(Protocol):
    """Looks after live devices."""

    def listen(self, wanted: bool) -> None:
        """Opens or closes the microphone. The clock runs on either way."""

    def news(self) -> Iterator[Event]:
        """What has gone wrong, or come right, since it was last asked."""


class _Courtesy:
    """Makes the narrator give way to someone who speaks over it, but not to a table that never stops talking."""

    def __init__(self) -> None:
        self._patience = _PATIENCE_SECONDS
        self._spent = False
        self._now = 0.0

    def understood(self) -> None:
        self._patience, self._spent = _PATIENCE_SECONDS, False

    def holds(self, now: float, *, talking: bool, narrating: bool) -> bool:
        passed, self._now = now - self._now, now
        held = talking and narrating and not self._spent
        self._patience = min(_PATIENCE_SECONDS, self._patience + passed * (-1 if held else _PATIENCE_REGAINED))
        self._spent = self._patience <= 0 or (self._spent and self._patience < _PATIENCE_SECONDS / 2)
        return held


def play(
    host: Host,
    source: Source,
    announcer: Announcer,
    *,
    resumed: bool = False,
    run_errand: Callable[[Command], None] | None = None,
    upkeep: Upkeep | None = None,
) -> None:
    """Until the game is over, the table stops it, or the input ends and all deadlines have run out."""
    courtesy, mouth = _Courtesy(), announcer.mouth
    announcer.advance(source.now)
    host.begin(resumed=resumed)
    try:
        while not host.over and not (source.ended and host.needs_players):
            source.advance(host.ready)
            announcer.advance(source.now)
            for heard in source.heard(host.listening):
                host.hear(heard)
                if heard.intents or heard.calls:
                    courtesy.understood()
            if host.errand and run_errand:
                run_errand(host.errand)
                host.come_back()
            if upkeep:
                upkeep.listen(host.microphone_open)
                for news in upkeep.news():
                    host.interrupt(news)
            host.tick(source.speech_since)
            talking = source.speech_since is not None
            mouth.hold(courtesy.holds(source.now, talking=talking, narrating=mouth.busy and host.may_be_held))
            announcer.view.status(host.stage.status(source.level_db))
    finally:
        host.stage.leave()
