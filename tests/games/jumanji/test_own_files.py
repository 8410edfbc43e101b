"""A family's own board and deck."""

from pathlib import Path

import pytest
from click.testing import CliRunner

from tablevoice.cli.checking import check_file
from tablevoice.cli.commands import tablevoice
from tablevoice.files import library
from tablevoice.problems import FileProblem, Problem
from tests.sitting import Sitting, setup_of

STORED = Path(__file__).parents[2] / "stored/format-1"
BOARD, DECK = STORED / "jumanji-board.yaml", STORED / "jumanji-deck.yaml"


def edited(sample, folder, old, new):
    text = sample.read_text(encoding="utf-8")
    assert old in text
    (path := folder / sample.name).write_text(text.replace(old, new, 1), encoding="utf-8")
    return path


def layout_in(path):
    return setup_of("jumanji", "Maya,Leo", board=str(path)).layout


def test_a_game_is_played_on_a_familys_board_with_their_deck():
    table = Sitting("jumanji", "Maya,Leo", board=str(BOARD), deck=str(DECK), draws={"danger": [0]})
    assert "Jungle! The cat is cross. She wants her tea!" in table.say("four")
    red, blue = table.game.picture().paths
    assert (red.spaces[2:7], len(blue.spaces)) == (("rhino", "rhino", "jungle", "blank", "five or eight"), 12)
    assert table.game.picture().crossings == ((("red", 4), ("blue", 7)),)
    assert (check_file(BOARD), check_file(DECK)) == ("Jumanji board", "danger deck")


def test_files_in_the_home_folder_take_the_place_of_ours(home):
    (folder := home / "stories/jumanji").mkdir(parents=True)
    (folder / "board.yaml").write_bytes(BOARD.read_bytes())
    (folder / "dangers.yaml").write_bytes(DECK.read_bytes())
    setup = setup_of("jumanji", "Maya,Leo", board="virtual")
    assert (len(setup.layout.paths), len(setup.dangers)) == (2, 10)


@pytest.mark.parametrize(("kind", "name"), [("board", "board.yaml"), ("deck", "dangers.yaml")])
def test_new_copies_ours_to_the_home_folder_and_never_over_a_familys_own(home, kind, name):
    path = home / "stories/jumanji" / name
    assert str(path) in CliRunner().invoke(tablevoice, ["new", kind]).output
    assert kind in check_file(path)
    path.write_text("ours")
    assert "you have one already" in str(CliRunner().invoke(tablevoice, ["new", kind]).exception)
    assert path.read_text() == "ours"


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("2-3", "[2, 3]"),
        ("2-3", "2 to 3"),
        ("2-3", "3 and 2"),
        ("2-3", "2 – 3"),
        ("6, 9", "6;9"),
        ("color: red", "Colour: Red"),
        ("five or eight", "Wait for 5 or 8"),
    ],
)
def test_a_board_reads_the_same_however_it_is_typed(tmp_path, old, new):
    assert layout_in(edited(BOARD, tmp_path, old, new)) == layout_in(BOARD)


@pytest.mark.parametrize(
    ("sample", "old", "new", "line", "cure"),
    [
        (BOARD, "6, 9", "6, 13", 6, "red has no space 13: use 1 to 12"),
        (BOARD, "2-3", "2-4", 7, "space 4 is already jungle: list it once"),
        (BOARD, "2-3", "two", 7, "write them as 4, 11, 20-22"),
        (BOARD, "2-3", "1-999", 7, "no path has more than 99 spaces"),
        (BOARD, "rhino:", "rino:", 7, "did you mean 'rhino'?"),
        (BOARD, "color: blue", "color: Red", 8, "give each its own color"),
        (BOARD, "blue: 7}", "green: 7}", 12, "no path is green: use one of red, blue"),
        (BOARD, "blue: 7}", "blue: 10}", 12, "use a space from 1 to 9"),
        (BOARD, "blue: 7}", "blue: 6}", 12, "make them the same kind"),
        (BOARD, ", blue: 7}", "}", 12, "a crossing needs a space on two paths"),
        (BOARD, "blue: 7}", "blue: 7}\n  - {red: 4, blue: 7}", 13, "join them into one"),
        (BOARD, "version: 1", "version: 2", 1, "update Tablevoice"),
        (DECK, "sound: roar", "sound: raor", 6, "did you mean 'roar'?"),
        (DECK, "symbol: rope", "symbol: hourglass", 4, "'rope', 'saber'"),
        (DECK, "number: 1", "number: 9", 5, "8"),
    ],
)
def test_a_fault_is_named_with_its_file_line_and_cure(tmp_path, sample, old, new, line, cure):
    with pytest.raises(FileProblem) as refused:
        check_file(edited(sample, tmp_path, old, new))
    assert any(at == line and cure in cause for at, cause in refused.value.faults), refused.value


@pytest.mark.parametrize(("board", "cause"), [(str(BOARD), "too few for 3 players"), ("virtaul", "no file 'virtaul'")])
def test_a_board_that_cannot_be_played_is_refused(board, cause):
    with pytest.raises(Problem, match=cause):
        setup_of("jumanji", "Maya,Leo,Sam", board=board)


def test_each_of_our_dangers_has_a_sound_in_the_middle_of_its_riddle():
    for card in setup_of("jumanji", "Maya,Leo").dangers:
        assert card.sound in library.sounds() and all(card.halves())
