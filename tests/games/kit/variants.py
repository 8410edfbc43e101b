"""What the test of random play tries in these games, and what must hold after every move."""

from collections import Counter

LEAVING = 0.3  # the share of moves at which a player may leave


def options(game, players):
    return [{}] if len(players) in (1, 3) else []


def check_conserved(game):
    for name, piles in game.memory.piles.items():
        held = Counter(card.say for card in (*piles.contents, *piles.out, *piles.discards))
        assert held == {card.say: card.copies for card in game.memory.decks[name]}
