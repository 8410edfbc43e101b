"""The few questions before a game: which boards, how hard, and for one player, which kind of game."""

from dataclasses import dataclass

from tablevoice.games.ubongo.rules import commands
from tablevoice.games.ubongo.rules.house_rules import level_offers
from tablevoice.games.ubongo.rules.picture import Boards
from tablevoice.games.ubongo.rules.pieces import Level
from tablevoice.rules.engine.steps import Event, Play, Wait, answer_to, ask, offer

_MINUTES_SAID = (10, 20, 5)
_PUZZLES_SAID = range(1, 21)


@dataclass(frozen=True)
class WhichBoards(Event):
    page: bool


@dataclass(frozen=True)
class WhichLevel(Event):
    player: str | None  # None asks everyone at once
    expert: bool


class WhichSolo(Event): ...


def which_boards(*, page: bool) -> Play[Boards]:
    kinds = ("page", "box", "printed") if page else ("box", "printed")
    wait = Wait(WhichBoards(page), (offer(commands.UseBoards, boards=kinds),))
    return (yield from answer_to(wait, commands.UseBoards)).boards


def which_levels(boards: Boards, players: tuple[str, ...]) -> Play[dict[str, Level]]:
    offers, expert = level_offers(commands.PickLevel, boards), boards != "box"
    if len(players) > 1:
        move = yield from ask(Wait(WhichLevel(None, expert), (*offers, offer(commands.MixLevels))))
        if isinstance(move.command, commands.PickLevel):
            return dict.fromkeys(players, move.command.level)
    levels = {}
    for player in players:
        wait = Wait(WhichLevel(player, expert), offers, turn=player)
        levels[player] = (yield from answer_to(wait, commands.PickLevel)).level
    return levels


def which_solo() -> Play[commands.SoloMinutes | commands.SoloPuzzles | None]:
    """None for the usual nine rounds."""
    offers = (
        offer(commands.SoloMinutes, number=_MINUTES_SAID),
        offer(commands.SoloPuzzles, number=(5,)),
        offer(commands.SoloPuzzles, number=_PUZZLES_SAID).unlisted(),
        offer(commands.NineRounds),
    )
    move = yield from ask(Wait(WhichSolo(), offers))
    return move.command if isinstance(move.command, commands.SoloMinutes | commands.SoloPuzzles) else None
