"""Steps a game from one wait to the next, and takes moves back by playing it again without them."""

from collections import Counter
from collections.abc import Callable, Sequence

from tablevoice.rules.engine.steps import Chance, Command, Elapsed, Event, Game, Move, Result, Wait

# The stream, how many draws it has made before, and the number of options. The same three give the same draw.
Draw = Callable[[str, int, int], int]


class Run:
    watch: Callable[[Event], None] | None = None  # called as each event happens, but not in a replay

    def __init__(self, new_game: Callable[[], Game], draw: Draw, moves: Sequence[Move] = ()) -> None:
        self.new_game = new_game
        self._draw = draw
        self.rewind(moves)

    def recast(self, new_game: Callable[[], Game], moves: Sequence[Move]) -> bool:
        """Becomes another game, but only if these moves lead it through the same questions."""
        trial = Run(new_game, self._draw)
        for move in moves:
            if not trial.admits(move.command):
                return False
            trial.send(move)
        if [type(each.prompt) for each in trial.waits] != [type(each.prompt) for each in self.waits]:
            return False
        vars(self).update(vars(trial))
        return True

    def rewind(self, moves: Sequence[Move]) -> None:
        self.game = self.new_game()
        self.moves: list[Move] = []
        self.waits: list[Wait] = []  # the wait that each move answered, then the present one
        self.result: Result | None = None
        self._steps = self.game.play()
        self._drawn: Counter[str] = Counter()
        self.events = self._advance(None)
        for move in moves:
            self.send(move, watched=False)

    @property
    def wait(self) -> Wait:
        return self.waits[-1]

    def admits(self, command: Command) -> bool:
        if self.result:
            return False
        if isinstance(command, Elapsed):
            return bool(self.wait.timer or self.wait.until_spoken)
        offer = self.wait.offer_for(command)
        return bool(offer and not offer.reply) or type(command) in self.wait.accepts

    def send(self, move: Move, *, watched: bool = True) -> list[Event]:
        assert self.admits(move.command)
        self.moves.append(move)
        self.events = self._advance(move, self.watch if watched else None)
        return self.events

    def last_player_move(self) -> int | None:
        played = range(len(self.moves) - 1, -1, -1)
        return next((index for index in played if not self.moves[index].command.automatic), None)

    def _advance(self, answer: Move | int | None, watch: Callable[[Event], None] | None = None) -> list[Event]:
        events: list[Event] = []
        while True:
            try:
                step = self._steps.send(answer)
            except StopIteration as finished:
                self.result = finished.value
                return events
            match step:
                case Wait():
                    self.waits.append(step)
                    return events
                case Chance(stream, options):
                    answer = self._draw(stream, self._drawn[stream], options)
                    self._drawn[stream] += 1
                case Event():
                    answer = None
                    events.append(step)
                    if watch:
                        watch(step)
