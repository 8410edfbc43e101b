"""Children who play any episode, by what it offers."""

from tablevoice.rules.engine.answers import Answered
from tablevoice.rules.engine.steps import Elapsed, Move, choices

SIX = "Maya,Leo,Sam,Nina,Omar,Ruth"


def told(table):
    return " ".join(text for _, text in table.spoken)


def next_command(wait, chance):
    options = [] if wait.until_spoken else list(choices(wait.offers))
    return chance.choice(options) if options else Elapsed()


def play_on(history, chance, moves=5000):
    events = []
    for _ in range(moves):
        if history.run.result:
            break
        command = next_command(history.run.wait, chance)
        events += history.play(Move(Answered("a red kite") if command == Answered() else command, 0))
    return events
