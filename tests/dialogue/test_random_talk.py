"""Every game, with corrections, undo, redo and pauses thrown in at random, through the whole dialogue."""

import random

import pytest

from tablevoice.app import catalogue
from tablevoice.rules.engine.steps import Tier
from tests.games.test_random_play import NAMES, VARIANTS, any_command
from tests.sitting import Sitting, dispatcher

INTERRUPTIONS = "undo", "redo", "pause", "go on", "help"


def any_words(offers, chance):
    offers = [each for each in offers if not each.slots or each.slots[0][1]]
    weights = [1 if each.tier is Tier.ASKED else 0.1 for each in offers]
    return dispatcher().phrase(any_command(chance.choices(offers, weights)[0], chance)) if offers else ""


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("game", catalogue.built_in())
def test_a_correction_replaces_the_last_move_or_is_explained_and_changes_nothing(game, seed):
    chance, players = random.Random(seed), NAMES[:3]
    options = chance.choice(VARIANTS[game].options(game, players))
    table, corrections = Sitting(game, ",".join(players), seed=seed, **options), 0
    for _ in range(150):
        if table.run.result:
            table = Sitting(game, ",".join(players), seed=seed, **options)
        moves, told, last = list(table.run.moves), len(table.events), table.run.last_player_move()
        if chance.random() < 0.3 and (words := any_words(table.expected.correctable, chance)):
            table.blurt(f"no I said {words}")
            corrections += table.understood
            if "NotCorrected" in (type(each).__name__ for each in table.events[told:]):
                assert table.run.moves == moves
            elif table.understood:
                assert table.run.moves[:last] == moves[:last] and table.run.last_player_move() >= last
        else:
            table.blurt(
                chance.choice(INTERRUPTIONS) if chance.random() < 0.2 else any_words(table.run.wait.offers, chance)
            )
        table.wait(chance.choice([0.1, 1, 6]))
    assert corrections >= 5


def test_a_winning_shout_cannot_be_corrected_to_somebody_who_was_not_at_the_center():
    table = Sitting("jumanji", "Maya,Leo")
    table.say("I reached the center", "jumanji")
    assert table.say("no I said jumanji Leo") == "Leo isn't in this race. So I've left it as it was."
    assert table.finish().winner == "Maya"
