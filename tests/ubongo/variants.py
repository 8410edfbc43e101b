"""What the test of random play tries in this game, and what must hold after every move."""

from collections import Counter

LEAVING = 0  # the share of moves at which a player may leave


def options(game, players):
    return [{}, {"no_luck": True}, {"timer": 0}]


def check_conserved(game):
    piles = game.gems.track, game.gems.pouch.contents, *game.gems.kept.values(), *game.gems.prizes
    assert Counter(gem for pile in piles for gem in pile) == {"sapphire": 19, "amber": 19, "ruby": 10, "emerald": 10}
