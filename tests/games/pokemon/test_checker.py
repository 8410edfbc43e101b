"""What `check` finds in an episode, and the schema for editors."""

import json
from pathlib import Path

import jsonschema
import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from tablevoice.cli.checking import check_file
from tablevoice.files import folders, library
from tablevoice.files.document import Document, read_document
from tablevoice.games.pokemon.card_box import power_cards
from tablevoice.games.pokemon.story.check import Assets, load_episode
from tablevoice.games.pokemon.story.episode import Episode
from tablevoice.games.pokemon.story.step import STEP_KEYS
from tablevoice.games.pokemon.story_book import FOLDER, check_episode
from tablevoice.problems import FileProblem
from tests.games.pokemon.variants import EVERY_STEP
from tools import make_schema

STARTER = folders.shipped() / "stories/pokemon/starter.yaml"
OURS = (*library.files_in(FOLDER, library.YAML, own=False), STARTER, Path(EVERY_STEP))
ASK = "{ask: What., remember: snack, fallback: a bun}"


def choice(one, other):
    return f"{{choose: Which., options: [{one}, {other}]}}"


@pytest.mark.parametrize(
    ("steps", "fault"),
    [
        (["sya: Hello"], "4: unknown key or character 'sya': did you mean 'say'?"),
        (["Grany: Hello"], "4: unknown key or character 'Grany': did you mean 'Granny'?"),
        (["Then she whispered: hello"], "4: unknown key or character 'Then she whispered': add them to `cast`, or put"),
        (["{chose: Which., options: [up, down]}"], "4: unknown key 'chose': did you mean 'choose'?"),
        (["Hi", "{if: alone, then: [{ask: Why., repply: Oh.}]}"], "5: unknown key 'repply': did you mean 'reply'?"),
        (["{ask: Why., lose: start}"], "4: lose cannot go with ask"),
        (["if: alone"], "4: this step does nothing"),
        (["A <nock> at the door"], "4: there is no sound 'nock': did you mean 'knock'?"),
        (["sound: ../../secret"], "4: there is no sound '../../secret'"),
        (["give: Eevie"], "4: there is no card 'Eevie': did you mean 'Eevee'?"),
        (["Hello {trainer"], "4: a curly bracket here has no partner"),
        (["Hello {trainor}"], "4: {trainor} has no value here: did you mean 'trainer'?"),
        (["You got {number}"], "4: {number} has no value here: put a `roll`"),
        (["Yum, {snack}", ASK], "4: {snack} may be used before it is set"),
        ([f"{{flip: Toss., red: [{ASK}]}}", "Yum, {snack}"], "5: {snack} may be used before it is set"),
        (["{ask: What., remember: snack}"], "4: `remember` and `fallback` go together"),
        (["{say: Hi, if: key}", "remember: key"], "4: 'key' is tested before anything can `remember` it"),
        (["remember: key", "{say: Hi, if: kee}"], "5: nothing remembers 'kee', and it is not under `earlier`: did you"),
        (["remember: trainer"], "4: 'trainer' already means something"),
        ([choice("the knight", "night")], "4: 'night' sounds like 'knight', of another option"),
        ([choice("the cave", "the wave")], "4: 'the wave' sounds like 'the cave'"),
        ([choice("up", "down, left, right")], "4: options: should have at most 3 items"),
        (["choose: Which."], "4: a choice needs either two or three `options`, or `yes` and `no`"),
        (
            ["{flip: Toss., red: You fall over.}"],
            "4: there is no scene 'You fall over.': for words to say, start a list",
        ),
        (["{roll: Go., results: {1-3: [A], 3-6: [B]}}"], "4: two of these `results` share a face"),
        (["{roll: Go., results: {1-7: [A]}}"], "4: '1-7' is not on the die"),
        (["count: How many."], "4: a count needs its `answer`"),
        (["contest: {foes: Onix}"], "4: the Trainers can lose this contest: add `lose"),
        (["contest: {foes: {obstacle: a log}, rounds: 2}"], "4: the Trainers can lose this contest"),
        (["contest: {foes: {pokemon: Onix, powers: Squeez}, lose: [Oh]}"], "4: Onix has no 'Squeez': did you mean"),
        (["contest: {foes: Onix, owner: Gus, catch: yes, lose: [Oh]}"], "4: only a wild Pokémon that faints can be"),
        (["{flip: Toss., each: yes, red: [{say: Hi, each: yes}]}"], "4: this is already done for each Trainer"),
        (["{flip: Toss., red: [end: A], yellow: [end: B]}"], "5: this step is never reached"),
        (["Hi", "{go: start, if: alone}"], "5: this can go round for ever, since nothing in the loop is chosen"),
    ],
    ids=lambda value: value[3:40] if isinstance(value, str) else "",
)
def test_a_fault_is_named_with_its_line_and_its_cure(written, steps, fault):
    path = written(
        "  start:\n" + "".join(f"    - {step}\n" for step in (*steps, "end: Bye")), "cast: {Granny: grandma}"
    )
    assert faults(path)[0].startswith(fault)


def faults(path):
    with pytest.raises(FileProblem) as problem:
        check_episode(read_document(path))
    return [f"{line}: {cause}" for line, cause in problem.value.faults]


@pytest.mark.parametrize(
    ("scenes", "top", "fault"),
    [
        ("  a: [{flip: Toss., red: b}]\n  b: [end: Bye]", "", "3: 'a' is a dead end"),
        ("  a: [{end: Bye, if: alone}]", "", "3: 'a' is a dead end"),
        ("  a: [end: Bye]\n  b: [end: Bye]", "", "4: no step leads to 'b'"),
        ("  a: [{flip: Toss., red: b}, end: Bye]\n  b: [{flip: Toss.}, go: b]", "", "4: from 'b' the story goes round"),
        ("  a: [end: Bye]", "cast: {Gus: gaint}", "4: there is no voice 'gaint': did you mean 'giant'?"),
        ("  a: [remember: key, end: Bye]", "keep: kee", "4: nothing remembers 'kee': did you mean 'key'?"),
        (f"  a: [{'Hi, ' * 1000}end: Bye]", "", "1: an episode has at most 1000 steps"),
        ("  a: [end: Bye]", "recap: You ate {snack}.", "4: {snack} has no value here"),
    ],
    ids=lambda value: value[:30],
)
def test_a_fault_of_the_whole_story_is_named_once(written, scenes, top, fault):
    (found,) = faults(written(scenes, top))
    assert found.startswith(fault)


@pytest.mark.parametrize("use", ['{say: "Yum, {snack}", if: snack}', '{end: Oh., if: not snack}, "Yum, {snack}"'])
def test_an_answer_that_may_be_unset_can_be_used_under_its_own_condition(written, use):
    assert check_episode(read_document(written(f"  a: [{{flip: Toss., red: [{ASK}]}}, {use}, end: Bye]")))


KEYS = st.sampled_from(sorted({*STEP_KEYS}.union(*STEP_KEYS.values(), ["foes", "words", "between", "Gus", "1-3"])))
WORDS = st.sampled_from(["a", "yes", "2", "Onix", "{trainer} <", "not a", "", " "])
VALUES = st.recursive(
    WORDS, lambda inner: st.lists(inner, max_size=2) | st.dictionaries(KEYS, inner, max_size=3), max_leaves=6
)
BOX = Assets(power_cards(), ["knock"], ["giant"], {})


@given(st.lists(VALUES, max_size=2))
def test_any_jumble_of_steps_is_refused_or_comes_back_whole_from_a_saved_game(steps):
    try:
        episode = load_episode(
            Document(make_schema.SCHEMA, {"title": "T", "scenes": {"a": [*steps, {"end": "Bye"}]}}), BOX
        )
    except FileProblem:
        return
    saved = episode.model_dump(mode="json", exclude_none=True)
    assert Episode.model_validate(saved).steps == episode.steps


@pytest.mark.parametrize("path", OURS, ids=lambda path: path.stem)
def test_our_episodes_come_back_whole_from_a_saved_game(path):
    episode = read_document(path).as_record(Episode)
    assert Episode.model_validate_json(episode.model_dump_json(exclude_none=True)) == episode


def test_the_schema_is_current():
    assert make_schema.SCHEMA.read_text("utf-8") == make_schema.schema(), "run tools/make_schema.py"


def test_the_schema_accepts_our_episodes_and_refuses_a_mistake():
    validator = jsonschema.Draft202012Validator(json.loads(make_schema.SCHEMA.read_text("utf-8")))
    for path in OURS:
        validator.validate(as_an_editor_reads(yaml.load(path.read_text("utf-8"), yaml.BaseLoader)))
    assert not validator.is_valid({"title": "T", "scenes": {"a": [{"contest": {"foes": "Onix", "size": "huge"}}]}})
    assert not validator.is_valid({"title": "T", "scenes": {"a": ["Hi"]}, "casst": {}})


def as_an_editor_reads(value):
    """YAML 1.2, in which `yes` is a word."""
    if isinstance(value, dict):
        return {key: as_an_editor_reads(each) for key, each in value.items()}
    return (
        list(map(as_an_editor_reads, value)) if isinstance(value, list) else int(value) if value.isdecimal() else value
    )


def faults_in(path):
    with pytest.raises(FileProblem) as refused:
        check_file(path)
    return refused.value.faults


@pytest.mark.parametrize(("voice", "hint"), [("old man", "grandpa"), ("little girl", "girl"), ("gaint", "giant")])
def test_a_voice_is_suggested_by_its_sense(written, voice, hint):
    ((_, cause),) = faults_in(written("  a: [end: Bye.]", f"cast: {{Gus: {voice}}}"))
    assert cause.endswith(f"did you mean {hint!r}?")


def test_several_faults_of_syntax_are_named_at_once(written):
    steps = "Gus: Look: a bird!", "Fine.", "*whispers* Hello.", "{trainer}, wake up!", "ask: Tell me: why?", "end: Bye."
    found = faults_in(written("  a:\n" + "".join(f"    - {each}\n" for each in steps)))
    assert [line for line, _ in found] == [4, 6, 7, 8]


def test_a_number_sign_is_read_and_any_other_hash_in_a_sentence_is_named(written):
    path = written("  a:\n    - It is in locker #4 or #5. # a comment\n    - end: Bye. #2 of them")
    assert [each.text for each in check_episode(read_document(path)).steps.values()] == [
        "It is in locker #4 or #5.",
        "Bye.",
    ]
    ((line, cause),) = faults_in(written("  a:\n    - We all shout #winning together.\n    - end: Bye."))
    assert line == 4 and "# cuts" in cause


@pytest.mark.parametrize(
    ("step", "cause"),
    [
        ("{ask: Well., ideas: [run]}", "with `other`"),
        ("{ask: Well., ideas: [{words: run, if: alone}], other: {win: [Hi.]}}", "always works"),
        ("{ask: Well., ideas: [run, {words: soar, if: can fli}], other: {win: [Hi.]}}", "did you mean 'can fly'?"),
        ("{ask: Well., ideas: [run, 'use {hat}'], other: {win: [Hi.]}}", "{hat} has no value"),
        ("contest: {foes: {obstacle: a log}, edge: plan}", "nothing remembers 'plan'"),
    ],
)
def test_a_fault_in_an_idea_or_an_edge_is_named(written, step, cause):
    assert cause in faults_in(written(f"  a: [{step}, end: Bye.]"))[0][1]


def test_new_cards_starts_a_sound_file_and_a_blank_figure_in_it_is_named(tablevoice, home):
    path = home / "stories/pokemon/cards.yaml"
    assert tablevoice("new", "cards").returncode == 0 and check_file(path) and power_cards()[-1].can == ("swim",)
    path.write_text(path.read_text("utf-8").replace("hits: 2\n", "hits:\n", 1), "utf-8")
    assert "`hits:` has no number" in faults_in(path)[0][1]
