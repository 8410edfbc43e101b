"""Nine rounds, the count, and the tie-break."""

from collections.abc import Callable
from dataclasses import dataclass, field

from tablevoice.games.ubongo.rules import commands, events
from tablevoice.games.ubongo.rules.dealer import DealtGame
from tablevoice.games.ubongo.rules.gems import ROUNDS, Gems
from tablevoice.games.ubongo.rules.house_rules import MOST_PLAYERS
from tablevoice.games.ubongo.rules.picture import Puzzler, UbongoPicture
from tablevoice.games.ubongo.rules.puzzle_race import PuzzleRace
from tablevoice.games.ubongo.rules.ready import until_ready
from tablevoice.games.ubongo.rules.round import Round
from tablevoice.rules.engine.company import TurnSkipped
from tablevoice.rules.engine.scores import Score, Scores, leaders
from tablevoice.rules.engine.steps import Event, Offer, Play, Result, ask, offer
from tablevoice.rules.engine.table_game import Interrupted
from tablevoice.rules.engine.timers import last_word, tell


@dataclass
class Ubongo(DealtGame):
    gems: Gems = field(init=False)
    number: int = 0
    puzzle_race: PuzzleRace | None = None
    tied: tuple[str, ...] = ()
    winner: str | None = None
    counting: bool = False

    def __post_init__(self) -> None:
        super().__post_init__()
        self.company.most = MOST_PLAYERS
        self.gems = Gems(self.setup.players, self.setup.luck)

    def _scores(self) -> dict[str, int]:
        return self.gems.scores(self.company.present)

    def _ranked(self) -> tuple[str, ...]:
        scores = self._scores()
        return tuple(sorted(scores, key=lambda player: (player != self.winner, -scores[player])))

    def standing(self) -> Event:
        return Scores(tuple(Score(player, self._scores()[player]) for player in self._ranked()))

    def questions(self) -> tuple[Offer, ...]:
        def count(asked: commands.AskGems) -> Event:
            present = self.company.present
            return self.gems.counted(asked.player or present[0]) if asked.player or not present[1:] else self.standing()

        return (
            offer(commands.AskGems, player=self.company.present).answered(count),
            offer(commands.AskRound).answered(lambda _: events.RoundIs(self.number, ROUNDS - self.number)),
            *self.dealer.questions(),
        )

    def interruptions(self) -> tuple[Offer, ...]:
        return (offer(commands.CountUp).unlisted(),) if any(self._scores().values()) and not self.counting else ()

    def welcome(self, player: str) -> Play[None]:
        """Gems are only ever won, so a newcomer begins with none."""
        if player not in self.gems.players:
            self.gems.players += (player,)
            self.house_rules.timers[player] = self.setup.seconds
        yield from () if self.counting else [events.InNextRound(player, bool(self.gems.held_by(player)))]

    def picture(self) -> UbongoPicture:
        puzzlers = (
            Puzzler(player, self.house_rules.level_of(player), tuple(self.gems.held_by(player)), points)
            for player, points in self._scores().items()
        )
        timer = self.puzzle_race.timer if self.puzzle_race else None
        return UbongoPicture(
            self.house_rules.boards,
            self.number,
            ROUNDS,
            tuple(map(self.puzzle_race.puzzler, puzzlers) if self.puzzle_race else puzzlers),
            timer.ends if timer else None,
            tie_break=bool(self.tied),
            podium=self._ranked() if self.winner else (),
        )

    def rules(self) -> Play[Result]:
        house_rules, players = self.house_rules, self.setup.players
        yield events.UbongoBegan(players, house_rules.boards, alone=len(players) == 1)
        yield from self._before(1, lambda: (*house_rules.choice_of_boards(), *house_rules.choice_of_gems()))
        self.gems.luck = house_rules.luck
        try:
            for self.number in range(1, ROUNDS + 1):
                if not (yield from self._round()) and self.number < ROUNDS:
                    yield from self._before(self.number + 1)
        except Interrupted:
            self.puzzle_race = None
            self.gems.close_round(replay=True)
        self.counting = True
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
        house_rules, first = self.house_rules, number == 1

        def prompt(players: tuple[str, ...]) -> Event:
            plates = self.dealer.plates(players, first=first)
            return events.SayNextRound(number, False, house_rules.boards, plates, page=first and house_rules.page)

        yield from until_ready(self.dealer, None, prompt, lambda: (*house_rules.between_rounds(), *also()))

    def _round(self) -> Play[bool]:
        """Played again until somebody solves it. False if it was skipped."""
        again = False
        runners: tuple[str, ...] = ()
        while True:
            yield events.RoundBegan(self.number, again, last=self.number == ROUNDS)
            # A round is played again with the same puzzles, so only by those who have one.
            dealt = tuple(each for each in runners if each in self.company.present)
            runners = yield from self._not_skipped(dealt or self.company.present)
            self.puzzle_race = puzzle_race = PuzzleRace.of(self.dealer, runners)
            if not dealt:
                yield from self.dealer.deal(runners, runners[(self.number - 1) % len(runners)])
            attempt = Round(self.number, self.gems, puzzle_race)
            yield from attempt.play()
            again = not puzzle_race.race.order and not attempt.skipped
            self.gems.place(puzzle_race.race.order)
            self.gems.close_round(replay=again)
            if attempt.skipped:
                yield events.RoundSkipped(to_pouch=self.gems.luck and self.house_rules.real_gems)
            if not again:
                return not attempt.skipped

    def _not_skipped(self, players: tuple[str, ...]) -> Play[tuple[str, ...]]:
        """A turn is a round here. If everybody would skip it, nobody does."""
        skipping, self.company.skipping = self.company.skipping, set()
        runners = tuple(each for each in players if each not in skipping) or players
        yield from (TurnSkipped(each) for each in players if each not in runners)
        return runners

    def _tie_break(self, tied: tuple[str, ...]) -> Play[str | None]:
        """None if nobody solved it."""
        self.tied, self.puzzle_race, dealer = tied, None, self.dealer
        tied = yield from until_ready(
            dealer,
            tied,
            lambda players: events.Tied(players, self.house_rules.boards, dealer.plates(players)),
            fewest=2,
        )
        if len(tied) < 2:
            return None
        self.puzzle_race = puzzle_race = PuzzleRace.of(dealer, tied)
        yield from dealer.deal(tied, tied[0])
        yield from puzzle_race.start(timed=False)
        while True:
            puzzle_race.drop_leavers(places_stand=False)
            if puzzle_race.race.order and puzzle_race.race.sure:
                # The others puzzle on while the first solution can still be challenged.
                if not (
                    move := (
                        yield from last_word(
                            *puzzle_race.wait(None if puzzle_race.running else events.NoRound()).offers
                        )
                    )
                ):
                    puzzle_race.running = False
                    return puzzle_race.race.order[0]
            elif puzzle_race.race.sure and not (puzzle_race.running and puzzle_race.race.runners[1:]):
                puzzle_race.running = False
                return None
            else:
                move = yield from ask(puzzle_race.wait(None if puzzle_race.running else events.NoRound()))
            yield from puzzle_race.take(move)
