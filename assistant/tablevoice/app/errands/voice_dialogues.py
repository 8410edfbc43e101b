"""What is said in learning voices or seats, forgetting a voice, and playing a race back."""

from dataclasses import dataclass

from tablevoice.app.errands.common import ErrandDone
from tablevoice.rules.engine.answers import Skip
from tablevoice.rules.engine.interlude import Interlude
from tablevoice.rules.engine.referee import Called, calls
from tablevoice.rules.engine.steps import Command, Event, Play, Result, Wait, ask, offer

_TAKES = 3


class LearnVoices(Command): ...


@dataclass(frozen=True)
class ForgetVoice(Command):
    player: str | None = None


class ForgetAllVoices(Command): ...


class PlayBack(Command): ...


@dataclass(frozen=True)
class EnrolmentBegan(Event):
    seats: bool


@dataclass(frozen=True)
class ShoutToEnrol(Event):
    player: str
    word: str
    heard: int
    seats: bool


@dataclass(frozen=True)
class Enrolled(Event):
    player: str


@dataclass(frozen=True)
class SeatTaken(Event):
    player: str


@dataclass(frozen=True)
class EnrolmentEnded(Event):
    word: str
    players: tuple[str, ...]


@dataclass(frozen=True)
class VoicesAlike(Event):
    players: tuple[str, ...]


class WhoseVoice(Event): ...


@dataclass(frozen=True)
class VoiceForgotten(Event):
    player: str | None


class VoiceNotForgotten(Event): ...


class NeedsMicrophone(Event): ...


@dataclass(frozen=True)
class PlayingBack(Event):
    held: bool


@dataclass
class Enrolment(Interlude):
    """Hearing learns from the calls; this only asks for them. One call is enough to claim a seat."""

    word: str
    players: tuple[str, ...]
    seats: bool

    def play(self) -> Play[Result]:
        yield EnrolmentBegan(self.seats)
        enrolled = []
        for player in self.players:
            if (yield from self._takes(player)):
                enrolled.append(player)
                yield Enrolled(player)
        return ErrandDone(None, tuple(enrolled))

    def _takes(self, player: str) -> Play[bool]:
        heard = 0
        while heard < (1 if self.seats else _TAKES):
            offers = calls(self.word, self.players), offer(Skip).unlisted()
            move = yield from ask(
                Wait(ShoutToEnrol(player, self.word, heard, self.seats), offers, player, enrolling=player)
            )
            if not isinstance(move.command, Called):
                return False
            if move.command.evidence == "seat" and move.command.player not in (None, player):
                yield SeatTaken(str(move.command.player))
            else:
                heard += 1
        return True
