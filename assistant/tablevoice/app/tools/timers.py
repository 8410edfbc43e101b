"""Several timers at once, each with a name or without."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace

from tablevoice.app.tools.tool import Known, Tool, ToolCommand
from tablevoice.dialogue.commands import TimeLeft
from tablevoice.dialogue.countdown import time_left
from tablevoice.language.normalise import letters
from tablevoice.rules.engine.answers import Enough
from tablevoice.rules.engine.steps import Command, Event, Move, Offer, Play, Timer, Value, Wait, ask, offer
from tablevoice.rules.engine.timers import Countdown, TimePart, time_in_parts

LONGEST_SECONDS = 3 * 3600
MOST_TIMERS = 8
# Longer times than can be set are listened for too, or "four hours" would be heard as the nearest that can.
ANY_MINUTES, ANY_SECONDS = range(1000), range(20_000)
_ON_THE_PAGE = {"minutes": (1, 2, 3, 5, 10, 30), "seconds": (10, 30)}
_USUAL_NAMES = ("pizza", "oven", "pasta", "egg", "tea", "dinner", "bath", "bedtime", "homework", "game", "round")


@dataclass(frozen=True)
class Duration(ToolCommand):
    other_slots = ("seconds",)

    minutes: int | None = None
    seconds: int | None = None

    @property
    def length(self) -> int | None:
        return None if self.minutes is None is self.seconds else 60 * (self.minutes or 0) + (self.seconds or 0)


@dataclass(frozen=True)
class TimerCommand(Duration):
    open_slot = "name"

    name: str | None = None


class SetTimer(TimerCommand): ...


class AddTime(TimerCommand): ...


class TakeTime(TimerCommand): ...


# For these, the minutes and seconds say which timer is meant.
class CancelTimer(TimerCommand): ...


class PauseTimer(TimerCommand): ...


class ResumeTimer(TimerCommand): ...


class RestartTimer(TimerCommand): ...


class AskTimer(TimerCommand):
    harmless = True


class CancelAllTimers(ToolCommand): ...


@dataclass(frozen=True)
class TimerName:
    name: str | None
    length: tuple[TimePart, ...] = ()  # for one with no name, where there are others
    owned: bool = False  # the name is a player's


class HowLong(Event): ...


@dataclass(frozen=True)
class TimerSet(Event):
    minutes: int | None
    seconds: int | None
    length: tuple[TimePart, ...]
    timer: TimerName | None  # None for one with no name, which starts on "Go!"


@dataclass(frozen=True)
class TimerCancelled(Event):
    timer: TimerName | None  # None for all of them


@dataclass(frozen=True)
class TimerRang(Event):
    timer: TimerName
    plain: bool  # it has no name, and could be taken for no other


@dataclass(frozen=True)
class TimerReads(Event):
    timer: TimerName
    left: tuple[TimePart, ...]
    seconds: int
    paused: bool


@dataclass(frozen=True)
class TimersRead(Event):
    timers: tuple[TimerReads, ...]


@dataclass(frozen=True)
class TimerRestarted(Event):
    timer: TimerName
    length: tuple[TimePart, ...]


@dataclass(frozen=True)
class WhichTimer(Event):
    timers: tuple[TimerReads, ...]


@dataclass(frozen=True)
class NoSuchTimer(Event):
    timers: tuple[TimerReads, ...]


@dataclass(frozen=True)
class TimerRefused(Event):
    why: str  # length, many or short


def any_length(kind: type[Command], **slots: Iterable[str]) -> Offer:
    return offer(kind, minutes=ANY_MINUTES, seconds=ANY_SECONDS, **slots).spoken_only()


def refusal_of_length(seconds: float | None) -> Event | None:
    return None if seconds is None or 1 <= seconds <= LONGEST_SECONDS else TimerRefused("length")


@dataclass
class Timers(Tool):
    commands = (SetTimer, AddTime, TakeTime, CancelTimer, PauseTimer, ResumeTimer, RestartTimer, CancelAllTimers)

    running: list[Countdown] = field(default_factory=list)  # or paused
    starting: tuple[Countdown, TimerSet] | None = None  # it waits for "Go!"

    def offers(self, known: Known) -> Iterator[Offer]:
        names = [each.name for each in self.running if each.name]
        yield offer(SetTimer, **_ON_THE_PAGE).tapped_only()
        yield any_length(SetTimer, name=(*names, *known.seated, *_USUAL_NAMES))
        if not self.running:
            yield offer(CancelTimer).spoken_only()
            return
        seconds = sorted({n for each in self.running for n in (each.seconds, each.seconds % 60)})
        for kind in (CancelTimer, PauseTimer, ResumeTimer, RestartTimer, AskTimer):
            yield offer(kind, minutes=ANY_MINUTES, seconds=seconds, name=names).spoken_only()
        yield from (any_length(kind, name=names) for kind in (AddTime, TakeTime))
        yield offer(CancelAllTimers).spoken_only()
        for each in self.running:
            which: dict[str, Sequence[Value]] = {"name": [each.name]} if each.name else {"seconds": [each.seconds]}
            kinds = PauseTimer if each.timer else ResumeTimer, RestartTimer, CancelTimer
            yield from (offer(kind, **which).tapped_only() for kind in kinds)
        yield from () if self.running[1:] else [offer(AddTime, minutes=(1,)).tapped_only()]

    def shared_offers(self) -> Iterable[Offer]:
        return [offer(TimeLeft)] if self.running else []

    def name_of(self, timer: Countdown) -> TimerName:
        if timer.name:
            return TimerName(timer.name, owned=timer.name[0].isupper())
        return TimerName(None, time_in_parts(timer.seconds) if self.running[1:] else ())

    def _read(self, timers: Sequence[Countdown], now: float) -> TimersRead:
        lefts = ((each, math.ceil(each.left(now))) for each in timers)
        return TimersRead(tuple(TimerReads(self.name_of(x), time_in_parts(n), n, not x.timer) for x, n in lefts))

    def _meant(self, command: TimerCommand) -> list[Countdown]:
        if command.name:
            return [each for each in self.running if letters(each.name or "") == letters(command.name)]
        if command.length is None or isinstance(command, AddTime | TakeTime):
            return self.running
        return sorted((each for each in self.running if each.seconds == command.length), key=lambda x: bool(x.name))[:1]

    def answer(self, command: Command, now: float) -> Event | None:
        if isinstance(command, TimeLeft) and self.running:
            (first, *others), left = self.running, self.running[0].left(now)
            plain = not (others or first.name) and left < 3600
            return time_left(Timer(now, left), now) if plain else self._read(self.running, now)
        if not isinstance(command, TimerCommand):
            return None
        if isinstance(command, SetTimer):
            full = len(self.running) == MOST_TIMERS and not (command.name and self._meant(command))
            return TimerRefused("many") if full else refusal_of_length(command.length)
        if not (meant := self._meant(command)):
            return NoSuchTimer(self._read(self.running, now).timers)
        if isinstance(command, AskTimer):
            return self._read(meant, now)
        if meant[1:] and not isinstance(command, _FOR_ALL):
            return WhichTimer(self._read(meant, now).timers)
        if isinstance(command, TakeTime) and (command.length or 0) >= meant[0].left(now):
            return TimerRefused("short")
        if isinstance(command, AddTime):
            return refusal_of_length(math.ceil(meant[0].left(now)) + (command.length or 0))
        return None

    def use(self, move: Move) -> Play[None]:
        command, now = move.command, move.at
        if not isinstance(command, TimerCommand):
            self.running.clear()
            yield TimerCancelled(None)
            return
        if isinstance(command, SetTimer):
            yield from self._set(command, now)
            return
        for timer in (meant := list(self._meant(command))):
            match command:
                case CancelTimer():
                    yield TimerCancelled(self.name_of(timer))
                    self._remove(timer)
                    return
                case RestartTimer():
                    timer.banked, timer.since = timer.seconds, now
                    yield TimerRestarted(self.name_of(timer), time_in_parts(timer.seconds))
                    return
                case PauseTimer():
                    timer.stop(now)
                case ResumeTimer():
                    timer.start(now)
                case _ if added := (yield from _length_of(command)):
                    timer.banked += added if isinstance(command, AddTime) else -added
        yield self._read(meant, now)

    def _remove(self, timer: Countdown) -> None:
        self.running = [each for each in self.running if each is not timer]

    def _set(self, command: SetTimer, now: float) -> Play[None]:
        if not (length := (yield from _length_of(command))):
            return
        for same in self._meant(command) if command.name else ():
            self._remove(same)
        self.running.append(timer := Countdown(command.name, length, length))
        minutes, seconds = divmod(length, 60) if command.seconds != length else (0, length)
        name = self.name_of(timer) if timer.name else None
        told = TimerSet(minutes or None, seconds or None, time_in_parts(length), name)
        if timer.name and command.length:
            timer.start(now)
            yield told
        else:
            self.starting = timer, told

    def ring(self, now: float) -> Iterator[Event]:
        for timer in [each for each in self.running if each.timer and each.timer.ends <= now]:
            name = replace(self.name_of(timer), length=time_in_parts(timer.seconds))
            yield TimerRang(name, plain=not (timer.name or self.running[1:]))
            self._remove(timer)

    def recap(self, now: float) -> Event | None:
        return self._read(self.running, now) if self.running else None


_FOR_ALL = PauseTimer, ResumeTimer, AskTimer  # with no name, these mean every timer


def _length_of(command: Duration) -> Play[int | None]:
    """Asks for it, if it was not said. None if the table thinks better of it."""
    wait = Wait(
        HowLong(),
        (replace(offer(Duration, **_ON_THE_PAGE), heard=False), any_length(Duration), offer(Enough).unlisted()),
    )
    while command.length is None or refusal_of_length(command.length):
        yield from filter(None, [refusal_of_length(command.length)])
        if not isinstance(said := (yield from ask(wait)).command, Duration):
            return None
        command = said
    return command.length
