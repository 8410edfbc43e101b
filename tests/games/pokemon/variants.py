"""What the test of random play tries in this game, and what must hold after every move."""

from pathlib import Path

LEAVING = 0.2  # the share of moves at which a player may leave
EVERY_STEP = str(Path(__file__).parent / "every-step.yaml")


def options(game, players):
    if game == "contest":
        return [{"sums": len(players) % 2 == 0}]
    return [{"episode": EVERY_STEP, "sums": len(players) % 3 == 0, "parent_reads": len(players) in (2, 5)}]


def check_conserved(game):
    for team in game.teams.values():
        assert all(pokemon.hits >= 0 for pokemon in team)
        assert len({pokemon.name for pokemon in team}) == len(team)
