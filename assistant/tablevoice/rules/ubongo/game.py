"""Nine rounds, the scores, and the tie-break."""

from dataclasses import dataclass, field

from pydantic import Field

from tablevoice.rules.engine.chance import throw_die
from tablevoice.rules.engine.company import Company
from tablevoice.rules.engine.race import Race
from tablevoice.rules.engine.records import Name, Setup
from tablevoice.rules.engine.referee import Referee, calls, false_starts
from tablevoice.rules.engine.steps import Event, Play, Result, Wait, ask, offer
from tablevoice.rules.engine.table_game import TableGame
from tablevoice.rules.engine.timers import count_in, last_word
from tablevoice.rules.engine.turns import whose_turn
from tablevoice.rules.ubongo import words
from tablevoice.rules.ubongo.gems import ROUNDS, Gems
from tablevoice.rules.ubongo.round import Round

_DIE_FACES = 6


class UbongoSetup(Setup):
    players: tuple[Name, ...] = Field(min_length=1, max_length=4)
    seconds: float = Field(default=60, ge=0)  # 0 for no timer
    luck: bool = True


@dataclass
class Ubongo(TableGame):
    setup: UbongoSetup
    gems: Gems = field(init=False)

    def __post_init__(self) -> None:
        self.company = Company.of(self.setup)
        self.gems = Gems(self.setup.players, self.setup.luck)

    def standing(self, *, final: bool = False) -> Event:
        ranked = sorted(self.gems.scores().items(), key=lambda score: -score[1])
        return words.Scores(tuple(words.Score(*score) for score in ranked), final)

    def rules(self) -> Play[Result]:
        yield words.UbongoBegan(self.setup.players)
        yield from self._until_next_round(words.SayNextRound(1, again=False))
        for number in range(1, ROUNDS + 1):
            if not (yield from self._round(number)) and number < ROUNDS:
                yield from self._until_next_round(words.SayNextRound(number + 1, again=False))
        yield self.standing(final=True)
        scores = self.gems.scores()
        leaders = tuple(player for player, points in scores.items() if points == max(scores.values()))
        winner = leaders[0] if len(leaders) == 1 else (yield from self._tie_break(leaders))
        yield words.UbongoWon(winner)
        yield from last_word()
        return words.UbongoResult(winner, scores)

    def _until_next_round(self, prompt: Event) -> Play[None]:
        too_early = calls(words.CALL, self.setup.players).refused(lambda _: words.NoRound())
        yield from ask(Wait(prompt, (offer(words.NextRound), too_early)))

    def _choose_pieces(self, roller: str) -> Play[None]:
        if self.setup.dice == "table":
            yield words.RollForPieces(roller)
        else:
            yield words.PiecesChosen((yield from throw_die(_DIE_FACES, roller)))

    def _round(self, number: int) -> Play[bool]:
        """Played again until somebody solves it. False if it was skipped."""
        players, again = self.setup.players, False
        while True:
            yield words.RoundBegan(number, again, last=number == ROUNDS)
            if not again:
                yield from self._choose_pieces(whose_turn(players, number - 1))
            attempt = Round(number, self.setup.seconds, self.gems, Referee(words.CALL, Race(players)))
            yield from attempt.play()
            again = not self.gems.placed and not attempt.skipped
            self.gems.close_round(replay=again)
            if attempt.skipped:
                yield words.RoundSkipped(self.setup.luck)
            if not again:
                return not attempt.skipped

    def _tie_break(self, leaders: tuple[str, ...]) -> Play[str]:
        yield from self._until_next_round(words.Tied(leaders))
        yield from self._choose_pieces(leaders[0])
        yield from count_in([false_starts(words.CALL, self.setup.players)])
        wait = Wait(words.Puzzling(leaders), (calls(words.CALL, self.setup.players).unlisted(),), quiet=True)
        winner = yield from Referee(words.CALL, Race(leaders)).find_winner(wait)
        assert isinstance(winner, str)
        return winner
