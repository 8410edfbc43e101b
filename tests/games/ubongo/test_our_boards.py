"""Printed boards and the table page: who has which puzzle, hints, and boards in words."""

import re
from itertools import product

import pytest

from tablevoice.app import phrasebook
from tablevoice.games.ubongo.rules import descriptions
from tablevoice.games.ubongo.rules.generator import board
from tablevoice.games.ubongo.rules.pieces import PIECES
from tablevoice.games.ubongo.rules.solver import solution
from tests.games.ubongo.playing import fit, prizes, shown, until
from tests.sitting import Sitting


@pytest.fixture
def table():
    return Sitting("ubongo", "Maya,Leo", boards="printed", level={"Leo": "hard"}, timer=300)


def test_boards_are_dealt_in_order_at_each_players_level_and_the_roll_picks_the_pieces(table):
    assert "Maya, take easy board 1. Leo, take hard board 2." in table.say("repeat")
    table.say("next round", "four")
    assert [shown(table, each).puzzle for each in ("Maya", "Leo")] == [
        board("easy", 1).puzzle(4),
        board("hard", 2).puzzle(4),
    ]
    assert "Maya, take easy board 3. Leo, take hard board 4." in table.say("Ubongo, Leo", "Ubongo, Maya")


def test_a_player_can_say_which_board_they_have(table):
    table.say("Leo has board one", "next round", "two")
    assert (shown(table, "Maya").puzzle.board, shown(table, "Leo").puzzle.board) == (2, 1)
    table.say("I have board 30", "Maya")
    assert shown(table, "Maya").puzzle == board("easy", 30).puzzle(2)


def test_after_board_36_the_pile_starts_again():
    table = Sitting("ubongo", "Maya", boards="printed", dice="virtual")
    assert "take easy board 1." in table.say("I have board 36", "next round", "Ubongo")


def test_another_printed_set_gives_its_own_boards():
    table = Sitting("ubongo", "Maya", boards="printed", board_set=2)
    table.say("next round", "one")
    assert shown(table, "Maya").puzzle == board("easy", 1, 2).puzzle(1) != board("easy", 1).puzzle(1)


def test_a_round_that_is_played_again_keeps_its_boards_and_pieces():
    table = Sitting("ubongo", "Maya", boards="printed")
    table.say("next round", "five")
    until(table, 70)
    table.say("next round")
    assert shown(table, "Maya").puzzle == board("easy", 1).puzzle(5)


def test_each_hint_places_one_more_piece_but_never_the_last(table):
    table.say("next round", "four")
    first = table.say("give me a hint", "Maya")
    assert (
        first
        == "Maya, find the stick. It's three squares in a line. In the bottom row, cover the 3 squares on the right."
    )
    assert table.say("say Maya's hint again") == first
    assert table.say("give Maya a hint").endswith("only one piece left!")
    table.say("give Maya a hint")
    assert (len(shown(table, "Maya").hints), shown(table, "Leo").hints) == (2, ())


def test_asking_who_wants_a_hint_does_not_deafen_it_to_a_call(table):
    assert table.say("next round", "four", "give me a hint", "Ubongo, Leo") == "Leo is first!"


def test_the_boxs_plates_get_no_hints():
    assert "can't see the plates" in Sitting("ubongo", "Maya").say("next round", "give me a hint")


def test_a_board_is_described_row_by_row_even_before_the_timer_starts(table):
    assert table.say("describe Maya's board").startswith(
        "Maya, your shape has 3 rows. The top row has 2 gaps, then 3 squares. "
        "The second row has 5 squares, from the left edge. The bottom row has 4 squares, from the left edge."
    )


def test_a_player_is_told_their_pieces_and_what_each_looks_like(table):
    table.say("next round", "four")
    assert table.say("which pieces does Leo need") == "Leo, you need the corner, the pole, the boot and the hook."
    assert table.say("what does the pole look like") == "The pole is four squares in a line."
    assert len(set(phrasebook.narrator().words("looks"))) == len(PIECES)


def row_meant(sentence, shape):
    names = {"top": 0, "second": 1, "third": 2, "fourth": 3, "bottom": shape[-1][0]}
    return names[re.search(r"the (\w+) row", sentence.casefold())[1]]


def squares_meant(sentence, shape):
    """What a child who does just as the sentence says would cover."""
    row = [cell for cell in shape if cell[0] == row_meant(sentence, shape)]
    numbers = list(map(int, re.findall(r"\d", sentence)))
    if "all of" in sentence or "only square" in sentence:
        return row
    if "skip" in sentence:
        return row[numbers[0] :][: (numbers[1:] or [1])[0]]
    return row[: (numbers or [1])[0]] if "left" in sentence else row[-(numbers or [1])[0] :]


@pytest.mark.parametrize("level", ["easy", "hard", "expert"])
def test_following_the_words_of_a_hint_puts_the_piece_where_the_solution_has_it(level):
    narrator = phrasebook.narrator()
    for number, face in product(range(1, 13), (1, 6)):
        puzzle = board(level, number).puzzle(face)
        for index in range(len(puzzle.pieces) - 1):
            said = [cue.text for cue in narrator.cues(descriptions.hint_given("Maya", puzzle, index))]
            piece = re.fullmatch(r"Maya, find the (\w+)\.", said[0])[1]
            covered = tuple(cell for each in said[2:] if " row" in each for cell in squares_meant(each, puzzle.cells))
            assert (piece, covered) in [(each.piece, each.cells) for each in solution(puzzle)]


@pytest.mark.parametrize("level", ["easy", "hard", "expert"])
def test_a_board_can_be_rebuilt_from_its_description(level):
    narrator = phrasebook.narrator()
    for shape in (board(level, number).cells for number in range(1, 37)):
        rebuilt = []
        for row, cue in enumerate(narrator.cues(descriptions.board_described("Maya", shape))[1:]):
            gap, squares = [0, *map(int, re.findall(r"\d", cue.text))][-2:]
            rebuilt += [(row, gap + column) for column in range(squares)]
        assert tuple(rebuilt) == shape


def test_on_the_page_only_a_fitted_puzzle_is_a_call():
    table = Sitting("ubongo", "Maya,Leo", boards="page", no_luck=True)
    table.say("next round")
    assert table.say("Ubongo, Leo") == "Not yet, Leo! Fill your shape on the screen."
    assert fit(table, "Maya") == "Maya is first!"
    assert table.say("Ubongo") == table.say("Ubongo, Maya") == ""
    fit(table, "Leo")
    assert prizes(table) == {"Maya": ("ruby",), "Leo": ("sapphire",)}


def test_the_page_shows_no_puzzle_before_go_and_then_a_different_one_to_each():
    table = Sitting("ubongo", "Maya,Leo", boards="page")
    table.blurt("next round")
    assert [(each.puzzle, each.puzzling) for each in table.game.picture().puzzlers] == [(None, False)] * 2
    table.settle()
    picture = table.game.picture()
    assert len({each.puzzle.cells for each in picture.puzzlers if each.puzzling}) == 2
    assert (picture.round, picture.next_deadline) == (1, table.run.wait.timer.ends)
