"""The race to fit the puzzles: each player's timer, the calls, giving up, and withdrawing a wrong solution."""

import math
from dataclasses import dataclass, field, replace
from functools import lru_cache

from tablevoice.games.ubongo.rules import commands, events
from tablevoice.games.ubongo.rules.commands import CALL
from tablevoice.games.ubongo.rules.dealer import FOR_ONE_PLAYER, Dealer
from tablevoice.games.ubongo.rules.picture import FITTED, Boards, Puzzler
from tablevoice.rules.engine.answers import Named
from tablevoice.rules.engine.company import Leave, LessTime, MoreTime
from tablevoice.rules.engine.race import Race
from tablevoice.rules.engine.referee import Called, NotInRace, Referee, calls, false_starts, late_false_start
from tablevoice.rules.engine.steps import Command, Elapsed, Event, Move, Offer, Play, Timer, Wait, offer
from tablevoice.rules.engine.timers import Sandglasses, count_in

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


def only_a_cheer(boards: Boards, command: Command) -> bool:
    """On the page, it is the last piece that makes the call."""
    return boards == "page" and isinstance(command, Called) and (command.evidence != FITTED or not command.player)


@dataclass
class PuzzleRace:
    dealer: Dealer
    referee: Referee
    glasses: dict[str, Timer] = field(default_factory=dict)
    allowed: dict[str, float] = field(default_factory=dict)  # the seconds that each glass was last measured by
    gave_up: set[str] = field(default_factory=set)
    unsigned: Command | None = None  # asked for by somebody who has yet to say who they are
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
        running = {player: self.glasses[player] for player in self.puzzling if player in self.glasses}
        if not running or not self.running:
            return None
        if len({self.glasses.get(player) for player in self.race.runners}) == 1:
            return next(iter(running.values()))
        return Sandglasses.of(running)

    def start(self, *, timed: bool = True) -> Play[None]:
        yield from self._count_in()
        if timed:
            self.allowed = {player: self.dealer.terms.seconds_for(player) for player in self.race.runners}
        for player, seconds in self.allowed.items():
            if seconds:
                self._turn_glass(player, Timer(self.now, seconds))

    def _count_in(self) -> Play[None]:
        self.now = self.race.began = yield from count_in([false_starts(CALL, self.race.runners)])
        self.running = True

    def _turn_glass(self, player: str, timer: Timer) -> None:
        self.glasses[player], self.race.ends[player] = timer, timer.ends

    def take_stock(self, *, places_stand: bool) -> None:
        """A player who has left keeps their place only if its gems are already theirs."""
        present = self.dealer.terms.company.present
        self.race.runners = tuple(player for player in self.race.runners if player in present)
        for player in self.race.order:
            if player not in present and not places_stand:
                self.referee.withdraw(player)
        self.running = self.running and bool(self.puzzling)

    def wait(self, prompt: Event | None, *offers: Offer) -> Wait:
        """With no prompt, the race is on. After it calls are still taken, since one that began in time counts."""
        terms, race = self.dealer.terms, self.race
        call = call_offers(terms.boards, race.runners)
        challenges = _challenges(race.runners, race.order)
        offers += (*(challenges if terms.boards != "page" else ()), *terms.company.offers())
        onlookers = [player for player in terms.company.present if player not in race.runners]
        refusals = [calls(CALL, onlookers).refused(lambda called: NotInRace(called.player))] if onlookers else []
        if prompt:
            return self.referee.watching(Wait(prompt, (*offers, *(each.unlisted() for each in call), *refusals)))
        puzzling = self.puzzling
        offers = *call, offer(commands.GiveUp, player=puzzling).unlisted(), *offers
        prompt = events.Puzzling(puzzling, terms.boards, alone=len(race.runners) == 1)
        wait = Wait(prompt, offers, timer=self.timer, quiet=True, following=call[-1:])
        wait = wait.also(*self.dealer.while_puzzling(puzzling), *refusals)
        if self.unsigned:
            return wait.under(events.WhoAsks(puzzling, type(self.unsigned).__name__), offer(Named, player=puzzling))
        return self.referee.watching(wait)

    def take(self, move: Move) -> Play[None]:
        unsigned, self.unsigned, timer = self.unsigned, None, self.timer
        match move.command:
            case Elapsed():
                self.now = timer.ends if timer else self.now
            case Called() as called:
                yield from self._call(called, move)
            case Named(player) if unsigned and player in self.puzzling:
                yield self._grant(unsigned, player)
            case asked if isinstance(asked, FOR_ONE_PLAYER):
                if asked.player or len(self.puzzling) == 1:
                    yield self._grant(asked, asked.player or self.puzzling[0])
                else:
                    self.unsigned = asked
            case commands.Wrong(player):
                yield from self._withdraw(player, move.at)
            case MoreTime(player) | LessTime(player):
                self._measure_again(player, move.at)
            case Leave():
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
        if only_a_cheer(self.dealer.terms.boards, called):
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

    def _measure_again(self, player: str, now: float) -> None:
        if self.running and (glass := self.glasses.get(player)) and player in self.puzzling:
            allowed = self.dealer.terms.seconds_for(player)
            seconds = max(glass.seconds + allowed - self.allowed[player], math.ceil(now - glass.began) + 1)
            self.allowed[player] = allowed
            self._turn_glass(player, replace(glass, seconds=seconds))

    def _withdraw(self, player: str, now: float) -> Play[None]:
        call, glass, others = self.race.call_of(player), self.glasses.get(player), set(self.race.runners) - {player}
        assert call
        self.referee.withdraw(player)
        self.gave_up.discard(player)
        if self.running and self.race.in_time(player, max(now, self.now)):
            yield events.Withdrawn(player, None)
            return
        # Their sand has stopped, so they get back the time that was left when they called.
        left = math.ceil(glass.ends - max(call.onset, glass.began)) if glass else None
        yield events.Withdrawn(player, left)
        if not self.running:
            self.gave_up |= others - set(self.race.order)
            yield from self._count_in()
        if left:
            self._turn_glass(player, Timer(max(now, self.now), left))

    def puzzler(self, shown: Puzzler) -> Puzzler:
        """With their part in this race filled in."""
        player, order = shown.player, self.race.settled
        puzzling = self.running and player in self.puzzling
        glass = self.glasses.get(player) if puzzling else None
        begun = self.race.began > -math.inf and player in self.dealer.puzzles
        return replace(
            shown,
            place=order.index(player) + 1 if player in order else None,
            puzzling=puzzling,
            seconds=glass.seconds if glass else None,
            deadline=glass.ends if glass else None,
            puzzle=self.dealer.puzzles[player] if begun else None,
            hints=self.dealer.hints_of(player) if begun else (),
        )
