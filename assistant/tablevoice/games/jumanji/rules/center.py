"""The finish: who is at the center, and who called first."""

from dataclasses import dataclass, replace

from tablevoice.games.jumanji.rules.commands import CALL, AtCenter
from tablevoice.games.jumanji.rules.events import Escaped, NobodyAtCenter, RaceToCall, ShoutToWin, WhoIsAtCenter
from tablevoice.rules.engine.answers import Named, Nobody
from tablevoice.rules.engine.company import Company
from tablevoice.rules.engine.race import Call, Race
from tablevoice.rules.engine.referee import (
    Called,
    Referee,
    Ruling,
    ThatWas,
    WasFirst,
    call_in,
    calls,
    false_starts,
    names,
)
from tablevoice.rules.engine.steps import Elapsed, Move, Offer, Play, Wait, ask, offer
from tablevoice.rules.engine.timers import count_in, last_word


class Won(Exception):
    """Ends the game from inside whatever turn it was."""

    def __init__(self, player: str) -> None:
        self.player = player


def finish_on_virtual_board(arrived: tuple[str, ...], players: tuple[str, ...]) -> Play[None]:
    """Nobody knows who has arrived until the narrator says so, and the first named must not have a head start."""
    race = Race(arrived)
    if several := len(arrived) > 1:
        yield RaceToCall(arrived)
        race.began = yield from count_in([false_starts(CALL, arrived)])
    wait = replace(_shout_to_win(arrived, calls(CALL, players).unlisted()), quiet=several)
    winner = yield from Referee(CALL, race).find_winner(wait)
    assert isinstance(winner, str)
    yield from _crown(winner, arrived)


def _shout_to_win(arrived: tuple[str, ...], *offers: Offer) -> Wait:
    several = len(arrived) > 1
    return Wait(ShoutToWin(arrived, several), offers, turn=None if several else arrived[0], skippable=False)


def _crown(winner: str, others: tuple[str, ...]) -> Play[None]:
    yield Escaped(winner)
    corrections = (offer(kind, player=others).unlisted() for kind in (ThatWas, WasFirst))
    if (move := (yield from last_word(*corrections))) and isinstance(move.command, ThatWas | WasFirst):
        winner = move.command.player
        yield Escaped(winner)
    raise Won(winner)


@dataclass
class Center:
    """The center of the family's own board.

    Children shout before they explain, so the call and the claim are listened for under every other wait.
    """

    company: Company
    just_advanced: bool = False  # a card has moved pawns, so "I" could be anyone

    def ask(self, wait: Wait, active: str) -> Play[Move]:
        """Waits as asked, unless somebody finishes."""
        wait = wait.also(*self._finishes())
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
                    yield from self._finish((player or active, *filter(None, [second])), shouts)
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

    def _finishes(self) -> tuple[Offer, Offer]:
        players = self.company.present
        return calls(CALL, players).unlisted(), offer(AtCenter, player=players, second=players).unlisted()

    def _who(self, wait: Wait, *, called: bool) -> Wait:
        # The count-in holds for the answer; a running timer does not.
        question = wait.under(WhoIsAtCenter(called), names(self.company.present), offer(Nobody))
        return replace(question, until_spoken=False)

    def _finish(self, arrived: tuple[str, ...], shouts: list[Call]) -> Play[None]:
        """Returns only if those who were named have left the game."""
        winner: str | Move | None = None
        while not isinstance(winner, str):
            if winner and isinstance(claim := winner.command, AtCenter):
                arrived += tuple(filter(None, (claim.player, claim.second)))
            arrived = tuple(each for each in dict.fromkeys(arrived) if each in self.company.present)
            if not arrived:
                return
            race = Race(arrived)
            for shout in shouts:
                if len(arrived) == 1:
                    race.enter(replace(shout, player=arrived[0], evidence="alone"))
                elif shout.player in (*arrived, None):
                    race.enter(shout)
            if race.calls:
                yield Ruling(tuple(race.calls), race.sure)
            winner = yield from Referee(CALL, race).find_winner(_shout_to_win(arrived, *self._finishes()))
            shouts = race.calls
        yield from _crown(winner, self.company.present)
