"""One go at the puzzles: the race, the gems, and any challenge, until the table moves on."""

from dataclasses import dataclass, replace

from tablevoice.games.ubongo.rules import commands, events
from tablevoice.games.ubongo.rules.gems import POINTS, ROUNDS, Gems, from_track, leaders
from tablevoice.games.ubongo.rules.puzzle_race import PuzzleRace
from tablevoice.games.ubongo.rules.ready import get_ready
from tablevoice.rules.engine.steps import Offer, Play, Wait, ask, offer
from tablevoice.rules.engine.timers import last_word

_LEAD_TOLD_AFTER = (3, 6)  # rounds; not later, so that the count at the end is still a surprise


@dataclass
class Round:
    number: int
    gems: Gems
    heat: PuzzleRace
    said: tuple[str, ...] | None = None  # the order that the gems were last given out by
    skipped: bool = False

    @property
    def _owed(self) -> str | None:
        """Who has yet to say what they drew from the real pouch."""
        return next(iter(self.heat.race.order[len(self.gems.prizes) :]), None)

    @property
    def _scored(self) -> bool:
        heat = self.heat
        return not heat.running and heat.race.sure and self.said == heat.race.order and not self._owed

    def play(self) -> Play[None]:
        """Returns when the table asks for the next round or skips this one, or the last can no longer be challenged."""
        heat, race = self.heat, self.heat.race
        yield from heat.start()
        asked = None
        while True:
            heat.take_stock(places_stand=self._scored)
            if not heat.running and race.sure and self.said != race.order:
                yield from self._award()
                asked = None
            wait = self._wait()
            if self.number == ROUNDS and race.order and self._scored:
                move = yield from last_word(*wait.offers)
            else:
                move = yield from ask(replace(wait, quiet=wait.quiet or (race.sure and wait.prompt == asked)))
            asked = wait.prompt
            if move is None or isinstance(move.command, commands.NextRound | commands.SkipRound):
                self.skipped = bool(move and isinstance(move.command, commands.SkipRound))
                if heat.running and not self.skipped:  # a second chance was waived
                    yield from self._award()
                heat.running = False
                return
            if isinstance(move.command, commands.DrewGem | commands.DrawForMe):
                yield from self._draw(move.command)
            elif heat.running or not (yield from get_ready(heat.dealer, race.runners, move)):
                yield from heat.take(move)

    def _wait(self) -> Wait:
        heat, race, dealer = self.heat, self.heat.race, self.heat.dealer
        skip = () if race.order else (offer(commands.SkipRound).unlisted(),)
        next_round = offer(commands.NextRound)
        if heat.running:
            if self.said is None or not race.sure or self._owed:
                next_round = next_round.refused(lambda _: events.StillPuzzling(heat.puzzling))
            return heat.wait(None, next_round.unlisted(), *skip)
        if self._owed and race.sure:
            prompt = events.WhichGem(self._owed, from_track(len(self.gems.prizes)))
            return replace(heat.wait(prompt, *self._gem_offers()), turn=self._owed)
        boards, moving_on = dealer.terms.boards, (next_round,) if race.sure else ()
        if not race.order:
            prompt_again = events.SayNextRound(self.number, True, boards)
            return heat.wait(prompt_again, *moving_on, *skip, dealer.terms.timer_offer())
        if self.number == ROUNDS:
            return heat.wait(events.SayNextRound(self.number, False, boards))
        offers = *moving_on, *dealer.terms.between_rounds(), *dealer.before_deal(race.runners)
        return heat.wait(events.SayNextRound(self.number + 1, False, boards, dealer.plates(race.runners)), *offers)

    def _gem_offers(self) -> tuple[Offer, ...]:
        left = [gem for gem in POINTS if gem in self.gems.pouch.contents]
        gone = offer(commands.DrewGem, gem=(gem for gem in POINTS if gem not in left))
        refusal = gone.refused(lambda drew: events.NotInPouch(drew.gem))
        return offer(commands.DrewGem, gem=left), offer(commands.DrawForMe).unlisted(), refusal

    def _draw(self, said: commands.DrewGem | commands.DrawForMe) -> Play[None]:
        yield from self.gems.add_prize(said.gem if isinstance(said, commands.DrewGem) else None)
        self.gems.place(self.heat.race.order)
        yield events.GemDrawn(self.gems.prizes[-1][-1], reported=isinstance(said, commands.DrewGem))
        yield from self._sum_up()

    def _award(self) -> Play[None]:
        order, terms = self.heat.race.order, self.heat.dealer.terms
        if self.said and self.gems.prizes:
            yield events.GemsChanged(terms.real_gems)
        self.said = order
        while self._owed and not terms.own_pouch:
            yield from self.gems.add_prize()
        self.gems.place(order)
        yield events.RoundScored(order)
        for place, (player, gems) in enumerate(zip(order, self.gems.prizes, strict=False), 1):
            yield events.GemsWon(player, place, tuple(gems), gems[0] if gems[1:] == gems[:1] else None, terms.real_gems)
        if not order:
            yield events.NobodySolved()
        yield from self._sum_up()

    def _sum_up(self) -> Play[None]:
        order, terms = self.heat.race.order, self.heat.dealer.terms
        if self._owed or not order:
            return
        if len(order) == 1 and self.gems.luck and terms.real_gems:
            yield events.AmberToPouch()
        scores = self.gems.scores(terms.company.present)
        if self.number in _LEAD_TOLD_AFTER and len(scores) > 1:
            ahead = leaders(scores)
            yield events.InTheLead(self.number, ahead, scores[ahead[0]], level=len(ahead) > 1)
