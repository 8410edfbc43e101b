"""Small games that interrupt a real one: learning voices or seats, forgetting a voice, the replay, and renaming."""

from dataclasses import dataclass

from tablevoice.rules.engine.answers import Named, Nobody, Skip
from tablevoice.rules.engine.referee import Called, calls
from tablevoice.rules.engine.steps import Command, Event, Offer, Play, Result, Wait, ask, offer
from tablevoice.rules.engine.timers import tell
from tablevoice.rules.lobby import NoScoreYet
from tablevoice.rules.names import Naming

_TAKES = 3


@dataclass(frozen=True)
class LearnVoices(Command): ...


@dataclass(frozen=True)
class ForgetVoice(Command):
    player: str | None = None


@dataclass(frozen=True)
class ForgetAllVoices(Command): ...


@dataclass(frozen=True)
class PlayBack(Command): ...


@dataclass(frozen=True)
class Rename(Command):
    player: str | None = None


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


@dataclass(frozen=True)
class WhoseVoice(Event): ...


@dataclass(frozen=True)
class VoiceForgotten(Event):
    player: str | None


@dataclass(frozen=True)
class VoiceNotForgotten(Event): ...


@dataclass(frozen=True)
class NeedsMicrophone(Event): ...


@dataclass(frozen=True)
class PlayingBack(Event):
    held: bool


@dataclass(frozen=True)
class WhoseName(Event): ...


@dataclass(frozen=True)
class WhatNewName(Event):
    player: str


@dataclass(frozen=True)
class PlayerRenamed(Event):
    was: str
    now: str


@dataclass(frozen=True)
class CannotRename(Event):
    player: str


@dataclass(frozen=True)
class ErrandDone(Result):
    players: tuple[str, ...] = ()


def errands(players: tuple[str, ...]) -> tuple[Offer, ...]:
    offers = offer(LearnVoices), offer(ForgetVoice, player=players), offer(ForgetAllVoices), offer(PlayBack)
    return tuple(each.unlisted() for each in offers)


class Errand:
    def standing(self) -> Event:
        return NoScoreYet()


@dataclass
class Enrolment(Errand):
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
            move = yield from ask(Wait(ShoutToEnrol(player, self.word, heard, self.seats), offers, player))
            if not isinstance(move.command, Called):
                return False
            if move.command.evidence == "seat" and move.command.player not in (None, player):
                yield SeatTaken(str(move.command.player))
            else:
                heard += 1
        return True


@dataclass
class AskWhoseVoice(Errand):
    players: tuple[str, ...]

    def play(self) -> Play[Result]:
        move = yield from ask(Wait(WhoseVoice(), (offer(Named, player=self.players), offer(Nobody))))
        return ErrandDone(None, move.command.players if isinstance(move.command, Named) else ())


@dataclass
class Renaming(Errand):
    """It ends with the old name and the new, or with neither."""

    players: tuple[str, ...]
    player: str | None
    naming: Naming

    def play(self) -> Play[Result]:
        was = self.player or self.players[0]
        if not self.player and len(self.players) > 1:
            move = yield from ask(Wait(WhoseName(), (offer(Named, player=self.players), offer(Nobody))))
            if not isinstance(move.command, Named):
                return ErrandDone(None)
            was = move.command.player
        others = [each for each in self.players if each != was]
        now = yield from self.naming.ask(WhatNewName(was), others, may_decline=True)
        return ErrandDone(None, (was, now) if now and now != was else ())


@dataclass
class Remarks(Errand):
    events: tuple[Event, ...]

    def play(self) -> Play[Result]:
        for event in self.events:
            yield from tell(event)
        return ErrandDone(None)
