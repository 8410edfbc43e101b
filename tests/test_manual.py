"""The manual's files must pass `check`, its commands must run, and its links must lead somewhere."""

import json
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from tablevoice.cli.checking import check_file
from tablevoice.cli.commands import tablevoice as command_line
from tools import command_reference


def blocks(page, language):
    return re.findall(f"```{language}\n(.*?)```", page.read_text("utf-8"), re.DOTALL)


ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
EXAMPLES = [text for page in PAGES if page.stem != "architecture" for text in blocks(page, "yaml")]


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda text: text.partition(":")[0])
def test_an_example_has_no_faults(example, tmp_path):
    (tmp_path / "example.yaml").write_text(example, "utf-8")
    assert check_file(tmp_path / "example.yaml")


def test_every_command_and_flag_is_in_the_manual():
    reference = command_reference.PAGE.read_text("utf-8")
    assert reference == command_reference.page(), "run: uv run python tools/command_reference.py"
    for words, command in command_reference.commands():
        assert f"## {words}" in reference
        flags = (flag for each in command.params for flag in each.opts if flag.startswith("--"))
        assert [flag for flag in flags if not re.search(f"{flag}(?![\\w-])", reference)] == []


# A dialogue has the arguments that it was played with in a comment above it.
DIALOGUES = [each for page in PAGES for each in re.findall(r"<!--(.*)-->\n((?:> .*\n)+)", page.read_text("utf-8"))]


@pytest.mark.parametrize(("arguments", "dialogue"), DIALOGUES, ids=[each[0].strip() for each in DIALOGUES])
def test_a_dialogue_is_what_the_narrator_really_says(tablevoice, arguments, dialogue):
    lines = re.findall(r"\*\*(\w+):\*\* ([^*\\]*)", dialogue.replace("> ", ""))
    typed = "".join(words.strip() + "\n" for speaker, words in lines if speaker != "Narrator")
    printed = tablevoice(*arguments.split(), "--type", "--json", stdin=typed).stdout
    said = iter(each["text"] for each in map(json.loads, printed.splitlines()) if each["type"] == "said")
    quoted = " ".join(" ".join(words.split()) for speaker, words in lines if speaker == "Narrator")
    assert quoted and [each for each in re.split(r"(?<=[.!?]) ", quoted) if each not in said] == []


COMMANDS = sorted(
    {
        tuple(shlex.split(line, comments=True))
        for page in PAGES
        for line in re.findall(r"(?m)^    (?:\./run|tablevoice)\b(.*)", page.read_text("utf-8"))
    }
)
# These need a download, a device or a recording, or would never end. Their own tests run them.
ONLY_PARSED = {"test", "demo", "doctor", "models", "resume", "vosk", "page", "--page", "--lan", "--keys", "--seats"}


@pytest.mark.parametrize("words", COMMANDS, ids=" ".join)
def test_an_example_command_runs(words, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("picnic.yaml").write_text(blocks(ROOT / "docs/episodes.md", "yaml")[0], "utf-8")
    Path("acting.yaml").write_text(blocks(ROOT / "docs/your-own-games.md", "yaml")[0], "utf-8")
    if words[:1] == ("test",):
        words = ("--version",)
    elif ONLY_PARSED.intersection(words):
        words = (*words, "--help")
    elif words[:1] in ((), ("play",), ("--plain",)):
        words = (*words, "--type")
    elif words[0] == "simulate":
        words = (*words, "--games", "1")
    done = CliRunner().invoke(command_line, words, catch_exceptions=False)
    assert (done.exit_code, bool(done.output)) == (0, True), done.output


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
