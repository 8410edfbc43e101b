from tests.sitting import Sitting
from tools import what_to_say


def test_the_page_is_as_the_intents_would_write_it():
    assert what_to_say.PAGE.read_text("utf-8") == what_to_say.page(), "run: uv run python tools/what_to_say.py"


def test_the_wordings_on_the_page_are_understood():
    rows = dict(line.strip("| ").split(" | ") for line in what_to_say.page().splitlines() if line.startswith("| "))
    table = Sitting("jumanji", "Maya,Leo")
    for meaning in ("Repeat", "Help", "Undo", "Whose turn"):
        for wording in rows[meaning].split(" · "):
            table.say(wording.replace("(", "").replace(")", ""))
            assert table.understood, wording
