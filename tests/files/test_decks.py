"""Decks, as spreadsheets and editors save them."""

import pytest

from tablevoice.files import decks
from tablevoice.problems import FileProblem

CARDS = [("Red, green or blue?", "green"), ('Who said "café"?', "Zoë"), ("1/2 + 1/2", "1")]
COMMAS = 'Question,Answer\n"Red, green or blue?",green\n"Who said ""café""?",Zoë\n1/2 + 1/2,1\n'
SEMICOLONS = 'Question;Answer\nRed, green or blue?;green\n"Who said ""café""?";Zoë\n1/2 + 1/2;1\n'


def read(tmp_path, text, encoding="utf-8", name="deck.csv"):
    (tmp_path / name).write_bytes(text.encode(encoding))
    return [(each.say, each.answer) for each in decks.read_deck(tmp_path / name)]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16"])
@pytest.mark.parametrize(
    "text",
    [
        COMMAS,
        SEMICOLONS,
        SEMICOLONS.replace(";", "\t"),
        COMMAS.replace("\n", "\r\n"),
        COMMAS.replace("\n", ",,\n") + ",,,\n,,,\n",
        "sep=;\n" + SEMICOLONS,
        "\n" + COMMAS.replace("Question,Answer", " QUESTIONS , answers "),
        COMMAS.partition("\n")[2],
        SEMICOLONS.partition("\n")[2],
        'No.,Answer,Question\n1,green,"Red, green\nor blue?"\n2,Zoë,"Who said ""café""?"\n3,1,1/2 + 1/2',
    ],
)
def test_a_spreadsheet_reads_the_same_however_it_was_saved(tmp_path, text, encoding):
    assert read(tmp_path, text, encoding) == CARDS


def test_one_column_needs_no_heading(tmp_path):
    assert read(tmp_path, 'cat\n"dog, small"\nbig; fish\n') == [
        ("cat", None),
        ("dog, small", None),
        ("big; fish", None),
    ]


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("question,answer\nOne?,1\nRed, or green?,red\n", 3, "put quotes round words that hold a comma"),
        ('question,answer\n"One?,1\nTwo?,2\n', 2, "quotes in this row do not pair up"),
        ("question,answer\nOne?,1\n,2\n", 3, "'say' is missing"),
        ("card,copies\ncat,2\ndog,lots\n", 3, "a whole number"),
        ("card,sound\ncat,miaow\n", 2, "there is no sound 'miaow'"),
        ("question,answer\n", 1, "1 to 1000 cards"),
        ("card\n" + "x\n" * 1001, 1, "1 to 1000 cards"),
    ],
)
def test_a_fault_has_its_line_and_cure(tmp_path, text, line, cause):
    with pytest.raises(FileProblem) as refused:
        read(tmp_path, text)
    assert refused.value.faults[0][0] == line and cause in refused.value.faults[0][1]


def test_a_familys_deck_replaces_ours_unless_it_is_broken(home, caplog):
    (path := home / "stories/decks/Quiz.CSV").parent.mkdir(parents=True)
    path.write_text(COMMAS, "utf-8")
    assert len(decks.named("quiz")) == 3
    path.write_text("question,answer\na,b,c\n")
    assert len(decks.named("quiz")) == 90 and "Quiz.CSV:2" in caplog.text


@pytest.mark.parametrize("title", ["Our quiz\n", "Our quiz;\n;\n", "# Exported, 1 May\n\nBy Granny\n"])
def test_rows_above_the_names_of_the_columns_are_no_cards(tmp_path, title):
    (path := tmp_path / "quiz.csv").write_text(f"{title}Question;Answer\nWho, me?;You\n")
    assert [(each.say, each.answer) for each in decks.read_deck(path)] == [("Who, me?", "You")]
