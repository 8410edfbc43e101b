"""Moves that the tests of Ubongo share."""

from tablevoice.games.ubongo.rules.picture import FITTED
from tablevoice.hearing.heard import Heard
from tablevoice.language.grammar import Intent

FOUR = "Maya,Leo,Sam,Nina"


def race(table, *callers):
    table.say("next round")
    for caller in callers:
        table.wait(1)
        table.say(f"Ubongo, {caller}")


def prizes(table):
    return {each.player: each.gems for each in table.all("GemsWon")}


def shown(table, player):
    return next(each for each in table.game.picture().puzzlers if each.player == player)


def until(table, seconds):
    """Waits until that long after the last "Go!", and returns what was said."""
    return table.wait(table.game.puzzle_race.race.began + seconds - table.now)


def fit(table, player):
    """The call that the page makes when a player's last piece goes in."""
    called = Intent("Called", (("word", "ubongo"), ("player", player), ("evidence", FITTED)))
    table.session.handle(Heard(table.now, table.now, "", (called,), True))
    return table.settle()


def tie(table):
    """Without luck, Maya and Leo end level, ahead of anyone else."""
    others = table.game.setup.players[2:]
    table.say("next round", "skip this round")
    for number in range(8):
        race(table, *(("Leo", "Maya") if number % 2 else ("Maya", "Leo")), *others)
    return table.wait(60)
