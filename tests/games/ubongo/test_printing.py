import json
import re

import numpy as np
import pytest

from tablevoice.games.ubongo.rules.generator import board
from tablevoice.games.ubongo.rules.pieces import PIECES
from tests.pdf import MM, boxes, margin, printed, run, words


@pytest.fixture(scope="module")
def whole(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pdf")
    return printed(folder, "ubongo", "--paper", "Letter")


def test_each_boards_hard_side_is_on_the_back_of_its_easy_side(whole):
    sides = [re.findall(r"(\d+) (EASY|HARD)", words(page)) for page in whole]
    fronts = [index for index, found in enumerate(sides) if found and found[0][1] == "EASY"]
    assert [int(number) for index in fronts for number, _ in sides[index]] == list(range(1, 37))
    for index in fronts:
        assert index % 2 == 0 and sides[index + 1] == [(number, "HARD") for number, _ in sides[index]]
    left, _, right, _ = boxes(whole[fronts[0]])[0]
    assert left == pytest.approx(whole[0].get_width() / MM - right, abs=0.05)


def test_four_sets_of_pieces_have_blank_backs_and_the_solutions_have_their_own_sheets(whole):
    texts = [words(page) for page in whole]
    labels = [re.findall(rf"({'|'.join(PIECES)}) ([1-4])", text) for text in texts]
    assert sorted(each for page in labels for each in page) == sorted((piece, n) for piece in PIECES for n in "1234")
    assert all(index % 2 == 0 and not boxes(whole[index + 1]) for index, page in enumerate(labels) if page)
    solutions = [index for index, text in enumerate(texts) if text.startswith("Solutions")]
    assert solutions == list(range(len(whole) - 6, len(whole))) and solutions[0] % 2 == 0


def test_nothing_is_printed_where_a_printer_cannot_reach(whole):
    assert whole[0].get_size() == (612, 792)
    assert min(margin(whole[index]) for index in (0, 2, 4, 6, 7, len(whole) - 1)) > 8


@pytest.mark.parametrize(("cell", "size"), [("13,5", 13.5), ("3 cm", 30)])
def test_the_printed_shape_is_the_games_own_at_true_size_and_needs_no_colour(tmp_path, cell, size):
    pdf = printed(tmp_path, "ubongo", "--levels", "easy", "--only", "boards", "--cell", cell)
    page, cells = pdf[1], board("easy", 1).cells
    grey = page.render(scale=4 / MM, grayscale=True).to_numpy().squeeze()  # four dots a millimetre
    left, _, _, top = next(box for box in boxes(page) if box[2] - box[0] == pytest.approx(5 * size, abs=0.01))
    top = page.get_height() / MM - top

    def shade(row, column):
        return grey[round(4 * (top + size * row)), round(4 * (left + size * column))]

    assert tuple(cell for cell in np.ndindex(3, 5) if shade(cell[0] + 0.5, cell[1] + 0.5) == 255) == cells
    assert shade(3, 0.5) < 100 and margin(page) > 8


@pytest.mark.parametrize("size", [8, 30])
def test_pieces_are_at_true_size_and_do_not_touch(tmp_path, size):
    pdf, found = printed(tmp_path, "ubongo", "--only", "pieces", "--cell", size), []
    for page in list(pdf)[1:]:
        squares = [np.array(box) for box in boxes(page)[::5]]  # each is a fill, a grid, an outline and two labels
        found += [tuple(np.round((box[2:] - box[:2]) / size, 2)) for box in squares]
        assert margin(page) > 8
        assert not any(
            (a[:2] < b[2:] + 2).all() and (b[:2] < a[2:] + 2).all() for a in squares for b in squares if a is not b
        )
    spans = [(max(column for _, column in cells) + 1, cells[-1][0] + 1) for cells in PIECES.values()]
    assert sorted(found) == sorted(spans * 4)


def test_json_says_where_each_part_is(tmp_path):
    done = run("ubongo", "--only", "pieces", "--output", tmp_path / "a.pdf", "--json")
    assert json.loads(done.output) == {
        "type": "printed",
        "file": str(tmp_path / "a.pdf"),
        "pages": 3,
        "parts": {"pieces": [2, 3]},
    }


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--output a.pdf --cell 31", "from 8 to 30 mm"),
        ("--output a.pdf --cell nan", "from 8 to 30 mm"),
        ("--output a.pdf --levels easy,medium", "'medium' is not one of"),
        ("--output story.yaml", "ends in .pdf"),
        ("--output nowhere/a.pdf", "there is no folder nowhere"),
        ("--output folder.pdf --only pieces", "cannot write it"),
    ],
)
def test_bad_input_is_named_and_writes_nothing(tmp_path, monkeypatch, flags, message):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "folder.pdf").mkdir()
    assert message in str(run("ubongo", *flags.split()).exception)
    assert [each.name for each in tmp_path.iterdir()] == ["folder.pdf"]
