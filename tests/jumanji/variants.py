"""What the test of random play tries in this game, and what must hold after every move."""

from collections import Counter

LEAVING = 0.1  # the share of moves at which a player may leave


def options(game, players):
    """Each option is played on both boards. Most games begin with a full grid, since they are short."""
    return [
        {},
        {"board": "virtual"},
        {"challenge": 6, "timer": 0, "number_dice": "2d6", "rolled_for": players[:1]},
        {"challenge": 5, "timer": 0, "number_dice": "choice", "board": "virtual", "printed_cards": True},
        {"challenge": 6, "timer": 15, "number_dice": "choice", "printed_cards": True, "extra_time": {players[1]: 1}},
        {"challenge": 4, "timer": 15, "number_dice": "2d6", "board": "virtual", "rolled_for": players[-1:]},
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
