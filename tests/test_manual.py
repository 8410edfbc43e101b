"""The manual's example files must pass `check`, and its links must lead somewhere."""

import re
from pathlib import Path

import pytest

from tablevoice.cli.checking import check_file
from tests.sitting import Sitting

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
EXAMPLES = [text for page in PAGES for text in re.findall(r"```yaml\n(.*?)```", page.read_text("utf-8"), re.DOTALL)]


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda text: text.partition(":")[0])
def test_an_example_has_no_faults(example, tmp_path):
    (tmp_path / "example.yaml").write_text(example, "utf-8")
    assert check_file(tmp_path / "example.yaml")


def test_the_example_episode_plays(tmp_path):
    (tmp_path / "picnic.yaml").write_text(next(each for each in EXAMPLES if "scenes:" in each), "utf-8")
    table = Sitting("pokemon", "Maya", episode=str(tmp_path / "picnic.yaml"))
    assert "Eevee licks its lips." in table.say("Eevee", "cheese")
    table.say("the blanket")
    assert table.finish().ending == "crumbs"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_between_pages_lead_somewhere(page):
    links = re.findall(r"\]\((?!http)([^)]+)\)", page.read_text("utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []
