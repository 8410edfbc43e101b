"""The one loop. It owns the game, and only ever waits for the next slice of time."""

from collections.abc import Callable, Iterator
from typing import Protocol

from tablevoice.conversation.announcer import Announcer
from tablevoice.conversation.host import Host
from tablevoice.hearing.heard import Heard, Listening
from tablevoice.rules.engine.steps import Command

_LONGEST_HOLD_SECONDS = 3.0  # whoever talks for longer is not talking to the narrator
_DEAF_TO_TALK_SECONDS = 8.0  # after making way for table talk, so that a noisy table still hears the story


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


class _Courtesy:
    """Makes the narrator give way to someone who speaks over it."""

    def __init__(self) -> None:
        self._held_since: float | None = None
        self._not_before = 0.0

    def understood(self) -> None:
        self._held_since, self._not_before = None, 0

    def holds(self, now: float, *, talking: bool, narrating: bool) -> bool:
        if self._held_since is None:
            if talking and narrating and now >= self._not_before:
                self._held_since = now
        elif not talking or not narrating or now - self._held_since > _LONGEST_HOLD_SECONDS:
            self._held_since, self._not_before = None, now + _DEAF_TO_TALK_SECONDS
        return self._held_since is not None


def play(
    host: Host,
    source: Source,
    announcer: Announcer,
    *,
    resumed: bool = False,
    run_errand: Callable[[Command], None] | None = None,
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
            host.tick(source.speech_since)
            talking = source.speech_since is not None
            mouth.hold(courtesy.holds(source.now, talking=talking, narrating=mouth.busy and host.may_be_held))
            announcer.view.status(host.stage.status(source.level_db))
    finally:
        host.stage.leave()
