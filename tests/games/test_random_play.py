"""Every game, played at random through whatever it offers."""

import random
from dataclasses import MISSING, fields

import pytest

from tablevoice.app import catalogue, phrasebook
from tablevoice.dialogue.history import History
from tablevoice.files.journal import Journal, SavedGame
from tablevoice.rules.engine.company import Join, Leave
from tablevoice.rules.engine.run import Run
from tablevoice.rules.engine.steps import Elapsed, Move, Tier
from tests.games.jumanji import variants as jumanji
from tests.games.kit import variants as kit
from tests.games.pokemon import variants as pokemon
from tests.games.ubongo import variants as ubongo
from tests.sitting import setup_of

NAMES = ("Maya", "Leo", "Sam", "Nina", "Omar", "Ruth")
VARIANTS = {"jumanji": jumanji, "ubongo": ubongo, "pokemon": pokemon, "contest": pokemon}
VARIANTS |= dict.fromkeys(("bingo", "snap", "name three things", "quiz"), kit)
catalogue.read_shelves()
TABLES = [
    (game, count, dice, options)
    for game in VARIANTS
    for count in catalogue.GAMES[game].seats
    for dice in (("table",) if VARIANTS[game] is kit else ("table", "virtual"))
    for options in VARIANTS[game].options(game, NAMES[:count])
]
LATE = ("Ivy", "Jon", "Kit")
MOST_MOVES = 5000


def any_command(offer, chance):
    if offer.kind is Join:
        return Join(chance.choice(LATE), rolled_for=chance.random() < 0.5)
    (first, values), *rest = offer.slots or [(None, [None])]
    slots = {first: chance.choice(values)} if first else {}
    if offer.kind.__name__ in ("AtCenter", "GiveUp") and chance.random() < 0.5:
        return offer.kind()
    needed = {each.name for each in fields(offer.kind) if each.default is MISSING}
    given = ((name, values) for name, values in rest if values and (name in needed or chance.random() < 0.5))
    return offer.kind(**slots, **{name: chance.choice(values) for name, values in given})


def any_move(game, run, now, chance, narrator):
    wait = run.wait
    offers = [each for each in wait.offers if not each.slots or each.slots[0][1]]
    if chance.random() > VARIANTS[game].LEAVING:
        offers = [each for each in offers if each.kind is not Leave]
    if offers and chance.random() < (0.5 if wait.timer or wait.until_spoken else 1):
        # Claims of the center are rare, or no game of Jumanji would last a turn.
        command = any_command(
            chance.choices(offers, [1 if each.tier is Tier.ASKED else 0.04 for each in offers])[0], chance
        )
        if reply := wait.offer_for(command).reply:
            assert narrator.cues(reply(command))
            return None
        return Move(command, now - chance.choice([0, 0, 0.5]))
    return Move(Elapsed(), max(now, wait.timer.ends) if wait.timer else now)


@pytest.mark.parametrize(("game", "count", "dice", "options"), TABLES)
def test_it_ends_conserves_its_pieces_and_replays_from_its_journal(game, count, dice, options, home):
    setup, narrator = setup_of(game, ",".join(NAMES[:count]), dice=dice, **options), phrasebook.narrator()
    entry = catalogue.GAMES[game]
    for seed in range(4):
        chance, journal, now = random.Random(seed), Journal.begin(home, game, setup, seed), 0
        history = History(Run(lambda: entry.rules(setup), journal.draw), journal)
        run = history.run
        for _ in range(MOST_MOVES):
            now += chance.choice([0, 0.3, 2])
            assert narrator.cues(run.wait.prompt, "again") and narrator.cues(run.game.standing())
            if chance.random() < 0.02:
                history.undo(now)
            elif move := any_move(game, run, now, chance, narrator):
                now = max(now, move.at)
                for event in history.play(move):
                    assert type(event).__name__ in narrator.lines
                    narrator.cues(event)
            VARIANTS[game].check_conserved(run.game)
            run.game.picture()
            if run.result:
                break
        assert run.result

        saved = SavedGame.read(journal.path)
        saved.journal.seed += 1  # the outcomes must come from the file, not from the generator
        replayed = Run(lambda saved=saved: entry.rules(entry.setup.model_validate(saved.setup)), saved.journal.draw)
        saved.replay(replayed)
        assert (replayed.game, replayed.result, replayed.waits) == (run.game, run.result, run.waits)
