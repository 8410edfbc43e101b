import json

import pytest
from click.testing import CliRunner

from tablevoice.cli.commands import tablevoice
from tablevoice.games.jumanji.rules import simulation
from tablevoice.games.jumanji.rules.cards import RESCUE_FACES
from tablevoice.games.jumanji.rules.layout import Layout
from tests.sitting import setup_of


def simulated(*arguments):
    done = CliRunner().invoke(tablevoice, ["simulate", "jumanji", *arguments], catch_exceptions=False)
    return done.output.splitlines()


def test_the_report_has_a_row_for_each_number_of_players_and_a_seed_repeats_it():
    lines = simulated("--games", "3", "--json")
    rows = list(map(json.loads, lines))
    assert [row["players"] for row in rows] == [2, 3, 4]
    assert all(row["jungle_wins"] + sum(row["wins_by_seat"]) == pytest.approx(1, abs=0.01) for row in rows)
    assert simulated("--games", "3", "--json") == lines


def test_compare_adds_the_variants():
    _, usual, *variants = simulated("--games", "1", "--players", "2", "--compare")
    assert "usual" in usual and "--challenge 6" in "".join(variants)


def test_the_jungle_wins_far_more_of_the_hardest_games_than_of_the_easiest():
    hard, easy = (
        json.loads(simulated("--games", "15", "--players", "2", "--json", *rules)[0])
        for rules in (("--challenge", "6", "--timer", "0"), ("--timer", "30"))
    )
    assert hard["jungle_wins"] > 0.6 and easy["jungle_wins"] == 0


@pytest.mark.parametrize(("timer", "rolls"), [(8, 8), (15, 15), (0, 6)])
def test_simulated_players_roll_once_a_second(timer, rolls):
    thrown = []

    def draw(stream, index, options):
        thrown.append(stream)
        return RESCUE_FACES.index("hourglass") if stream.startswith("rescue") else 0

    setup = setup_of("jumanji", "Maya,Leo", dice="virtual", board="virtual", timer=timer)
    outcome = simulation.play_alone(setup, draw, lambda _: 0)
    assert (outcome.winner, outcome.grid, sum("rescue" in each for each in thrown)) == (None, 10, 10 * rolls)


def test_a_board_on_which_nobody_can_finish_is_given_up_on():
    # Two dice cannot make one, so a pawn next to the center stays on its rhino space for ever.
    paths = [{"color": color, "spaces": 6, "rhino": "1-6"} for color in ("red", "blue")]
    setup = setup_of("jumanji", "Maya,Leo", dice="virtual", number_dice="2d6")
    setup = setup.model_copy(update={"layout": Layout.model_validate({"paths": paths})})
    assert not simulation.play_alone(setup, lambda stream, *_: 2 if stream == "die" else 0, lambda _: 0).finished
