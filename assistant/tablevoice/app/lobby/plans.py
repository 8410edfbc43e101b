"""What is about to be played, and how that is remembered for next time."""

from dataclasses import dataclass, replace

from pydantic import ValidationError

from tablevoice.app.catalogue import GAMES, set_up
from tablevoice.app.entry import Options
from tablevoice.app.family import Family, LastTime
from tablevoice.language.normalise import same_names
from tablevoice.problems import Problem
from tablevoice.rules.engine.records import Setup
from tablevoice.rules.engine.steps import Result


@dataclass(frozen=True)
class Plan(Result):
    game: str
    options: Options
    asked: bool  # false where the command line gave the players, and nothing is asked


def seated(given: Options, players: tuple[str, ...], family: Family) -> Options:
    teams: dict[str, tuple[str, ...]] = dict.fromkeys(players, ())
    return replace(given, teams=teams, rolled_for=family.rolled_for(players), extra_time=family.extra_time(players))


def noted(family: Family, plan: Plan, *, finished: bool = False) -> Family:
    players = tuple(plan.options.teams)
    family = family.seated(players, plan.options.rolled_for if plan.asked else None)
    flags = {name: each for name, each in plan.options.flags.items() if name not in GAMES[plan.game].asked_each_time}
    try:
        latest = LastTime(players=players, dice=plan.options.dice, options=flags)
    except ValidationError:  # a flag named a file, which is for that one game
        latest = LastTime(players=players, dice=plan.options.dice)
    latest = latest.model_copy(update={"finished": finished})
    return family.but(games=family.games | {plan.game: latest}, finished=finished)


def last_time(family: Family, game: str, players: tuple[str, ...], given: Options) -> Options | None:
    """How these players last played it, if that can still be done."""
    if not (before := family.games.get(game)) or not same_names(before.players, players):
        return None
    dice = before.dice if given.dice == "table" else given.dice
    options = replace(seated(given, players, family), dice=dice, flags={**before.options, **given.flags})
    try:
        set_up(game, options)
    except (Problem, ValueError, TypeError, AttributeError, LookupError):  # the file may hold any JSON at all
        return None
    return options


def plan_of(game: str, setup: Setup, family: Family, given: Options) -> Plan:
    """For playing again after a resumed game, whose flags are known only if they were remembered."""
    options = last_time(family, game, setup.players, given) or seated(given, setup.players, family)
    return Plan(None, game, replace(options, dice=setup.dice, rolled_for=setup.rolled_for), asked=True)
