"""What the test of random play tries in this game, and what must hold after every move."""

from collections import Counter

LEAVING = 0  # the share of moves at which a player may leave


def options(game, players):
    return [{}]


def check_conserved(game):
    cards = [*game.deck.contents, *game.deck.discards, *game.grid, *filter(None, [game.in_play])]
    assert Counter(cards) == Counter(game.setup.dangers)
