"""Help with any other game: a timer, dice, a coin, who goes first, and a referee for any word."""

from collections.abc import Callable
from dataclasses import dataclass

from tablevoice.rules.engine.answers import Answered, Enough, agrees
from tablevoice.rules.engine.chance import COIN_SIDES, CoinThrown, DieThrown, pick
from tablevoice.rules.engine.race import Race
from tablevoice.rules.engine.referee import Called, Referee, calls
from tablevoice.rules.engine.steps import Command, Elapsed, Event, Offer, Play, Timer, Wait, ask, offer
from tablevoice.rules.engine.timers import Go

# The page has buttons for the usual amounts. Any in the whole ranges can be said.
_ANY_LENGTH, _ANY_DICE, _ANY_SIDES = range(1, 121), range(1, 21), range(2, 101)
_MODIFIERS = range(1, 21)
_MINUTES = (*range(1, 31), 35, 40, 45, 50, 55, 60, 90)
_SECONDS = (*range(3, 11), 12, *range(15, 61, 5), 90)
_DICE, _SIDES = range(1, 11), (4, 6, 8, 10, 12, 20, 100)
_USUAL_CALLS = ("bingo", "snap", "uno", "yahtzee")  # these are in the grammar; any other word is transcribed
_MOST_WORDS_IN_CALL = 2
_SAME_RACE_SECONDS = 6  # a call this soon after another is behind it, and not the start of a new race


@dataclass(frozen=True)
class SetTimer(Command):
    other_slots = ("seconds",)
    minutes: int | None = None
    seconds: int | None = None


class CancelTimer(Command): ...


@dataclass(frozen=True)
class RollDice(Command):
    other_slots = ("sides",)
    number: int = 1
    sides: int = 6
    bonus: int | None = None
    penalty: int | None = None


class FlipCoin(Command): ...


class WhoGoesFirst(Command): ...


@dataclass(frozen=True)
class ListenFor(Command):
    open_ended = True
    word: str | None = None
    rest: str = ""


class HowLong(Event): ...


@dataclass(frozen=True)
class TimerSet(Event):
    minutes: int | None
    seconds: int | None


class TimerCancelled(Event): ...


class TimerRang(Event): ...


@dataclass(frozen=True)
class DiceShow(Event):
    faces: tuple[int, ...]
    total: int
    count: int
    bonus: int | None = None
    penalty: int | None = None


@dataclass(frozen=True)
class CoinShows(Event):
    side: str


@dataclass(frozen=True)
class GoesFirst(Event):
    player: str


class WhichWord(Event): ...


@dataclass(frozen=True)
class IsThatTheWord(Event):
    word: str


@dataclass(frozen=True)
class ListeningFor(Event):
    word: str


@dataclass(frozen=True)
class DoneListening(Event):
    word: str


@dataclass(frozen=True)
class Duration(Command):
    other_slots = ("seconds",)
    minutes: int | None = None
    seconds: int | None = None


@dataclass
class Tools:
    players: Callable[[], Play[tuple[str, ...]]]  # asks who is there, if that is not known yet
    timer: Timer | None = None

    def offers(self) -> tuple[Offer, ...]:
        offers = (
            *([offer(CancelTimer)] if self.timer else []),
            offer(SetTimer, minutes=_MINUTES, seconds=_SECONDS),
            offer(RollDice, number=_DICE, sides=_SIDES),
            offer(SetTimer, minutes=_ANY_LENGTH, seconds=_ANY_LENGTH).spoken_only(),
            offer(RollDice, number=_ANY_DICE, sides=_ANY_SIDES, bonus=_MODIFIERS, penalty=_MODIFIERS).spoken_only(),
            offer(FlipCoin),
            offer(WhoGoesFirst),
            offer(ListenFor, word=_USUAL_CALLS),
        )
        return tuple(each.unlisted() for each in offers)

    def use(self, command: Command) -> Play[bool]:
        """False for a command that is not for a tool."""
        match command:
            case SetTimer(minutes, seconds):
                yield from self._set_timer(Duration(minutes, seconds))
            case CancelTimer() | Elapsed() if self.timer:
                self.timer = None
                yield TimerRang() if isinstance(command, Elapsed) else TimerCancelled()
            case RollDice(number, sides, bonus, penalty):
                yield DieThrown(None)
                faces = []
                for _ in range(number):
                    faces.append((yield from pick("die", range(1, sides + 1))))
                yield DiceShow(tuple(faces), sum(faces) + (bonus or 0) - (penalty or 0), number, bonus, penalty)
            case FlipCoin():
                yield CoinThrown(None)
                yield CoinShows((yield from pick("coin", COIN_SIDES)))
            case WhoGoesFirst():
                yield GoesFirst((yield from pick("first", (yield from self.players()))))
            case ListenFor(word, rest):
                if word := word or (yield from _which_word(rest)):
                    yield from _referee(word, (yield from self.players()))
            case _:
                return False
        return True

    def _set_timer(self, wanted: Command) -> Play[None]:
        if wanted == Duration():
            offers = offer(Duration, minutes=_MINUTES, seconds=_SECONDS).unlisted(), offer(Enough).unlisted()
            spoken = offer(Duration, minutes=_ANY_LENGTH, seconds=_ANY_LENGTH).spoken_only()
            wanted = (yield from ask(Wait(HowLong(), (*offers, spoken)))).command
        if isinstance(wanted, Duration) and (seconds := 60 * (wanted.minutes or 0) + (wanted.seconds or 0)):
            said = yield from ask(Wait(TimerSet(wanted.minutes, wanted.seconds), until_spoken=True))
            self.timer = Timer(said.at, seconds)
            yield Go()


def _which_word(heard: str) -> Play[str | None]:
    while not (0 < len(heard.split()) <= _MOST_WORDS_IN_CALL and (yield from agrees(IsThatTheWord(heard)))):
        answer = (yield from ask(Wait(WhichWord(), (offer(Enough), offer(Answered))))).command
        if not isinstance(answer, Answered):
            return None
        heard = " ".join(
            "".join(each if each.isalnum() or each == "'" else " " for each in answer.text).lower().split()
        )
    return heard


def _referee(word: str, players: tuple[str, ...]) -> Play[None]:
    """One race after another, until the table has had enough."""
    yield ListeningFor(word)
    referee, wait = (
        Referee(word, Race(players)),
        Wait(ListeningFor(word), (calls(word, players), offer(Enough)), quiet=True),
    )
    while not isinstance((move := (yield from ask(referee.watching(wait)))).command, Enough):
        earlier = referee.race.calls
        if isinstance(move.command, Called) and earlier and move.at - earlier[-1].onset > _SAME_RACE_SECONDS:
            referee = Referee(word, Race(players))
        yield from referee.rule(move)
    yield DoneListening(word)
