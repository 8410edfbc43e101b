"""A file that hassil reads means the same here, or the message says which key cannot be used."""

import pytest
import yaml
from hassil import Intents, recognize

from tablevoice.files.document import read_document
from tablevoice.language.templates import Templates
from tablevoice.problems import FileProblem
from tests.sitting import dispatcher

PETS = """
language: en
settings: {filter_with_regex: false}
expansion_rules: {pet: "the {animal}", verb: feed}
lists:
  animal: {values: [{in: cat, out: cat, context: {size: small}, metadata: {note: purrs}}]}
intents:
  Feed:
    data:
      - {sentences: ["<verb> <pet>"], response: done, metadata: {by: us}}
  Walk:
    data:
      - sentences: ["<verb> <pet> [{laps:times} times]"]
        expansion_rules: {verb: (walk|take out)}
        lists: {animal: {values: [dog]}, laps: {range: {from: 1, to: 3, digits: false}}}
      - sentences: ["<verb> <pet>"]
        expansion_rules: {verb: ride}
        lists: {animal: {values: [pony]}}
responses: {intents: {Feed: {done: The cat is fed.}}}
"""


def grammar_of(text, folder):
    (folder / "pets.yaml").write_text(text)
    templates = Templates()
    templates.add(read_document(folder / "pets.yaml"))
    return dispatcher().whole_file(templates)


def test_responses_are_ignored_and_a_blocks_own_rules_and_lists_stay_in_it(tmp_path):
    grammar, theirs, matched = grammar_of(PETS, tmp_path), Intents.from_dict(yaml.safe_load(PETS)), 0
    for verb in ("feed", "walk", "take out", "ride"):
        for rest in ("cat", "dog", "pony", "dog two times", "pony two times"):
            ours, found = grammar.parse(f"{verb} the {rest}"), recognize(f"{verb} the {rest}", theirs)
            expected = found and (found.intent.name, {name: each.value for name, each in found.entities.items()})
            assert (ours and (ours.intents[0].name, dict(ours.intents[0].slots))) == expected
            matched += bool(found)
    assert matched == 6


@pytest.mark.parametrize(
    ("was", "now", "line"),
    [("{values: [pony]}", "{wildcard: true}", 18), ("response: done", "requires_context: {size: small}", 10)],
)
def test_a_key_that_would_change_the_meaning_is_named(tmp_path, was, now, line):
    with pytest.raises(FileProblem, match=f"pets.yaml:{line}: .*`{now.strip('{').partition(':')[0]}` cannot be used"):
        grammar_of(PETS.replace(was, now), tmp_path)
