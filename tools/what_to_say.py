"""Writes docs/what-to-say.md from intents/: uv run python tools/what_to_say.py"""

import re
from collections.abc import Iterator
from itertools import zip_longest
from pathlib import Path

from hassil.expression import Alternative, Expression, Group, ListReference, RuleReference, TextChunk

from tablevoice.app import phrasebook
from tablevoice.files import library
from tablevoice.files.document import read_document
from tablevoice.language.templates import Templates

PAGE = Path(__file__).parent.parent / "docs/what-to-say.md"
TITLES = {
    "table": "At any table",
    "lobby": "Between games",
    "pokemon": "Pokémon Jr.",
    "tools": "The table tools",
    "kit": "Bingo, Snap and your own games",
}
MOST_WORDINGS = 5
LONGEST_OPTIONAL = 2  # words
OPENING = """# What to say

Some of the ways to say each thing. A word in *italics* stands for a name, a number or a choice, and words in
(brackets) can be left out. Tablevoice only listens for what fits the moment, and "help" tells you what that is.
You can [add your own](your-own-files.md#other-ways-to-say-things).

`tools/what_to_say.py` writes this page from `intents/`, which has every wording.
"""


def _optional(text: str) -> str:
    """A short one is shown, in brackets."""
    words = re.sub(r"\(.*?\)", "", text).split()
    before, after = (" " if end == " " else "" for end in (text[:1], text[-1:]))
    return f"{before}({' '.join(words)}){after}" if 0 < len(words) <= LONGEST_OPTIONAL else ""


def wordings(part: Expression, templates: Templates, *, outermost: bool = False) -> list[str]:
    """First choices, with each choice of a template that is nothing but a choice."""
    match part:
        case TextChunk():
            return [part.original_text]
        case ListReference():
            return [f"*{part.list_name.replace('_', ' ')}*"]
        case RuleReference():
            return wordings(templates.rules[part.rule_name], templates, outermost=outermost)
        case Alternative():
            every = [text for item in part.items for text in wordings(item, templates)]
            if part.is_optional:
                return [_optional(every[0])]
            return every if outermost else every[:1]
    assert isinstance(part, Group)
    if len(part.items) == 1:
        return wordings(part.items[0], templates, outermost=outermost)
    return ["".join(wordings(item, templates)[0] for item in part.items)]


def row(intent: str, templates: Templates) -> str:
    by_template = (wordings(each.expression, templates, outermost=True) for each in templates.intents[intent])
    # Every template's first wording comes before any template's second.
    said = dict.fromkeys(" ".join(text.split()) for texts in zip_longest(*by_template) for text in texts if text)
    meaning = re.sub(r"\B(?=[A-Z])", " ", intent).capitalize()
    return f"| {meaning} | {' · '.join([text for text in said if text][:MOST_WORDINGS])} |"


def lines() -> Iterator[str]:
    yield OPENING
    shared = phrasebook.templates(own=False)
    for path in library.files_in("intents", library.YAML, own=False):
        own = Templates(lists=dict(shared.lists), rules=dict(shared.rules))
        own.add(read_document(path), phrasebook.slots_of_intents())
        yield from (f"## {TITLES.get(path.stem, path.stem.capitalize())}", "", "| meaning | say |", "|---|---|")
        yield from (row(intent, own) for intent in own.intents)
        yield ""


def page() -> str:
    return "\n".join(lines())


if __name__ == "__main__":
    PAGE.write_text(page(), "utf-8", newline="\n")
