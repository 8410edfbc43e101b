"""Asks who is at the table, for a game or for the tools."""

from dataclasses import dataclass, field

from tablevoice.app.errands.common import ErrandDone
from tablevoice.app.errands.player_names import NameDialogue
from tablevoice.app.lobby import commands, events
from tablevoice.rules.engine.answers import agrees
from tablevoice.rules.engine.interlude import Interlude
from tablevoice.rules.engine.steps import Event, Play, Result, Wait, answer_to, offer

_ANY_TABLE = range(2, 9)  # for the tools
_HIGHEST_MISCOUNT = 12


def who_plays(
    game: str | None, seats: range, usual: tuple[str, ...], naming: NameDialogue, players: list[str]
) -> Play[None]:
    """Fills `players` a name at a time, so that the page can show each as it comes."""
    if len(usual) in seats and (yield from agrees(events.SamePlayers(usual, len(usual)))):
        players[:] = usual
        return
    players.clear()
    count = yield from _how_many(game, seats)
    for seat in range(1, count + 1):
        name = yield from naming.ask(events.WhatName(seat, count), players)
        assert name
        players.append(name)


def _how_many(game: str | None, seats: range) -> Play[int]:
    wrong = offer(commands.PlayerCount, number=(each for each in range(1, _HIGHEST_MISCOUNT + 1) if each not in seats))
    offers = (
        offer(commands.PlayerCount, number=seats),
        wrong.refused(lambda _: events.WrongCount(game, seats[0], seats[-1])),
    )
    return (yield from answer_to(Wait(events.HowManyPlayers(), offers), commands.PlayerCount)).number


@dataclass
class WhoIsHere(Interlude):
    usual: tuple[str, ...]
    naming: NameDialogue
    players: list[str] = field(default_factory=list)

    def roster(self, prompt: Event) -> tuple[str, ...] | None:
        return tuple(self.players)

    def play(self) -> Play[Result]:
        self.players.clear()
        yield from who_plays(None, _ANY_TABLE, self.usual, self.naming, self.players)
        return ErrandDone(None, tuple(self.players))
