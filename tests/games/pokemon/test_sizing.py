"""Foes are sized by calculation. These tests play the contests, and count who wins."""

import pytest

from tablevoice.games.pokemon.contest.sizing import WINS
from tablevoice.games.pokemon.report import Simulator

GAMES = 150
LEEWAY = 0.09  # three standard errors


def simulator(written, contest, **how):
    return Simulator(str(written(f"  a: [contest: {{{contest}, lose: [{{end: No., lost: yes}}]}}, end: Yes.]")), **how)


@pytest.mark.parametrize(
    ("contest", "trainers", "difficulty"),
    [
        *(("foes: Pidgey", trainers, "fair") for trainers in range(1, 7)),
        ("foes: Gastly, size: big", 1, "fair"),
        ("foes: {obstacle: a log}, size: big", 3, "hard"),
        ("foes: [Ekans, Koffing, Meowth]", 1, "fair"),
        ("foes: [Ekans, Koffing], size: big", 6, "easy"),
        ("foes: Onix, style: one at a time", 4, "fair"),
    ],
)
def test_children_win_as_often_as_the_difficulty_says(written, contest, trainers, difficulty):
    played = simulator(written, f"{contest}, difficulty: {difficulty}").many(trainers, GAMES, timed=0)
    assert played.won == pytest.approx(WINS[difficulty], abs=LEEWAY)


@pytest.mark.parametrize("foes", ["Meowth", "[Meowth, Rattata, Ekans, Koffing, Zubat, Onix]"])
def test_six_trainers_with_virtual_dice_get_a_turn_every_forty_seconds(written, foes):
    assert simulator(written, f"foes: {foes}, size: big", dice="virtual").many(6, 25).longest_wait < 40
