"""Nine rounds, the count, and the tie-break."""

from collections.abc import Callable
from dataclasses import dataclass, field

from tablevoice.games.ubongo.rules import commands, events
from tablevoice.games.ubongo.rules.dealer import Dealer
from tablevoice.games.ubongo.rules.gems import ROUNDS, Gems, leaders
from tablevoice.games.ubongo.rules.house_rules import HouseRules, UbongoSetup
from tablevoice.games.ubongo.rules.picture import Puzzler, UbongoPicture
from tablevoice.games.ubongo.rules.puzzle_race import PuzzleRace
from tablevoice.games.ubongo.rules.ready import until_ready
from tablevoice.games.ubongo.rules.round import Round
from tablevoice.rules.engine.company import Company
from tablevoice.rules.engine.steps import Event, Offer, Play, Result, ask, offer
from tablevoice.rules.engine.table_game import TableGame
from tablevoice.rules.engine.timers import last_word, tell
from tablevoice.rules.engine.turns import whose_turn


@dataclass
class Ubongo(TableGame):
    setup: UbongoSetup
    terms: HouseRules = field(init=False)
    dealer: Dealer = field(init=False)
    gems: Gems = field(init=False)
    number: int = 0
    heat: PuzzleRace | None = None
    tied: tuple[str, ...] = ()
    winner: str | None = None

    def __post_init__(self) -> None:
        self.company = Company.of(self.setup)
        self.terms = HouseRules.of(self.setup, self.company)
        self.dealer = Dealer(self.terms, self.setup.board_set)
        self.gems = Gems(self.setup.players, self.setup.luck)

    def _scores(self) -> dict[str, int]:
        return self.gems.scores(self.company.present)

    def _ranked(self) -> tuple[str, ...]:
        scores = self._scores()
        return tuple(sorted(scores, key=lambda player: (player != self.winner, -scores[player])))

    def standing(self) -> Event:
        return events.Scores(tuple(events.Score(player, self._scores()[player]) for player in self._ranked()))

    def questions(self) -> tuple[Offer, ...]:
        def count(asked: commands.AskGems) -> Event:
            present = self.company.present
            return self.gems.counted(asked.player or present[0]) if asked.player or not present[1:] else self.standing()

        return offer(commands.AskGems, player=self.company.present).answered(count), *self.dealer.questions()

    def picture(self) -> UbongoPicture:
        puzzlers = (
            Puzzler(player, self.terms.level_of(player), tuple(self.gems.held_by(player)), points)
            for player, points in self._scores().items()
        )
        timer = self.heat.timer if self.heat else None
        return UbongoPicture(
            self.terms.boards,
            self.number,
            ROUNDS,
            tuple(map(self.heat.puzzler, puzzlers) if self.heat else puzzlers),
            timer.ends if timer else None,
            tie_break=bool(self.tied),
            podium=self._ranked() if self.winner else (),
        )

    def rules(self) -> Play[Result]:
        terms, players = self.terms, self.setup.players
        yield events.UbongoBegan(players, terms.boards, alone=len(players) == 1)
        yield from self._before(1, lambda: (*terms.choice_of_boards(), *terms.choice_of_gems()))
        self.gems.luck = terms.luck
        for self.number in range(1, ROUNDS + 1):
            if not (yield from self._round()) and self.number < ROUNDS:
                yield from self._before(self.number + 1)
        yield events.CountingGems()
        for player in reversed(self._ranked()):
            yield from tell(self.gems.counted(player))
        while not self.winner:
            ahead = leaders(self._scores())
            self.winner = ahead[0] if len(ahead) == 1 else (yield from self._tie_break(ahead))
        scores = self._scores()
        yield events.UbongoWon(self.winner, alone=len(players) == 1)
        yield from last_word()
        return events.UbongoResult(self.winner, scores)

    def _before(self, number: int, also: Callable[[], tuple[Offer, ...]] = tuple) -> Play[None]:
        terms, first = self.terms, number == 1

        def prompt(players: tuple[str, ...]) -> Event:
            plates = self.dealer.plates(players, first=first)
            return events.SayNextRound(number, False, terms.boards, plates, page=first and terms.page)

        yield from until_ready(self.dealer, self.setup.players, prompt, lambda: (*terms.between_rounds(), *also()))

    def _round(self) -> Play[bool]:
        """Played again until somebody solves it. False if it was skipped."""
        again = False
        while True:
            yield events.RoundBegan(self.number, again, last=self.number == ROUNDS)
            self.heat = heat = PuzzleRace.of(self.dealer, self.company.present)
            if not again:
                yield from self.dealer.deal(heat.race.runners, whose_turn(heat.race.runners, self.number - 1))
            attempt = Round(self.number, self.gems, heat)
            yield from attempt.play()
            again = not heat.race.order and not attempt.skipped
            self.gems.place(heat.race.order)
            self.gems.close_round(replay=again)
            if attempt.skipped:
                yield events.RoundSkipped(to_pouch=self.gems.luck and self.terms.real_gems)
            if not again:
                return not attempt.skipped

    def _tie_break(self, tied: tuple[str, ...]) -> Play[str | None]:
        """None if nobody solved it."""
        self.tied, self.heat, dealer = tied, None, self.dealer
        tied = yield from until_ready(
            dealer, tied, lambda players: events.Tied(players, self.terms.boards, dealer.plates(players)), fewest=2
        )
        if len(tied) < 2:
            return None
        self.heat = heat = PuzzleRace.of(dealer, tied)
        yield from dealer.deal(tied, tied[0])
        yield from heat.start(timed=False)
        while True:
            heat.take_stock(places_stand=False)
            if heat.race.order and heat.race.sure:
                # The others puzzle on while the first solution can still be challenged.
                if not (move := (yield from last_word(*heat.wait(None if heat.running else events.NoRound()).offers))):
                    heat.running = False
                    return heat.race.order[0]
            elif heat.race.sure and not (heat.running and heat.race.runners[1:]):
                heat.running = False
                return None
            else:
                move = yield from ask(heat.wait(None if heat.running else events.NoRound()))
            yield from heat.take(move)
