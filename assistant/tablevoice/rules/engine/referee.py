"""Rules on who called first, in any game and for any word, and asks the table when it cannot tell."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from tablevoice.rules.engine.answers import Named, Nobody
from tablevoice.rules.engine.race import OVERLAP, Call, Race
from tablevoice.rules.engine.steps import Command, Elapsed, Event, Move, Offer, Play, Timer, Wait, ask, offer
from tablevoice.rules.engine.timers import Go, count_in

CLOSE_SECONDS = 1.0  # a margin under this is worth saying
_RIVAL_SECONDS = 0.5  # after a winning call is heard, the time for a rival's to be reported too


@dataclass(frozen=True)
class Called(Command):
    tapped_by = "named"
    button_style = "buzzer"
    word: str
    player: str | None = None
    evidence: str = "name"
    error: float = 0
    confidence: float = 1


@dataclass(frozen=True)
class WasFirst(Command):
    player: str


@dataclass(frozen=True)
class ThatWas(Command):
    player: str


class CallOff(Command): ...


@dataclass(frozen=True)
class Ruling(Event):
    calls: tuple[Call, ...]
    sure: bool


@dataclass(frozen=True)
class Placed(Event):
    player: str
    place: int


@dataclass(frozen=True)
class Margin(Event):
    player: str
    rival: str
    seconds: float


@dataclass(frozen=True)
class Reordered(Event):
    order: tuple[str, ...]


@dataclass(frozen=True)
class WhoCalled(Event):
    calls: int
    overlap: bool
    players: tuple[str, ...]


@dataclass(frozen=True)
class TooClose(Event):
    players: tuple[str, ...]
    call_off: bool


@dataclass(frozen=True)
class CallOffBegan(Event):
    word: str
    players: tuple[str, ...]


@dataclass(frozen=True)
class CallNow(Event):
    word: str
    players: tuple[str, ...]


class FalseStart(Event): ...


@dataclass(frozen=True)
class OutOfTime(Event):
    player: str


@dataclass(frozen=True)
class NotInRace(Event):
    player: str


def calls(word: str, players: Sequence[str]) -> Offer:
    return offer(Called, word=(word,), player=players)


def names(players: Sequence[str]) -> Offer:
    return offer(Named, player=players, second=players, third=players, fourth=players)


def false_starts(word: str, players: Sequence[str]) -> Offer:
    return calls(word, players).refused(lambda _: FalseStart())


def late_false_start() -> Play[None]:
    """For a call that was recognised only after "Go!". The caller must not be left waiting for another."""
    yield FalseStart()
    yield Go()


def call_in(move: Move) -> Call:
    called = move.command
    assert isinstance(called, Called)
    if called.player is None:
        return Call(None, move.at, OVERLAP if called.evidence == OVERLAP else "none", called.error, confidence=0)
    return Call(called.player, move.at, called.evidence, called.error, called.confidence)


@lru_cache(maxsize=16)
def _rulings(runners: tuple[str, ...]) -> tuple[Event, ...]:
    places = (Placed(player, place) for place in range(1, len(runners) + 1) for player in runners)
    questions = (WhoCalled(calls, overlap, runners) for calls, overlap in ((1, False), (2, False), (1, True)))
    return *questions, *places


@dataclass
class Referee:
    word: str
    race: Race
    told: tuple[str, ...] = ()  # the order as the table has heard it

    def watching(self, wait: Wait) -> Wait:
        """Adds the corrections, and the referee's question if it has one."""
        race, wait = self.race, replace(wait, foreseen=_rulings(self.race.runners))
        if race.order:
            wait = wait.also(offer(WasFirst, player=race.runners).unlisted())
        if race.latest in race.calls:
            wait = wait.also(offer(ThatWas, player=race.runners).unlisted())
        if race.unclaimed:
            likely = race.could_have_made(race.unclaimed[0].onset) or race.runners
            answers = names(likely), names(race.runners).unlisted(), offer(Nobody)
            claim = offer(WasFirst, player=race.runners).unlisted()
            return wait.under(
                WhoCalled(len(race.unclaimed), race.unclaimed[0].evidence == OVERLAP, likely), *answers, claim
            )
        if close := race.too_close():
            # A call-off would rob whoever is still racing the timer, so it waits for the end.
            call_off = () if wait.timer else (offer(CallOff),)
            return wait.under(TooClose(close, bool(call_off)), offer(Named, player=close), *call_off)
        return wait

    def rule(self, move: Move, *, quiet: bool = False) -> Play[None]:
        """Takes a call, an answer or a correction."""
        race, told = self.race, self.told
        match move.command:
            case Called() if move.at < race.began:
                yield from late_false_start()
                return
            case Called():
                call = call_in(move)
                alone = len(race.runners) == 1
                if not race.enter(replace(call, player=race.runners[0], evidence="alone") if alone else call):
                    return
            case Named() as named if race.unclaimed:
                self._claim(named.players)
            case WasFirst(player) if race.unclaimed:
                self._claim((player,))
            case Nobody():
                race.attribute(race.unclaimed[0], ())
            case Named(player):
                race.put_before(player, race.too_close())
            case WasFirst(player):
                close = race.too_close()
                race.put_before(player, close if player in close else race.order)
            case ThatWas(player):
                assert race.latest
                race.attribute(race.latest, (player,))
            case CallOff():
                close = race.too_close()
                race.put_before((yield from call_off(self.word, close)), close)
        for call in tuple(race.calls):  # a call that had no name may turn out to be from someone whose time was up
            if call.player and not race.in_time(call.player, call.onset):
                self.withdraw(call.player)
                yield OutOfTime(call.player)
        race.drop_needless_doubts()
        yield Ruling(tuple(race.calls), race.sure)
        if not quiet:
            yield from self._announce()
            if isinstance(move.command, WasFirst | ThatWas) and self.told == told and move.command.player in told:
                yield Placed(move.command.player, told.index(move.command.player) + 1)  # it was so already

    def _claim(self, players: tuple[str, ...]) -> None:
        """Names are given to the unclaimed calls in order; those left over share the last call."""
        unclaimed = self.race.unclaimed[: len(players)]
        for index, call in enumerate(unclaimed):
            self.race.attribute(call, players[index:] if call is unclaimed[-1] else players[index : index + 1])

    def _announce(self) -> Play[None]:
        """Says each place once, as soon as it is beyond doubt."""
        settled, told = self.race.settled, self.told
        if settled == told[: len(settled)] and (not self.race.sure or settled == told or not settled):
            return
        self.told = settled
        if settled[: len(told)] == told:
            yield from (Placed(player, place) for place, player in enumerate(settled[len(told) :], len(told) + 1))
        else:
            yield Reordered(settled)
        newest = max((place for place, player in enumerate(settled) if player not in told), default=None)
        if newest is not None:
            yield from self._margin(self.race.calls[: len(settled)][max(0, newest - 1) :][:2])

    def withdraw(self, player: str) -> None:
        self.race.withdraw(player)
        self.told = tuple(each for each in self.told if each != player)

    def _margin(self, pair: Sequence[Call]) -> Play[None]:
        timed = not any(call.onset in self.race.untimed for call in pair)
        if len(pair) == 2 and pair[0].player and pair[1].player and timed:
            gap = round(pair[1].onset - pair[0].onset, 3)
            if 0 < gap < CLOSE_SECONDS and {pair[0].player, pair[1].player} not in self.race.decided:
                yield Margin(pair[0].player, pair[1].player, gap)

    def _racing(self, move: Move) -> bool:
        return isinstance(move.command, Called) and move.at >= self.race.began

    def find_winner(self, wait: Wait) -> Play[str | Move]:
        """Runs the race until its first place is beyond doubt. A move that is not the referee's ends it early."""
        race = self.race
        outsiders = [
            each.refused(lambda called: NotInRace(called.player)) for each in wait.offers if each.kind is Called
        ]
        wait = replace(wait, offers=(calls(self.word, race.runners), *outsiders, *wait.offers))
        while not race.settled:
            if other := (yield from self._take((yield from ask(self.watching(wait))), wait)):
                return other
        yield from self._margin(race.calls[:2])
        return race.order[0]

    def settle(self, call: Move, wait: Wait) -> Play[str | None]:
        """Who was first, once a call has been heard. None if the table says that nobody made it."""
        yield from self._take(call, wait)
        while self.race.calls and not self.race.settled:
            yield from self._take((yield from ask(self.watching(wait))), wait)
        yield from self._margin(self.race.calls[:2])
        return next(iter(self.race.order), None)

    def _take(self, move: Move, wait: Wait) -> Play[Move | None]:
        """Returns a move that is not the referee's. The first offer of `wait` must be the calls."""
        race = self.race
        while self._racing(move) and len(race.order) + 1 < len(race.runners):
            # Gather the whole burst before saying anything, or a rival's earlier call would overturn it.
            race.enter(call_in(move))
            timer = Timer(move.at, _RIVAL_SECONDS, audible=False)
            move = yield from ask(Wait(wait.prompt, wait.offers[:1], timer=timer, quiet=True, fleeting=True))
        if isinstance(move.command, Elapsed):
            yield Ruling(tuple(race.calls), race.sure)
        elif isinstance(move.command, REFEREE_COMMANDS):
            yield from self.rule(move, quiet=True)
        else:
            return move
        return None


REFEREE_COMMANDS = (Called, Named, Nobody, WasFirst, ThatWas, CallOff)


def call_off(word: str, players: tuple[str, ...]) -> Play[str]:
    yield CallOffBegan(word, players)
    go = yield from count_in([false_starts(word, players)])
    winner = yield from Referee(word, Race(players, began=go)).find_winner(Wait(CallNow(word, players), quiet=True))
    assert isinstance(winner, str)
    return winner
