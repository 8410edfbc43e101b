"""The manual's example files must pass `check`, and its links must lead somewhere."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tablevoice.cli.checking import check_file


def blocks(page, language):
    return re.findall(f"```{language}\n(.*?)```", page.read_text("utf-8"), re.DOTALL)


ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
EXAMPLES = [text for page in PAGES if page.stem != "architecture" for text in blocks(page, "yaml")]


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda text: text.partition(":")[0])
def test_an_example_has_no_faults(example, tmp_path):
    (tmp_path / "example.yaml").write_text(example, "utf-8")
    assert check_file(tmp_path / "example.yaml")


def test_the_example_game_plays_with_no_change_to_the_engine(home, tmp_path):
    page = ROOT / "docs/architecture.md"
    for folder, text in zip(("stories/lines", "intents"), blocks(page, "yaml"), strict=True):
        (home / folder).mkdir(parents=True)
        (home / folder / "sixes.yaml").write_text(text, "utf-8")
    (tmp_path / "sixes.py").write_text(blocks(page, "python")[0] + "from tablevoice.cli import main\nmain()\n")
    words = "four", "stick", "one", "roll again", "seven", "two", "undo", "I got a six"
    command = [sys.executable, tmp_path / "sixes.py", "play", "sixes", "--players", "Maya,Leo", "--type", "--json"]
    events = list(map(json.loads, subprocess.check_output(command, input="\n".join(words), text=True).splitlines()))
    assert "Maya leads, with 4 points." in (each.get("text") for each in events)
    assert [each["winner"] for each in events if each["type"] == "result"] == ["Leo"]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_between_pages_lead_somewhere(page):
    links = re.findall(r"\]\((?!http)([^)]+)\)", page.read_text("utf-8"))
    for file, _, heading in (link.partition("#") for link in links):
        target = page.parent / (file or page.name)
        assert target.exists()
        if heading:
            headings = re.findall(r"(?m)^#+ (.*)", target.read_text("utf-8"))
            assert heading in (re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings)
