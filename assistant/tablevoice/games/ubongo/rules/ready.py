"""Between puzzles: the table picks up its boards, changes what it wants to, and says when it is ready."""

from collections.abc import Callable

from tablevoice.games.ubongo.rules import commands, events
from tablevoice.games.ubongo.rules.dealer import Dealer
from tablevoice.rules.engine.referee import calls
from tablevoice.rules.engine.steps import Event, Move, Offer, Play, Wait, ask, offer


def until_ready(
    dealer: Dealer,
    among: tuple[str, ...] | None,
    prompt: Callable[[tuple[str, ...]], Event],
    also: Callable[[], tuple[Offer, ...]] = tuple,
    fewest: int = 1,
) -> Play[tuple[str, ...]]:
    """Returns those of the players who are at the table, at once if they are too few. None is everybody."""
    company = dealer.house_rules.company
    while len(players := tuple(each for each in among or company.seats if each in company.present)) >= fewest:
        too_early = calls(commands.CALL, company.present).refused(lambda _: events.NoRound())
        offers = offer(commands.NextRound), *also(), *dealer.before_deal(players), too_early, *company.offers()
        move = yield from ask(Wait(prompt(players), (*offers, *company.arrivals())))
        if isinstance(move.command, commands.NextRound):
            break
        yield from get_ready(dealer, players, move)
    return players


def get_ready(dealer: Dealer, players: tuple[str, ...], move: Move) -> Play[bool]:
    """Takes a change of rules or of board between rounds. False for any other move."""
    match move.command:
        case commands.HasBoard(number, player) if player or len(players) == 1:
            yield dealer.pick_up(player or players[0], number)
        case commands.HasBoard(number):
            yield events.WhoHasBoard(players[0], number)
        case command if change := dealer.house_rules.take(command):
            yield change
        case _:
            return False
    return True
