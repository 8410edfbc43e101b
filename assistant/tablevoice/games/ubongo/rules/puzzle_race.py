"""The race to fit the puzzles: each player's timer, the calls, giving up, and withdrawing a wrong solution."""

import math
from dataclasses import dataclass, field, replace
from functools import lru_cache

from tablevoice.games.ubongo.rules import commands, events
from tablevoice.games.ubongo.rules.commands import CALL
from tablevoice.games.ubongo.rules.dealer import FOR_ONE_PLAYER, Dealer
from tablevoice.games.ubongo.rules.picture import FITTED, Boards, Puzzler
from tablevoice.rules.engine.answers import Named
from tablevoice.rules.engine.company import ComeBack, Join, Leave, LessTime, MoreTime
from tablevoice.rules.engine.race import Race
from tablevoice.rules.engine.referee import Called, NotInRace, Referee, calls, false_starts, late_false_start
from tablevoice.rules.engine.steps import Command, Elapsed, Event, Move, Offer, Play, Timer, Wait, offer
from tablevoice.rules.engine.timers import PlayerTimers, count_in

_JUST_MISSED_SECONDS = 5  # a call this soon after the end was meant for the round


@lru_cache(maxsize=64)
def call_offers(boards: Boards, players: tuple[str, ...]) -> tuple[Offer, ...]:
    if boards != "page":
        return (calls(CALL, players),)
    return offer(Called, word=(CALL,), player=players, evidence=(FITTED,)).unlisted(), calls(CALL, players).unlisted()


@lru_cache(maxsize=256)  # an undo replays every wait of the game
def _challenges(players: tuple[str, ...], order: tuple[str, ...]) -> tuple[Offer, ...]:
    silent = offer(commands.Wrong, player=(player for player in players if player not in order))
    placed = offer(commands.Wrong, player=(player for player in order if player in players))
    return placed.unlisted(), silent.refused(lambda wrong: events.HasNotCalled(wrong.player))


def is_only_a_cheer(boards: Boards, command: Command) -> bool:
    """On the page, it is the last piece that makes the call."""
    return boards == "page" and isinstance(command, Called) and (command.evidence != FITTED or not command.player)


@dataclass
class PuzzleRace:
    dealer: Dealer
    referee: Referee
    timers: dict[str, Timer] = field(default_factory=dict)
    allowed: dict[str, float] = field(
        default_factory=dict
    )  # the seconds that each player was allowed when their timer was last set
    gave_up: set[str] = field(default_factory=set)
    unnamed_request: Command | None = None  # asked for by somebody who has yet to say who they are
    now: float = 0
    running: bool = False

    @classmethod
    def of(cls, dealer: Dealer, players: tuple[str, ...]) -> "PuzzleRace":
        return cls(dealer, Referee(CALL, Race(players)))

    @property
    def race(self) -> Race:
        return self.referee.race

    @property
    def puzzling(self) -> tuple[str, ...]:
        return tuple(player for player in self.race.could_have_made(self.now) if player not in self.gave_up)

    @property
    def timer(self) -> Timer | None:
        running = {player: self.timers[player] for player in self.puzzling if player in self.timers}
        if not running or not self.running:
            return None
        if len({self.timers.get(player) for player in self.race.runners}) == 1:
            return next(iter(running.values()))
        return PlayerTimers.of(running)

    def start(self, *, timed: bool = True) -> Play[None]:
        yield from self._count_in()
        if timed:
            self.allowed = {player: self.dealer.house_rules.seconds_for(player) for player in self.race.runners}
        for player, seconds in self.allowed.items():
            if seconds:
                self._start_timer(player, Timer(self.now, seconds))

    def _count_in(self) -> Play[None]:
        self.now = self.race.began = yield from count_in([false_starts(CALL, self.race.runners)])
        self.running = True

    def _start_timer(self, player: str, timer: Timer) -> None:
        self.timers[player], self.race.ends[player] = timer, timer.ends

    def drop_leavers(self, *, places_stand: bool) -> None:
        """A player who has left keeps their place only if its gems are already theirs."""
        present = self.dealer.house_rules.company.present
        self.race.runners = tuple(player for player in self.race.runners if player in present)
        for player in self.race.order:
            if player not in present and not places_stand:
                self.referee.withdraw(player)
        self.running = self.running and bool(self.puzzling)

    def wait(self, prompt: Event | None, *offers: Offer) -> Wait:
        """With no prompt, the race is on. After it calls are still taken, since one that began in time counts."""
        house_rules, race = self.dealer.house_rules, self.race
        call = call_offers(house_rules.boards, race.runners)
        challenges = _challenges(race.runners, race.order)
        offers += (*(challenges if house_rules.boards != "page" else ()), *house_rules.company.offers())
        offers += () if self.running else house_rules.company.arrivals()
        onlookers = [player for player in house_rules.company.present if player not in race.runners]
        refusals = [calls(CALL, onlookers).refused(lambda called: NotInRace(called.player))] if onlookers else []
        if prompt:
            return self.referee.watching(Wait(prompt, (*offers, *(each.unlisted() for each in call), *refusals)))
        puzzling = self.puzzling
        offers = *call, offer(commands.GiveUp, player=puzzling).unlisted(), *offers
        prompt = events.Puzzling(puzzling, house_rules.boards, alone=len(race.runners) == 1)
        wait = Wait(prompt, offers, timer=self.timer, quiet=True, following=call[-1:])
        wait = wait.also(*self.dealer.while_puzzling(puzzling), *refusals)
        if self.unnamed_request:
            return wait.under(
                events.WhoAsks(puzzling, type(self.unnamed_request).__name__), offer(Named, player=puzzling)
            )
        return self.referee.watching(wait)

    def take(self, move: Move) -> Play[None]:
        unnamed_request, self.unnamed_request, timer = self.unnamed_request, None, self.timer
        match move.command:
            case Elapsed():
                self.now = timer.ends if timer else self.now
            case Called() as called:
                yield from self._call(called, move)
            case Named(player) if unnamed_request and player in self.puzzling:
                yield self._grant(unnamed_request, player)
            case asked if isinstance(asked, FOR_ONE_PLAYER):
                if asked.player or len(self.puzzling) == 1:
                    yield self._grant(asked, asked.player or self.puzzling[0])
                else:
                    self.unnamed_request = asked
            case commands.Wrong(player):
                yield from self._withdraw(player, move.at)
            case MoreTime(player) | LessTime(player):
                self._resize_timer(player, move.at)
            case Leave() | Join() | ComeBack():
                pass
            case _:
                yield from self.referee.rule(move)
                self.now = max(self.now, move.at)  # a correction may hand the puzzle back to one whose time is up

    def _grant(self, asked: Command, player: str) -> Event:
        if not isinstance(asked, commands.GiveUp):
            return self.dealer.help(asked, player)
        self.gave_up.add(player)
        return events.GaveUp(player)

    def _call(self, called: Called, move: Move) -> Play[None]:
        race = self.race
        still_in = [player for player in race.could_have_made(move.at) if player not in self.gave_up]
        if is_only_a_cheer(self.dealer.house_rules.boards, called):
            if called.player in self.puzzling and self.running:
                yield events.NotFittedYet(called.player)
        elif move.at < race.began:
            yield from late_false_start()
        elif still_in:
            yield from self.referee.rule(move)
        elif called.player not in race.order:
            ends = [race.ends[each] for each in race.runners if each not in (*race.order, *self.gave_up)]
            if ends:
                yield events.TooLate() if move.at < max(ends) + _JUST_MISSED_SECONDS else events.NoRound()

    def _resize_timer(self, player: str, now: float) -> None:
        if self.running and (timer := self.timers.get(player)) and player in self.puzzling:
            allowed = self.dealer.house_rules.seconds_for(player)
            seconds = max(timer.seconds + allowed - self.allowed[player], math.ceil(now - timer.began) + 1)
            self.allowed[player] = allowed
            self._start_timer(player, replace(timer, seconds=seconds))

    def _withdraw(self, player: str, now: float) -> Play[None]:
        call, timer, others = self.race.call_of(player), self.timers.get(player), set(self.race.runners) - {player}
        assert call
        self.referee.withdraw(player)
        self.gave_up.discard(player)
        if self.running and self.race.in_time(player, max(now, self.now)):
            yield events.Withdrawn(player, None)
            return
        # Their timer has ended, so they get back the time that was left when they called.
        left = math.ceil(timer.ends - max(call.onset, timer.began)) if timer else None
        yield events.Withdrawn(player, left)
        if not self.running:
            self.gave_up |= others - set(self.race.order)
            yield from self._count_in()
        if left:
            self._start_timer(player, Timer(max(now, self.now), left))

    def puzzler(self, shown: Puzzler) -> Puzzler:
        """With their part in this race filled in."""
        player, order = shown.player, self.race.settled
        puzzling = self.running and player in self.puzzling
        timer = self.timers.get(player) if puzzling else None
        begun = self.race.began > -math.inf and player in self.dealer.puzzles
        return replace(
            shown,
            place=order.index(player) + 1 if player in order else None,
            puzzling=puzzling,
            seconds=timer.seconds if timer else None,
            deadline=timer.ends if timer else None,
            puzzle=self.dealer.puzzles[player] if begun else None,
            hints=self.dealer.hints_of(player) if begun else (),
        )
