"""A way through what happens at any table: a dropped die, a hard choice, a number that cannot be."""

from collections.abc import Iterator, Sequence

from tablevoice.dialogue import commands, events
from tablevoice.dialogue.activity import Activity
from tablevoice.rules.engine.answers import Answered, NoIdea, WhatIsNeeded
from tablevoice.rules.engine.chance import FlipForMe, Flipped, Rolled, RollForMe
from tablevoice.rules.engine.steps import Command, Offer, Tier, choices, offer
from tablevoice.rules.engine.table_game import TableGame

# Were only the allowed numbers listened for, "sixteen" would be heard as the nearest of them.
_NUMBERS_LISTENED_FOR = (*range(21), *range(30, 101, 10))


def offers(activity: Activity) -> Iterator[Offer]:
    wait, game = activity.wait, activity.run.game
    asked = {each.kind for each in wait.offers if each.tier is Tier.ASKED}
    found = [
        offer(commands.Grumble).answered(lambda _: events.Sympathy()),
        offer(commands.WhatCanYouDo).answered(lambda _: events.Abilities(isinstance(game, TableGame))),
        offer(commands.WhereWereWe).answered(lambda _: activity.recap() or game.standing()),
        offer(WhatIsNeeded),
    ]
    if asked and Answered not in asked and not wait.quiet:
        found += offer(NoIdea), offer(commands.YouChoose)
    if wait.free_choice:
        found.append(offer(commands.Both).answered(lambda _: events.JustOne()))
    if asked & {Rolled, Flipped}:
        found.append(offer(commands.DieFell).answered(lambda _: events.ThrowAgain(Flipped in asked)))
    if last_choice(activity):
        found.append(offer(commands.SameAgain))
    return (each.spoken_only() for each in found)


def last_choice(activity: Activity) -> Command | None:
    """What the player in turn chose when last asked this, if they can choose it again."""
    run, wait = activity.run, activity.wait
    earlier = zip(reversed(run.waits[:-1]), reversed(run.moves), strict=False) if wait.free_choice and wait.turn else ()
    for before, move in earlier:
        if before.turn == wait.turn and type(before.prompt) is type(wait.prompt) and run.admits(move.command):
            return move.command
    return None


def narrators_choice(activity: Activity) -> Command | None:
    """None where the answer is a fact that only the table knows."""
    wait, run = activity.wait, activity.run
    if wait.free_choice:
        options = list(choices(wait.offers))
        return options[activity.history.journal.draw("narrator's choice", len(run.moves), len(options))]
    throwing = any(isinstance(each, Rolled | Flipped | RollForMe | FlipForMe) for each in choices(wait.offers))
    return next(filter(run.admits, (RollForMe(), FlipForMe())), None) if throwing else None


def _out_of_range(kind: type[Command], slot: str, allowed: tuple[int, ...]) -> Offer:
    lowest, highest = min(allowed), max(allowed)
    others = offer(kind, **{slot: (each for each in _NUMBERS_LISTENED_FOR if each not in allowed)})
    gaps = len(allowed) <= highest - lowest
    return others.refused(lambda said: events.NumberRefused(vars(said)[slot], lowest, highest, gaps))


def wrong_numbers(offered: Sequence[Offer]) -> Iterator[Offer]:
    """For each command that takes one number, the refusal of those that it does not take."""
    allowed: dict[tuple[type[Command], str], set[int]] = {}
    for each in offered:
        numeric = [(slot, values) for slot, values in each.slots if values and isinstance(values[0], int)]
        if len(numeric) == 1 and each.tier is not Tier.REFUSED:
            allowed.setdefault((each.kind, numeric[0][0]), set()).update(map(int, numeric[0][1]))
    return (_out_of_range(kind, slot, tuple(sorted(values))) for (kind, slot), values in allowed.items())
