"""The finish: who is at the center, and who called first.

Children shout before they explain, so the call and the claim are listened for under every other wait.
"""

from dataclasses import dataclass, replace

from tablevoice.rules.engine.answers import Named, Nobody
from tablevoice.rules.engine.race import Call, Race
from tablevoice.rules.engine.referee import Called, Referee, Ruling, ThatWas, WasFirst, call_in, calls, names
from tablevoice.rules.engine.steps import Elapsed, Move, Offer, Play, Wait, ask, offer
from tablevoice.rules.engine.timers import last_word
from tablevoice.rules.jumanji.words import CALL, AtCenter, Escaped, NobodyAtCenter, ShoutToWin, WhoIsAtCenter


class Won(Exception):
    """Ends the game from inside whatever turn it was."""

    def __init__(self, player: str) -> None:
        self.player = player


@dataclass
class Center:
    players: tuple[str, ...]
    active: str = ""
    just_advanced: bool = False  # a card has moved pawns, so "I" could be anyone

    def ask(self, wait: Wait) -> Play[Move]:
        """Waits as asked, unless somebody finishes."""
        wait = wait.also(calls(CALL, self.players).unlisted(), self._claims())
        shouts: list[Call] = []
        asked = wait
        while True:
            move = yield from ask(asked)
            questioning = asked.prompt != wait.prompt
            match move.command:
                case Called():
                    shouts.append(call_in(move))
                    asked = replace(self._who(wait, called=True), quiet=questioning)
                case AtCenter(None) if self.just_advanced:
                    asked = self._who(wait, called=bool(shouts))
                case AtCenter(player, second):
                    yield from self._finish((player or self.active, *filter(None, [second])), shouts)
                case Named() as named if questioning:
                    yield from self._finish(named.players, shouts)
                case Nobody() if questioning:
                    yield NobodyAtCenter()
                    asked, shouts = wait, []
                case Elapsed():
                    return move
                case _:
                    self.just_advanced = False
                    return move

    def _claims(self) -> Offer:
        return offer(AtCenter, player=self.players, second=self.players).unlisted()

    def _who(self, wait: Wait, *, called: bool) -> Wait:
        # The count-in holds for the answer; a running timer does not.
        question = wait.under(WhoIsAtCenter(called), names(self.players), offer(Nobody))
        return replace(question, until_spoken=False)

    def _finish(self, arrived: tuple[str, ...], shouts: list[Call]) -> Play[None]:
        winner: str | Move | None = None
        while not isinstance(winner, str):
            if winner and isinstance(claim := winner.command, AtCenter):
                arrived += tuple(filter(None, (claim.player, claim.second)))
            arrived = tuple(dict.fromkeys(arrived))
            race = Race(arrived)
            for shout in shouts:
                if len(arrived) == 1:
                    race.enter(replace(shout, player=arrived[0], evidence="alone"))
                elif shout.player in (*arrived, None):
                    race.enter(shout)
            if race.calls:
                yield Ruling(tuple(race.calls), race.sure)
            offers = calls(CALL, self.players).unlisted(), self._claims()
            winner = yield from Referee(CALL, race).find_winner(Wait(ShoutToWin(arrived, len(arrived) > 1), offers))
            shouts = race.calls
        yield Escaped(winner)
        corrections = (offer(kind, player=self.players).unlisted() for kind in (ThatWas, WasFirst))
        if (move := (yield from last_word(*corrections))) and isinstance(move.command, ThatWas | WasFirst):
            winner = move.command.player
            yield Escaped(winner)
        raise Won(winner)
