"""The generated boards, checked by geometry of the tests' own: squares are complex numbers here."""

import hashlib
from functools import cache
from itertools import islice, product
from pathlib import Path

import pytest

from tablevoice.games.ubongo.rules.generator import board, generate
from tablevoice.games.ubongo.rules.pieces import PIECES, Placement, Puzzle, drawn, solves
from tablevoice.games.ubongo.rules.solver import Solver, solution

LEVELS = {"easy": 3, "hard": 4, "expert": 5}
RULEBOOK_PIECES = {
    "domino": [0, 1],
    "stick": [0, 1, 2],
    "corner": [0, 1, 1j],
    "pole": [0, 1, 2, 3],
    "block": [0, 1, 1j, 1 + 1j],
    "hat": [0, 1, 2, 1 + 1j],
    "zigzag": [0, 1, 1 + 1j, 2 + 1j],
    "boot": [0, 1, 2, 2 + 1j],
    "mitten": [0, 1, 2, 1j, 1 + 1j],
    "hook": [0, 1, 2, 3, 1j],
    "branch": [0, 1, 2, 3, 1 + 1j],
    "swan": [1j, 0, 1, 2, 2 - 1j],
}


def points(cells):
    return [complex(*cell) for cell in cells]


def likeness(squares):
    """The same for two shapes just if one can be turned, flipped and slid onto the other."""
    forms = []
    for turn, flip in product((1, 1j, -1, -1j), (False, True)):
        moved = [(complex(each).conjugate() if flip else each) * turn + 0j for each in squares]
        corner = complex(min(each.real for each in moved), min(each.imag for each in moved))
        forms.append(sorted(((each - corner).real, (each - corner).imag) for each in moved))
    return tuple(min(forms))


def joined(squares):
    reached, edge = set(), [next(iter(squares))]
    while edge:
        reached.add(square := edge.pop())
        edge += [square + step for step in (1, -1, 1j, -1j) if square + step in squares - reached]
    return reached == squares


@cache
def boards(level):
    return [board(level, number) for number in range(1, 37)]


def test_the_twelve_pieces_are_the_rulebooks():
    assert {name: likeness(points(cells)) for name, cells in PIECES.items()} == {
        name: likeness(squares) for name, squares in RULEBOOK_PIECES.items()
    }


@pytest.mark.parametrize("level", LEVELS)
def test_every_solution_tiles_its_board_with_the_pieces_of_its_face(level):
    for each, face in product(boards(level), range(1, 7)):
        laid = solution(each.puzzle(face))
        assert sorted(piece.piece for piece in laid) == sorted(each.sets[face - 1])
        assert sorted(cell for piece in laid for cell in piece.cells) == sorted(set(each.cells))
        assert all(likeness(points(piece.cells)) == likeness(RULEBOOK_PIECES[piece.piece]) for piece in laid)


@pytest.mark.parametrize(("level", "pieces"), LEVELS.items())
def test_a_board_has_six_different_sets_of_three_four_or_five_different_pieces(level, pieces):
    for each in boards(level):
        assert [len(pieces) for pieces in set(map(frozenset, each.sets))] == [pieces] * 6


@pytest.mark.parametrize("level", LEVELS)
def test_a_board_is_one_compact_shape_without_holes(level):
    for each in boards(level):
        squares, (rows, columns) = set(points(each.cells)), (max(line) + 1 for line in zip(*each.cells, strict=True))
        outside = set(points(product(range(-1, rows + 1), range(-1, columns + 1)))) - squares
        assert joined(squares) and joined(outside)
        assert rows <= 5 and columns <= 6 and len(squares) >= 0.6 * rows * columns


def test_no_two_boards_are_alike_under_turning_or_flipping():
    assert len({likeness(points(each.cells)) for level in LEVELS for each in boards(level)}) == 108


def test_puzzles_of_one_level_are_of_like_difficulty_and_each_level_is_harder_than_the_last():
    hardest_so_far = 0
    for level in LEVELS:
        efforts = [each.effort for it in boards(level) for each in map(Solver(it.cells).search, it.sets)]
        assert hardest_so_far < min(efforts) and max(efforts) <= 2 * min(efforts)
        assert len({len(each.cells) for each in boards(level)}) == 1
        hardest_so_far = max(efforts)


def written(each):
    rows, columns = (max(line) + 1 for line in zip(*each.cells, strict=True))
    shape = "/".join("".join(".#"[(row, column) in each.cells] for column in range(columns)) for row in range(rows))
    return f"{each.level} {each.number} {shape} {' '.join(map('+'.join, each.sets))}"


def test_a_boards_number_means_the_same_shape_and_pieces_in_every_release():
    """Families have printed these. If this fails, mend the generator: never the list."""
    printed = Path(__file__).with_name("boards.txt").read_text().splitlines()
    assert [written(each) for level in LEVELS for each in boards(level)] == printed
    another_set = "\n".join(written(each) for level in LEVELS for each in islice(generate(level, 99), 3))
    assert hashlib.sha256(another_set.encode()).hexdigest()[:16] == "33e8514f4ce960da"


@pytest.mark.parametrize(
    ("shape", "pieces", "ways"),
    [("###/###", ("domino", "block"), 2), ("###/###", ("domino", "boot"), 4), ("###/###", ("domino", "hat"), 0)],
)
def test_the_solver_finds_every_solution_and_no_other(shape, pieces, ways):
    assert len(Solver(drawn(shape)).search(pieces).solutions) == ways


@pytest.mark.parametrize(
    ("laid", "solved"),
    [
        ({"domino": ".##", "boot": "#../###"}, True),
        ({"domino": "/##.", "boot": "###/..#"}, True),
        ({"domino": "##.", "boot": "#../###"}, False),  # overlapping
        ({"domino": "..##", "boot": "#../###"}, False),  # sticking out
        ({"domino": "#/#", "boot": ".##/.##"}, False),  # not that piece's shape
        ({"domino": "#/#", "block": ".##/.##"}, False),  # not the puzzle's pieces
        ({"domino": "", "boot": "###/###"}, False),
        ({"boot": "#../###"}, False),
    ],
)
def test_pieces_may_be_turned_and_flipped_but_must_fit_exactly(laid, solved):
    puzzle = Puzzle("easy", 1, 1, drawn("###/###"), ("domino", "boot"))
    assert solves(puzzle, [Placement(piece, drawn(cells)) for piece, cells in laid.items()]) is solved
