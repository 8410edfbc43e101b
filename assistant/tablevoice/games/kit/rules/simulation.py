"""Plays a game with simulated players, who answer at random and mostly shout when they should."""

import random
from collections.abc import Callable
from dataclasses import dataclass, field

from tablevoice.games.kit.rules.commands import ImFinished, ReadOut
from tablevoice.games.kit.rules.game import KitGame
from tablevoice.games.kit.rules.game_file import MOST_ROUNDS
from tablevoice.rules.engine.answers import Answered
from tablevoice.rules.engine.records import as_key
from tablevoice.rules.engine.referee import Called
from tablevoice.rules.engine.run import Run
from tablevoice.rules.engine.steps import Command, Elapsed, Event, Move, Wait, choices

_ANSWER_SECONDS = 3
_GOOD_CALL, _FALSE_CALL = 0.8, 0.02  # the chance of a call when there is a reason for one, and when there is none
_IN_TIME = 0.5


@dataclass
class Played:
    game: KitGame
    seconds: float = 0
    transcript: list[Event | Command] = field(default_factory=list)

    @property
    def ended_by_itself(self) -> bool:
        return bool(self.game.written.rounds) or self.game.memory.round < MOST_ROUNDS


def _has_reason(game: KitGame, player: str) -> bool:
    if game.tickets and (claims := game.written.uses("claim")):
        drawn = {each.say for each in game.memory.drawn}
        return not game.tickets.nearest(player, drawn, full=claims[0].claim == "full").missing
    tests_match = any(as_key(each).endswith("match") for step in game.written.steps.values() for each in step.if_)
    return game.memory.holds(("match",)) or not tests_match


def _answer(game: KitGame, wait: Wait, chance: random.Random) -> Command:
    asked = [each for each in choices(wait.offers) if not isinstance(each, Answered | ReadOut)]
    if wait.until_spoken or not asked:
        return Elapsed()
    if isinstance(asked[0], Called):
        keen = [each for each in game.company.present if _has_reason(game, each)]
        if chance.random() < (_GOOD_CALL if keen else _FALSE_CALL):
            return Called(asked[0].word, chance.choice(keen or game.company.present))
        return Elapsed() if wait.timer else asked[-1]
    return Elapsed() if isinstance(asked[0], ImFinished) and chance.random() > _IN_TIME else chance.choice(asked)


def simulate(game: KitGame, chance: random.Random, seconds_for: Callable[[Event], float]) -> Played:
    run, played = Run(lambda: game, lambda stream, index, options: chance.randrange(options)), Played(game)
    while True:
        told = [*run.events, *([] if run.result or run.wait.quiet else [run.wait.prompt])]
        played.transcript += told
        played.seconds += sum(map(seconds_for, told))
        if run.result:
            return played
        wait, first = run.wait, next(iter(run.wait.offers), None)
        gathering = (
            wait.timer and first and first.kind is Called and run.moves and isinstance(run.moves[-1].command, Called)
        )
        if isinstance(command := Elapsed() if gathering else _answer(game, wait, chance), Elapsed):
            played.seconds = max(played.seconds, wait.timer.ends if wait.timer else 0)
        else:
            played.seconds += min(_ANSWER_SECONDS, wait.timer.seconds / 2) if wait.timer else _ANSWER_SECONDS
            played.transcript.append(command)
        run.send(Move(command, played.seconds))
