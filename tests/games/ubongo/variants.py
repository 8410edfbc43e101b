"""What the test of random play tries in this game, and what must hold after every move."""

from collections import Counter

from tablevoice.games.ubongo.rules.solo import Solo

LEAVING = 0.1  # the share of moves at which a player may leave


def options(game, players):
    """Every option is here, but not with every number of players, to keep the test quick."""
    levels = dict(zip(players, ("easy", "hard", "expert", "easy"), strict=False))
    timers = dict(zip(players, (90, 0, 5), strict=False))
    usual = {1: {}, 2: {"boards": "page", "no_luck": True, "timer": 0}, 3: {"no_luck": True, "timer": 0}, 4: {}}
    printed = {"boards": "printed", "board_set": 2, "gems": "table", "level": levels, "timers": timers}
    rounds = [usual[len(players)], printed]
    solo = [{"solo_minutes": 10}, {"solo_puzzles": 3, "boards": "printed"}, {"solo_puzzles": 2, "boards": "page"}]
    return rounds if players[1:] else rounds + solo


def check_conserved(game):
    if isinstance(game, Solo):
        assert len(game.solved) <= (game.setup.solo_puzzles or len(game.solved))
        return
    piles = game.gems.track, game.gems.pouch.contents, *game.gems.kept.values(), *game.gems.prizes
    assert Counter(gem for pile in piles for gem in pile) == {"sapphire": 19, "amber": 19, "ruby": 10, "emerald": 10}
    assert len({puzzle.face for puzzle in game.dealer.puzzles.values()}) <= 1
