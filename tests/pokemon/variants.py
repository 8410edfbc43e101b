"""What the test of random play tries in this game, and what must hold after every move."""

LEAVING = 0  # the share of moves at which a player may leave


def options(game, players):
    return [{}]


def check_conserved(game):
    for contestant in game.contest.contestants if game.contest else ():
        assert all(pokemon.hits >= 0 for pokemon in contestant.team)
