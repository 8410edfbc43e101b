"""Plays a copy of the game a little way ahead, to find what may have to be said next."""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice

from tablevoice.rules.engine.answers import Answered
from tablevoice.rules.engine.run import Run
from tablevoice.rules.engine.steps import Command, Elapsed, Event, Move, Wait, choices

_MOST_ANSWERS = 6  # that are tried for one question
_SURE_WAITS, _GUESSED_WAITS = 12, 4  # how far it looks along what must come, and along each answer


def _answers(wait: Wait) -> list[Command]:
    likely = (*wait.likely, *choices(wait.offers))
    return [Answered("...", sure=False) if each == Answered() else each for each in islice(likely, _MOST_ANSWERS)]


def _send(run: Run, command: Command) -> Iterator[Event]:
    yield from run.send(Move(command, run.moves[-1].at if run.moves else 0))
    yield from () if run.result else [run.wait.prompt]


def _onward(run: Run, waits: int) -> Iterator[Event]:
    """As far as a question whose answer matters. After any other, the story goes on in the same way."""
    for _ in range(waits):
        answers = [Elapsed()] if run.result or run.wait.until_spoken else _answers(run.wait) or [Elapsed()]
        if len(answers) > 1 or not run.admits(answers[0]):
            return
        yield from _send(run, answers[0])


def events_ahead(replay: Callable[[Sequence[Move]], Run], moves: Sequence[Move]) -> Iterator[Event]:
    """Lazily, and the surest first. `replay` must make a run that shares nothing with the real one."""
    run = replay(moves)
    yield from _onward(run, _SURE_WAITS)
    answers = [] if run.result or run.wait.until_spoken else filter(run.admits, _answers(run.wait))
    forks = [(replay(run.moves), each) for each in answers]
    for fork, answer in forks:
        yield from _send(fork, answer)
    for _ in range(_GUESSED_WAITS):
        for fork, _ in forks:
            yield from _onward(fork, 1)
