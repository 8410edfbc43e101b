import json

import pytest

from tablevoice.app import catalogue
from tablevoice.games.ubongo.rules.events import NoRound
from tablevoice.problems import Problem
from tablevoice.rules.engine.steps import Result
from tests.sitting import Sitting, setup_of


class QuestionSteps:
    """Ubongo's questions, as a game of their own."""

    def __init__(self, options):
        self.options = options

    def play(self):
        self.options = yield from catalogue.GAMES["ubongo"].ask(self.options)
        return Result(None)

    def standing(self):
        return NoRound()


def answered(players, *answers, page=False, **flags):
    options = catalogue.Options(catalogue.parse_players(players), flags=flags, page=page)
    table = Sitting(None, new_game=lambda: QuestionSteps(options))
    for answer in answers:
        assert not table.run.result
        table.say(answer)
    assert table.run.result
    return catalogue.set_up("ubongo", table.game.options)


def test_two_answers_set_up_a_table():
    setup = answered("Maya,Leo", "the box", "hard")
    assert (setup.boards, setup.levels) == ("box", {"Maya": "hard", "Leo": "hard"})


def test_each_player_has_their_own_level():
    assert answered("Maya,Leo", "printed boards", "mixed", "easy", "expert").levels == {"Maya": "easy", "Leo": "expert"}


@pytest.mark.parametrize(
    ("answer", "chosen"), [("twenty minutes", (20, None)), ("three puzzles", (None, 3)), ("nine rounds", (None, None))]
)
def test_one_player_chooses_a_solo_game_aloud(answer, chosen):
    setup = answered("Maya", "the screen", "easy", answer, page=True)
    assert (setup.solo_minutes, setup.solo_puzzles) == chosen


def test_what_was_given_is_not_asked():
    assert answered("Maya,Leo", "easy", boards="printed").boards == "printed"


def test_the_screen_is_not_remembered_on_an_evening_without_one():
    assert answered("Maya,Leo", "the box", "easy", boards="page", level="expert").boards == "box"


def test_with_the_page_showing_it_offers_to_play_on_the_screen():
    setup = catalogue.set_up("ubongo", catalogue.Options(catalogue.parse_players("Maya,Leo"), page=True))
    table = Sitting("ubongo", setup=setup)
    assert table.spoken[-1][1] == "Or if you have no box, say, play on the screen."
    table.say("play on the screen", "next round")
    assert all(each.puzzle for each in table.game.picture().puzzlers)


@pytest.mark.parametrize(
    ("players", "flags", "message"),
    [
        ("Maya,Leo,Sam,Nina,Omar", {}, "1 to 4 players"),
        ("Maya,Leo", {"level": {"Mya": "hard"}}, "names Mya, who is not playing: did you mean 'Maya'"),
        ("Maya,Leo", {"level": "expert"}, "no expert plates"),
        ("Maya,Leo", {"solo_minutes": 10}, "--solo-minutes is for one player"),
        ("Maya", {"solo_minutes": 10, "solo_puzzles": 5}, "--solo-puzzles cannot go with --solo-minutes"),
        ("Maya", {"solo_puzzles": 5, "timer": 30}, "--timer cannot go with"),
        ("Maya,Leo", {"no_luck": True, "gems": "table"}, "nothing is drawn"),
        ("Maya,Leo", {"board_set": 2}, "Add --boards printed"),
    ],
)
def test_options_that_do_not_fit_are_refused_with_the_cure(players, flags, message):
    with pytest.raises(Problem, match=message):
        setup_of("ubongo", players, **flags)


def test_levels_and_timers_by_name_on_the_command_line(tablevoice, home):
    flags = "--level", "zoe = Hard, Leo:easy,", "--timers", "Zoë=90"
    tablevoice("play", "ubongo", "--players", "Zoë,Leo", *flags, "--type", stdin="next round\n")
    setup = json.loads(next(home.glob("games/*.jsonl")).read_text("utf-8").splitlines()[0])["setup"]
    assert (setup["levels"], setup["timers"]) == ({"Zoë": "hard", "Leo": "easy"}, {"Zoë": 90})
    assert "give a name with each" in tablevoice("play", "ubongo", "--level", "easy,hard").stderr
