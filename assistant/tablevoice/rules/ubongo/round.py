"""One go at the puzzles: the race, the gems, and any challenge, until the table moves on."""

import math
from dataclasses import dataclass, field, replace

from tablevoice.rules.engine.answers import Named
from tablevoice.rules.engine.referee import Called, FalseStart, Referee, calls, false_starts
from tablevoice.rules.engine.steps import Elapsed, Move, Offer, Play, Timer, Wait, ask, offer
from tablevoice.rules.engine.timers import count_in, last_word
from tablevoice.rules.ubongo import words
from tablevoice.rules.ubongo.gems import ROUNDS, Gems

_JUST_MISSED_SECONDS = 5  # a call this soon after the end was meant for the round


@dataclass
class Round:
    number: int
    seconds: float | None
    gems: Gems
    referee: Referee
    gave_up: set[str] = field(default_factory=set)
    skipped: bool = False
    timer: Timer | None = None
    began: float = 0
    running: bool = False

    @property
    def players(self) -> tuple[str, ...]:
        return self.gems.players

    @property
    def puzzling(self) -> tuple[str, ...]:
        done = self.gave_up | set(self.referee.race.order)
        return tuple(player for player in self.players if player not in done)

    def play(self) -> Play[None]:
        """Returns when the table asks for the next round or skips this one, or the last can no longer be challenged."""
        yield from self._start(self.seconds)
        said: tuple[str, ...] | None = None
        asked = None
        while True:
            race = self.referee.race
            self.running = self.running and bool(self.puzzling)
            if not self.running and race.sure and said != race.order:
                yield from self._award(changed=bool(said))
                said, asked = race.order, None
            wait = self.referee.watching(self._racing(said) if self.running else self._between())
            if self.number == ROUNDS and race.order and race.sure and not self.running:
                move = yield from last_word(*(each for each in wait.offers if each.kind is not words.NextRound))
            else:
                move = yield from ask(replace(wait, quiet=wait.quiet or (race.sure and wait.prompt == asked)))
            asked = wait.prompt
            if move is None or isinstance(move.command, words.NextRound | words.SkipRound):
                self.skipped = bool(move and isinstance(move.command, words.SkipRound))
                if self.running:  # a second chance was waived
                    yield from self._award(changed=bool(said))
                return
            yield from self._take(move)

    def _start(self, seconds: float | None) -> Play[None]:
        go = yield from count_in([false_starts(words.CALL, self.players)])
        self.began, self.running = go, True
        self.timer = Timer(go, seconds) if seconds else None

    def _challenges(self) -> list[Offer]:
        order = self.referee.race.order
        silent = [player for player in self.players if player not in order]
        return [
            offer(words.Wrong, player=order).unlisted(),
            offer(words.Wrong, player=silent).refused(lambda wrong: words.HasNotCalled(wrong.player)),
            *([] if order else [offer(words.SkipRound).unlisted()]),
        ]

    def _racing(self, said: tuple[str, ...] | None) -> Wait:
        call, next_round = calls(words.CALL, self.players), offer(words.NextRound).unlisted()
        if said is None or not self.referee.race.sure:
            next_round = next_round.refused(lambda _: words.StillPuzzling(self.puzzling))
        offers = call, offer(words.GiveUp, player=self.puzzling).unlisted(), next_round, *self._challenges()
        return Wait(words.Puzzling(self.puzzling), offers, timer=self.timer, quiet=True, following=(call,))

    def _between(self) -> Wait:
        race = self.referee.race
        again = not race.order
        # Calls are still taken: one that began in time counts, however late it is recognised.
        offers = calls(words.CALL, self.players).unlisted(), *self._challenges()
        moving_on = (offer(words.NextRound),) if race.sure else ()
        return Wait(words.SayNextRound(self.number + (not again), again), (*moving_on, *offers))

    def _take(self, move: Move) -> Play[None]:
        race = self.referee.race
        match move.command:
            case Elapsed():
                self.running = False
            case Called() if move.at < self.began:
                yield FalseStart()
            case Called(player=player) if not self._in_time(move.at):
                if self.puzzling and player not in race.order:
                    yield (words.TooLate() if move.at < self._ended() + _JUST_MISSED_SECONDS else words.NoRound())
            case words.GiveUp(player):
                yield from self._give_up(player)
            case words.Wrong(player):
                yield from self._withdraw(player)
            case _:
                yield from self.referee.rule(move)

    def _ended(self) -> float:
        return self.timer.ends if self.timer else math.inf

    def _in_time(self, onset: float) -> bool:
        return bool(self.puzzling) and onset < self._ended()

    def _give_up(self, player: str | None) -> Play[None]:
        if player is None and len(self.puzzling) > 1:
            wait = self._racing(None).under(words.WhoGivesUp(self.puzzling), offer(Named, player=self.puzzling))
            move = yield from ask(
                replace(wait, offers=tuple(each for each in wait.offers if each.kind is not words.SkipRound))
            )
            if not isinstance(move.command, Named):
                yield from self._take(move)
                return
            player = move.command.player
        player = player or self.puzzling[0]
        self.gave_up.add(player)
        yield words.GaveUp(player)

    def _withdraw(self, player: str) -> Play[None]:
        race = self.referee.race
        call = race.call_of(player)
        assert call
        self.referee.withdraw(player)
        if self.running:
            yield words.Withdrawn(player, None)
            return
        # The sandglass has stopped, so the player gets back the time that was left when they called.
        left = math.ceil(self.timer.ends - call.onset) if self.timer else None
        self.gave_up |= set(self.puzzling) - {player}
        yield words.Withdrawn(player, left)
        yield from self._start(left)

    def _award(self, *, changed: bool) -> Play[None]:
        order = self.referee.race.order
        yield from self.gems.award(order)
        if changed:
            yield words.GemsChanged()
        yield words.RoundScored(order)
        for place, player in enumerate(order):
            gems = tuple(self.gems.prizes[place])
            yield words.GemsWon(player, place + 1, gems, pair=gems[0] if gems[1:] == gems[:1] else None)
        if not order:
            yield words.NobodySolved()
        elif len(order) == 1 and self.gems.luck:
            yield words.AmberToPouch()
