"""One go at the puzzles: the race, the gems, and any challenge, until the table moves on."""

from dataclasses import dataclass, replace

from tablevoice.games.ubongo.rules import commands, events
from tablevoice.games.ubongo.rules.gems import POINTS, ROUNDS, Gems, from_track
from tablevoice.games.ubongo.rules.puzzle_race import PuzzleRace
from tablevoice.games.ubongo.rules.ready import get_ready
from tablevoice.rules.engine.scores import leaders
from tablevoice.rules.engine.steps import Offer, Play, Wait, ask, offer
from tablevoice.rules.engine.timers import last_word

_LEAD_TOLD_AFTER = (3, 6)  # rounds; not later, so that the count at the end is still a surprise


@dataclass
class Round:
    number: int
    gems: Gems
    puzzle_race: PuzzleRace
    said: tuple[str, ...] | None = None  # the order that the gems were last given out by
    skipped: bool = False

    @property
    def _owed(self) -> str | None:
        """Who has yet to say what they drew from the real pouch."""
        return next(iter(self.puzzle_race.race.order[len(self.gems.prizes) :]), None)

    @property
    def _scored(self) -> bool:
        puzzle_race = self.puzzle_race
        return (
            not puzzle_race.running and puzzle_race.race.sure and self.said == puzzle_race.race.order and not self._owed
        )

    def play(self) -> Play[None]:
        """Returns when the table asks for the next round or skips this one, or the last can no longer be challenged."""
        puzzle_race, race, dealer = self.puzzle_race, self.puzzle_race.race, self.puzzle_race.dealer
        yield from puzzle_race.start()
        asked = None
        while True:
            puzzle_race.drop_leavers(places_stand=self._scored)
            if not puzzle_race.running and race.sure and self.said != race.order:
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
                if puzzle_race.running and not self.skipped:  # a second chance was waived
                    yield from self._award()
                puzzle_race.running = False
                return
            if isinstance(move.command, commands.DrewGem | commands.DrawForMe):
                yield from self._draw(move.command)
            elif puzzle_race.running or not (yield from get_ready(dealer, dealer.house_rules.company.present, move)):
                yield from puzzle_race.take(move)

    def _wait(self) -> Wait:
        puzzle_race, race, dealer = self.puzzle_race, self.puzzle_race.race, self.puzzle_race.dealer
        skip = () if race.order else (offer(commands.SkipRound).unlisted(),)
        next_round = offer(commands.NextRound)
        if puzzle_race.running:
            if self.said is None or not race.sure or self._owed:
                next_round = next_round.refused(lambda _: events.StillPuzzling(puzzle_race.puzzling))
            return puzzle_race.wait(None, next_round.unlisted(), *skip)
        if self._owed and race.sure:
            prompt = events.WhichGem(self._owed, from_track(len(self.gems.prizes)))
            return replace(puzzle_race.wait(prompt, *self._gem_offers()), turn=self._owed, skippable=False)
        boards, moving_on = dealer.house_rules.boards, (next_round,) if race.sure else ()
        present = dealer.house_rules.company.present
        if not race.order:
            prompt_again = events.SayNextRound(self.number, True, boards)
            return puzzle_race.wait(prompt_again, *moving_on, *skip, dealer.house_rules.timer_offer())
        if self.number == ROUNDS:
            return puzzle_race.wait(events.SayNextRound(self.number, False, boards))
        offers = *moving_on, *dealer.house_rules.between_rounds(), *dealer.before_deal(present)
        return puzzle_race.wait(events.SayNextRound(self.number + 1, False, boards, dealer.plates(present)), *offers)

    def _gem_offers(self) -> tuple[Offer, ...]:
        left = [gem for gem in POINTS if gem in self.gems.pouch.contents]
        gone = offer(commands.DrewGem, gem=(gem for gem in POINTS if gem not in left))
        refusal = gone.refused(lambda drew: events.NotInPouch(drew.gem))
        return offer(commands.DrewGem, gem=left), offer(commands.DrawForMe).unlisted(), refusal

    def _draw(self, said: commands.DrewGem | commands.DrawForMe) -> Play[None]:
        yield from self.gems.add_prize(said.gem if isinstance(said, commands.DrewGem) else None)
        self.gems.place(self.puzzle_race.race.order)
        yield events.GemDrawn(self.gems.prizes[-1][-1], reported=isinstance(said, commands.DrewGem))
        yield from self._sum_up()

    def _award(self) -> Play[None]:
        order, house_rules = self.puzzle_race.race.order, self.puzzle_race.dealer.house_rules
        if self.said and self.gems.prizes:
            yield events.GemsChanged(house_rules.real_gems)
        self.said = order
        while self._owed and not house_rules.own_pouch:
            yield from self.gems.add_prize()
        self.gems.place(order)
        yield events.RoundScored(order)
        for place, (player, gems) in enumerate(zip(order, self.gems.prizes, strict=False), 1):
            yield events.GemsWon(
                player, place, tuple(gems), gems[0] if gems[1:] == gems[:1] else None, house_rules.real_gems
            )
        if not order:
            yield events.NobodySolved()
        yield from self._sum_up()

    def _sum_up(self) -> Play[None]:
        order, house_rules = self.puzzle_race.race.order, self.puzzle_race.dealer.house_rules
        if self._owed or not order:
            return
        if len(order) == 1 and self.gems.luck and house_rules.real_gems:
            yield events.AmberToPouch()
        scores = self.gems.scores(house_rules.company.present)
        if self.number in _LEAD_TOLD_AFTER and len(scores) > 1:
            ahead = leaders(scores)
            yield events.InTheLead(self.number, ahead, scores[ahead[0]], level=len(ahead) > 1)
