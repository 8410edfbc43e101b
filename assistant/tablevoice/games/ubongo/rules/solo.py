"""One player alone: as many puzzles as possible in a set time, or a set number as fast as possible."""

import math
from dataclasses import dataclass, field, replace

from tablevoice.games.ubongo.rules import commands, events
from tablevoice.games.ubongo.rules.dealer import FOR_ONE_PLAYER, DealtGame
from tablevoice.games.ubongo.rules.house_rules import Best
from tablevoice.games.ubongo.rules.picture import Boards, Puzzler, UbongoPicture
from tablevoice.games.ubongo.rules.pieces import Level
from tablevoice.games.ubongo.rules.puzzle_race import call_offers, is_only_a_cheer
from tablevoice.games.ubongo.rules.ready import until_ready
from tablevoice.rules.engine.referee import Called, false_starts, late_false_start
from tablevoice.rules.engine.steps import Elapsed, Event, Move, Offer, Play, Result, Timer, Wait, ask, offer
from tablevoice.rules.engine.timers import count_in, last_word

_SAME_CALL_SECONDS = 5  # nobody picks up a board and fills it as fast as this, so a second shout is the same call


@dataclass(frozen=True)
class SoloBegan(Event):
    player: str
    minutes: int | None
    puzzles: int | None


@dataclass(frozen=True)
class Duration:
    minutes: int
    seconds: int


@dataclass(frozen=True)
class BestIs(Event):
    puzzles: int | None
    time: Duration | None


@dataclass(frozen=True)
class SoloReady(Event):
    boards: str
    plates: tuple[events.Plate, ...]


@dataclass(frozen=True)
class SolvedSoFar(Event):
    solved: int
    to_go: int | None


@dataclass(frozen=True)
class NextPuzzle(Event):
    boards: str
    board: int


@dataclass(frozen=True)
class NotCounted(Event):
    solved: int


@dataclass(frozen=True)
class SoloTally(Event):
    solved: int
    time: Duration | None


@dataclass(frozen=True)
class SoloEnded(Event):
    player: str
    tally: SoloTally
    verdict: str  # first, best, equal, short, hinted or none
    best: BestIs | None


@dataclass(frozen=True)
class SoloResult(Result):
    boards: Boards
    level: Level
    minutes: int | None
    puzzles: int
    seconds: int | None
    hints: int

    @property
    def best(self) -> Best | None:
        """What it counts as towards a personal best. A game with hints does not."""
        if self.hints or not self.puzzles:
            return None
        return Best(
            boards=self.boards, level=self.level, minutes=self.minutes, puzzles=self.puzzles, seconds=self.seconds
        )


def _duration(seconds: int | None) -> Duration | None:
    return None if seconds is None else Duration(*divmod(seconds, 60))


@dataclass
class Solo(DealtGame):
    solved: list[float] = field(default_factory=list)  # when each was called
    hints: int = 0
    began: float | None = None
    over: bool = False

    @property
    def _player(self) -> str:
        return self.setup.players[0]

    @property
    def _timer(self) -> Timer | None:
        minutes = self.setup.solo_minutes
        return Timer(self.began, 60 * minutes) if minutes and self.began is not None and not self.over else None

    def _best(self) -> Best | None:
        challenge = self.house_rules.boards, self.house_rules.level_of(self._player), self.setup.solo_minutes
        return next(
            (each for each in self.setup.bests if each.challenge == (*challenge, self.setup.solo_puzzles)), None
        )

    def _best_is(self) -> BestIs:
        best = self._best()
        return BestIs(best.puzzles, _duration(best.seconds)) if best else BestIs(None, None)

    def standing(self) -> SolvedSoFar:
        wanted = self.setup.solo_puzzles
        return SolvedSoFar(len(self.solved), wanted and wanted - len(self.solved))

    def questions(self) -> tuple[Offer, ...]:
        return offer(commands.AskBest).answered(lambda _: self._best_is()), *self.dealer.questions()

    def picture(self) -> UbongoPicture:
        player, timer, begun = self._player, self._timer, self.began is not None
        puzzler = Puzzler(
            player,
            self.house_rules.level_of(player),
            score=len(self.solved),
            puzzling=begun and not self.over,
            seconds=timer.seconds if timer else None,
            deadline=timer.ends if timer else None,
            puzzle=self.dealer.puzzles.get(player) if begun else None,
            hints=self.dealer.hints_of(player),
        )
        number = len(self.solved) + puzzler.puzzling
        podium = (player,) if self.over else ()
        rounds = self.setup.solo_puzzles
        shown = UbongoPicture(
            self.house_rules.boards, number, rounds, (puzzler,), puzzler.deadline, True, podium=podium
        )
        best, took = self._best(), self._result().seconds if self.over else None
        began = self.began if rounds and not self.over else None
        return replace(shown, began=began, best=(best.puzzles, best.seconds) if best else None, seconds=took)

    def rules(self) -> Play[Result]:
        setup, house_rules, dealer = self.setup, self.house_rules, self.dealer
        yield SoloBegan(self._player, setup.solo_minutes, setup.solo_puzzles)
        if self._best():
            yield self._best_is()
        yield from until_ready(
            dealer,
            setup.players,
            lambda players: SoloReady(house_rules.boards, dealer.plates(players, first=True)),
            lambda: (*house_rules.choice_of_boards(), *house_rules.choice_of_levels()),
        )
        yield from dealer.deal(setup.players, self._player, at_once=True)
        self.began = yield from count_in([false_starts(commands.CALL, setup.players)])
        while True:
            while not self.over:
                yield from self._take((yield from ask(self._puzzling())))
            result = self._result()
            yield self._ended(result)
            late = (each.unlisted() for each in call_offers(house_rules.boards, setup.players) if setup.solo_minutes)
            if not (yield from self._challenged(*late, *self._challenge())):
                return result

    def _challenge(self) -> tuple[Offer, ...]:
        checked = self.house_rules.boards == "page" or not self.solved
        return () if checked else (offer(commands.Wrong, player=self.setup.players).unlisted(),)

    def _puzzling(self) -> Wait:
        players, boards = self.setup.players, self.house_rules.boards
        passes = offer(commands.SkipRound).unlisted(), offer(commands.GiveUp, player=players).unlisted()
        offers = *call_offers(boards, players), *passes, *self._challenge(), *self.dealer.while_puzzling(players)
        return Wait(events.Puzzling(players, boards, alone=True), offers, timer=self._timer, quiet=True)

    def _take(self, move: Move) -> Play[None]:
        assert self.began is not None
        match move.command:
            case Elapsed():
                self.over = True
            case Called() if move.at < self.began:
                yield from late_false_start()
            case Called() if self._counts(move):
                self.solved.append(move.at)
                self.over = len(self.solved) == self.setup.solo_puzzles
                if not self.over:
                    yield self.standing()
                    yield from self._next()
            case commands.SkipRound() | commands.GiveUp():
                yield from self._next()
            case commands.Wrong():
                self.solved.pop()
                yield NotCounted(len(self.solved))
            case asked if isinstance(asked, FOR_ONE_PLAYER):
                before = self.dealer.hinted[self._player]
                yield self.dealer.help(asked, self._player)
                self.hints += self.dealer.hinted[self._player] > before

    def _counts(self, move: Move) -> bool:
        assert self.began is not None
        boards, ends = self.house_rules.boards, self.began + 60 * (self.setup.solo_minutes or math.inf)
        repeat = boards != "page" and bool(self.solved) and move.at < self.solved[-1] + _SAME_CALL_SECONDS
        return move.at < ends and not repeat and not is_only_a_cheer(boards, move.command)

    def _next(self) -> Play[None]:
        yield NextPuzzle(self.house_rules.boards, self.dealer.upcoming(self.setup.players)[self._player])
        yield from self.dealer.deal(self.setup.players, self._player, at_once=True)

    def _challenged(self, *offers: Offer) -> Play[bool]:
        """The last puzzle may be wrong after all, or a call that began in time may be recognised late."""
        while move := (yield from last_word(*offers)):
            if isinstance(move.command, commands.Wrong):
                self.over = bool(self.setup.solo_minutes)
                yield from self._take(move)
                return True
            if self._counts(move):
                self.solved.append(move.at)
                return True
        return False

    def _result(self) -> SoloResult:
        assert self.began is not None
        minutes, level = self.setup.solo_minutes, self.house_rules.level_of(self._player)
        seconds = None if minutes else round(self.solved[-1] - self.began)
        return SoloResult(self._player, self.house_rules.boards, level, minutes, len(self.solved), seconds, self.hints)

    def _ended(self, result: SoloResult) -> SoloEnded:
        now, before = result.best, self._best()
        if not now:
            verdict = "hinted" if result.puzzles else "none"
        elif not before:
            verdict = "first"
        else:
            verdict = "best" if now.beats(before) else "short" if before.beats(now) else "equal"
        best = self._best_is() if before else None
        return SoloEnded(self._player, SoloTally(result.puzzles, _duration(result.seconds)), verdict, best)
