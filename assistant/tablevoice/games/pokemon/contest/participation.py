"""The children's part: they throw the die and the coin, call for the Narrator's throws, and count."""

from collections import Counter
from dataclasses import dataclass, field, replace

from tablevoice.games.pokemon.contest.cards import DIE_SIDES
from tablevoice.rules.engine.answers import Answered, NoIdea, Skip
from tablevoice.rules.engine.chance import FlipForMe, RollForMe, flip, roll
from tablevoice.rules.engine.company import Company
from tablevoice.rules.engine.steps import Command, Elapsed, Event, Move, Play, Timer, Wait, ask, offer
from tablevoice.rules.engine.table_game import Left

HIGHEST_COUNT = 20
JOIN_IN_SECONDS = 4  # for a shout or a stamp, which takes no thought
THINKING_SECONDS = 10  # for an answer to begin
_COUNTING_ON_SECONDS = 3  # between two numbers of a child who counts aloud
# A throw takes about five seconds to tell, and children should get a turn every 40.
_MOST_THROWS_UNASKED = 4


@dataclass(frozen=True)
class Counted(Command):
    number: int


@dataclass(frozen=True)
class CallForThrow(Event):
    trainer: str
    coin: bool


@dataclass(frozen=True)
class CountChecked(Event):
    answer: int
    how: str  # right, near, wrong or silent


_COUNTS = offer(Counted, number=range(HIGHEST_COUNT + 1)), offer(NoIdea).unlisted()
_SKIP = offer(Skip).unlisted()


@dataclass
class Participation:
    company: Company
    quick: bool = False  # contests ask for no throw that cannot change anything, and take a roll with its power
    knows_one_breath: bool = False  # they have been told of that, or have done it
    times_asked: Counter[tuple[str, str]] = field(default_factory=Counter)  # for a power, by Trainer and Pokémon
    turn: str | None = None  # who was last asked for anything
    unasked: int = 0  # throws that the Narrator has made since then

    def asked(self, trainer: str | None) -> None:
        self.turn, self.unasked = trainer or self.turn, 0

    def invite(self, wait: Wait, seconds: float) -> Play[Move | None]:
        """Asks, and lets silence be an answer. Where any words will do, they must not cut the question short."""
        self.asked(wait.turn)
        early = (*(each for each in wait.offers if each.kind is not Answered), _SKIP)
        try:
            move = yield from ask(replace(wait, offers=early, until_spoken=True))
        except Left:
            return None
        if isinstance(move.command, Elapsed):
            return (yield from self.listen(wait, move.at, seconds))
        return move

    def listen(self, wait: Wait, since: float, seconds: float) -> Play[Move | None]:
        timer = Timer(since, self.company.seconds_for(wait.turn, seconds) if wait.turn else seconds, audible=False)
        try:
            move = yield from ask(replace(wait.also(_SKIP), timer=timer, quiet=True))
        except Left:
            return None
        return None if isinstance(move.command, Elapsed) else move

    def count(self, question: Event, trainer: str | None, answer: int) -> Play[None]:
        wait, said = Wait(question, _COUNTS, trainer), None
        move = yield from self.invite(wait, THINKING_SECONDS)
        while move and isinstance(move.command, Counted):
            said = move.command.number
            # A number that is too small may be on the way to the right one.
            move = (yield from self.listen(wait, move.at, _COUNTING_ON_SECONDS)) if said < answer else None
        how = "silent" if said is None else {0: "right", 1: "near"}.get(abs(said - answer), "wrong")
        yield CountChecked(answer, how)

    def is_real(self, trainer: str | None) -> bool:
        return trainer in self.company.present and self.company.dice_of(trainer) == "table"

    def roll(self, wait: Wait, *, called_for: bool = False) -> Play[int]:
        """By `wait.turn`, or by the Narrator. In a long run of the Narrator's throws, a child calls for one."""
        if self.is_real(wait.turn):
            self.asked(wait.turn)
            try:
                return (yield from roll(wait, DIE_SIDES, "table"))
            except Left:
                pass
        elif called_for or self.unasked >= _MOST_THROWS_UNASKED:
            yield from self._call(wait.turn, coin=False)
        self.unasked += 1
        return (yield from roll(wait, DIE_SIDES, "virtual"))

    def flip(self, wait: Wait, *, called_for: bool = False) -> Play[str]:
        if self.is_real(wait.turn):
            self.asked(wait.turn)
            try:
                return (yield from flip(wait, "table"))
            except Left:
                pass
        elif called_for:
            yield from self._call(wait.turn, coin=True)
        self.unasked += 1
        return (yield from flip(wait, "virtual"))

    def _call(self, trainer: str | None, *, coin: bool) -> Play[None]:
        present = self.company.present
        caller = trainer if trainer and trainer in present else present[0]
        wait = Wait(CallForThrow(caller, coin), (offer(FlipForMe if coin else RollForMe),), caller)
        yield from self.invite(wait, JOIN_IN_SECONDS)
