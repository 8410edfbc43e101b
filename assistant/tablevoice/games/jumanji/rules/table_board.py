"""The family's own board. Only they can see the pawns, so they say where they landed and are told how to move."""

from dataclasses import dataclass

from tablevoice.games.jumanji.rules import commands, events
from tablevoice.games.jumanji.rules.board import Board
from tablevoice.games.jumanji.rules.center import Center
from tablevoice.games.jumanji.rules.layout import RHINO, SPACES
from tablevoice.games.jumanji.rules.number_dice import number_from, thrown_for_player
from tablevoice.rules.engine.steps import Ask, Event, Move, Offer, Play, Wait, offer

_LANDED = offer(commands.Landed, space=SPACES)
OUT_OF_TURN = _LANDED.refused(lambda _: events.NotYet())


def _space(ask: Ask, prompt: Event, player: str, *others: Offer) -> Play[str | None]:
    move = yield from ask(Wait(prompt, (_LANDED, *others), turn=player))
    return move.command.space if isinstance(move.command, commands.Landed) else None


@dataclass
class TableBoard(Board):
    center: Center

    def ask(self, wait: Wait) -> Play[Move]:
        return self.center.ask(wait, self.active)

    def move(self, ask: Ask, player: str) -> Play[str | None]:
        if player == self.blocked:
            number = yield from self.roll_past_rhino(ask, player, OUT_OF_TURN)
            if number is None:
                space = yield from _space(ask, events.WhichSpace(player), player, offer(commands.AtStart).unlisted())
                return None if space == RHINO else space
        else:
            move = yield from ask(self._turn(player))
            if isinstance(move.command, commands.Landed):
                return move.command.space
            number = yield from number_from(move.command, self.number_dice, player)
        yield self.announce(events.MovePawn(player, number))
        return (yield from _space(ask, events.WhereLanded(player), player))

    def _turn(self, player: str) -> Wait:
        throws = thrown_for_player(self.number_dice)
        if self.company.dice_of(player) == "table":
            return Wait(events.RollAndMove(player), (_LANDED, *(each.unlisted() for each in throws)), turn=player)
        prompt = events.TurnToRoll(player, "virtual", choice=self.number_dice == "choice")
        return Wait(prompt, (*throws, _LANDED.unlisted()), turn=player)

    def advance(self, players: tuple[str, ...], spaces: int | None) -> Play[None]:
        self.center.just_advanced = True
        yield self.announce(events.Advanced(players, spaces))

    def retreat(self, player: str, spaces: int | None) -> Play[None]:
        yield self.announce(events.Retreated(player, spaces, rhino_follows=player == self.blocked))

    def sink(self, player: str, number: int) -> Play[bool]:
        yield events.SinkingRoll(number, player, freed=False, rhino_follows=player == self.blocked)
        return False

    def while_sinking(self) -> tuple[Offer, ...]:
        return offer(commands.AtStart), OUT_OF_TURN

    def rhino_offers(self, next_player: str) -> tuple[Offer, ...]:
        blocks = offer(commands.Block, player=self.company.present)
        if next_player == self.blocked or self.company.dice_of(next_player) == "virtual":
            return (blocks,)
        # Moving the rhino is optional, so the next player may just play on. "Rhino" would only be an echo.
        return blocks, offer(commands.Landed, space=(each for each in SPACES if each != RHINO)).unlisted()
