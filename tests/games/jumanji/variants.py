"""What the test of random play tries in this game, and what must hold after every move."""

from collections import Counter

LEAVING = 0.1  # the share of moves at which a player may leave


def options(game, players):
    """Every option, on both boards. A challenge keeps the games short."""
    return [
        {"challenge": 6 * (len(players) > 2)},
        {"board": "virtual", "timer": 0, "number_dice": "2d6", "rolled_for": players[-1:], "challenge": 5},
        {"printed_cards": True, "timer": 0, "number_dice": "choice", "rolled_for": players[:1], "challenge": 6},
        {
            "board": "virtual",
            "printed_cards": len(players) == 3,
            "number_dice": "choice" if len(players) == 2 else "d8",
            "timer": 15,
            "extra_time": {players[1]: 1},
            "challenge": 4,
        },
    ]


def check_conserved(game):
    dangers, picture = game.dangers, game.picture()
    cards = [*dangers.deck.contents, *dangers.deck.discards, *dangers.grid, dangers.in_play]
    # By identity, which is much quicker than a record's own hash.
    assert Counter(id(card) for card in cards if card) == Counter(map(id, game.setup.dangers))
    assert len(dangers.grid) <= picture.grid_spaces

    pawns = {(path.color, path.pawn) for path in picture.paths if path.player}
    assert all(len(pawns.intersection(crossing)) <= 1 for crossing in picture.crossings)
    for path in picture.paths:
        if path.player:
            assert 0 <= path.pawn < len(path.spaces)
            assert path.player != picture.blocked or path.spaces[path.pawn + 1] != "center"
