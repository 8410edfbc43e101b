"""Simulated players, who play the real rules on the virtual board with virtual dice."""

from collections.abc import Callable
from dataclasses import dataclass

from tablevoice.games.jumanji.rules import commands, events
from tablevoice.games.jumanji.rules.game import Jumanji, JumanjiSetup
from tablevoice.games.jumanji.rules.rescue import HAND_SECONDS, RollRescue, TryRescue
from tablevoice.rules.engine.chance import RollForMe
from tablevoice.rules.engine.referee import Called
from tablevoice.rules.engine.run import Draw, Run
from tablevoice.rules.engine.steps import Command, Elapsed, Event, Move, Play, Result, Wait

MOST_TURNS = 500  # on a family's own board, a game might never end
_ANSWER_SECONDS = 2.0  # from the end of a prompt to the end of its answer; a guess


@dataclass(frozen=True)
class Outcome:
    finished: bool
    winner: str | None
    turns: int
    grid: int
    seconds: float


class _WithoutQuestions(Jumanji):
    """Nobody asks a question or leaves, and not listening for that halves the time."""

    def play(self) -> Play[Result]:
        return self.rules()

    def _ask(self, wait: Wait) -> Play[Move]:
        return self.board.ask(wait)


def play_alone(setup: JumanjiSetup, draw: Draw, speaking: Callable[[Event], float]) -> Outcome:
    """`speaking` is how long the narrator takes over an event."""
    game = _WithoutQuestions(setup)
    run, now, turns = Run(lambda: game, draw), 0.0, 0
    while not run.result and turns < MOST_TURNS:
        wait = run.wait
        turns += isinstance(wait.prompt, events.TurnToRoll | events.RollPastRhino)
        command = _command(game, wait, draw)
        if wait.timer:
            # The first roll lands half way through the first second, so each second of sand is one roll.
            now += HAND_SECONDS / 2 if now == wait.timer.began else HAND_SECONDS
            if now >= wait.timer.ends or not isinstance(command, RollRescue):
                command, now = Elapsed(), wait.timer.ends
        else:
            now += sum(map(speaking, [*run.events, *([] if wait.quiet else [wait.prompt])]))
            now += 0 if wait.until_spoken else _ANSWER_SECONDS
        run.send(Move(command, now))
    return Outcome(bool(run.result), run.result.winner if run.result else None, turns, len(game.dangers.grid), now)


def _command(game: Jumanji, wait: Wait, draw: Draw) -> Command:
    """They block whichever rival is nearest the center, and each is as quick to call as the next."""
    match wait.prompt:
        case events.WhomToBlock(players=rivals):
            return commands.Block(min(rivals, key=lambda each: game.board.to_go(each) or 0))
        case events.ShoutToWin(arrived):
            return Called(commands.CALL, arrived[draw("caller", 0, len(arrived))])
        case events.TurnToRoll() | events.RollPastRhino() | events.RollFiveOrEight():
            return RollForMe()
    return next(filter(wait.offer_for, (RollRescue(), TryRescue())), Elapsed())
