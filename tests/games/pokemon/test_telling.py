"""Each step of the episode format, as the table hears it."""

import re
from pathlib import Path

import pytest

from tablevoice.app import phrasebook
from tablevoice.games.pokemon.entry import answer_words
from tests.games.pokemon.children import told
from tests.sitting import Sitting

MAYA, TWO = "Maya:Pikachu", "Maya:Pikachu,Leo:Eevee"
SNACK = "{ask: What will you bring., remember: snack, fallback: a bun}", "You have {snack}."


def test_the_manuals_example_plays(tmp_path):
    page = (Path(__file__).parents[3] / "docs/episodes.md").read_text("utf-8")
    (tmp_path / "picnic.yaml").write_text(re.findall(r"```yaml\n(.*?)```", page, re.DOTALL)[-1], "utf-8")
    table = Sitting("pokemon", "Maya", episode=str(tmp_path / "picnic.yaml"))
    assert "Not cheese!" in table.say("the fire one", "cheese")
    assert "Is that a crumb for me?" in table.say("we could share our food with it")


def test_gameplay_notes_are_shown_and_never_spoken(scene):
    table = scene(MAYA, "note: Secret.")
    assert (told(table), table.last("Shown").text) == ("A test. Done.", "Secret.")


def test_a_character_has_a_voice_and_a_sound_falls_where_it_is_written(scene):
    table, narrator = scene(MAYA, "Old Gus: One <knock> two.", top="cast: {old gus: Giant}"), phrasebook.narrator()
    cues = [vars(cue) for event in table.events for cue in narrator.cues(event)]
    assert [(cue.get("text") or cue["name"], cue.get("voice")) for cue in cues[1:]] == [
        ("One", "giant"),
        ("knock", None),
        ("Two.", "giant"),
        ("Done.", None),
    ]


def test_a_name_is_never_markup(scene):
    table = scene("<drums>{x}:Pikachu", "Hello {trainers}")
    assert "Hello <drums>{x}" in told(table) and not table.all("StorySound")


def test_silence_is_a_fine_answer_to_a_story_question(scene):
    assert scene(MAYA, "ask: Why?").wait(16) == "That's all right. Done."


@pytest.mark.parametrize("words", ["um", "hmm, let me think"])
def test_a_child_who_is_thinking_gets_the_time_again(scene, words):
    table = scene(MAYA, "{ask: Why., reply: Lovely.}")
    table.wait(8)
    table.say(words)
    assert table.wait(8) == "" and table.say("because") == "Lovely. Done."


def test_extra_time_lengthens_a_childs_thinking_time(scene):
    table = scene(MAYA, 'ask: "{trainer}, why?"', extra_time={"Maya": 2})
    assert table.wait(19) == "" and table.wait(2)


def test_talk_does_not_cut_a_passage_short(scene):
    table = scene(MAYA, "ask: Why?", "One two. Three four. Five six.")
    table.blurt("because")
    table.wait(2)
    assert table.say("is there any juice").endswith("Five six. Done.")


def test_questions_that_name_a_trainer_go_round_the_table(scene):
    table = scene(TWO, *['{ask: "{trainer}?", reply: "{pokemon}!"}'] * 3)
    table.say("a", "b", "c")
    assert told(table) == "A test. Maya? Pikachu! Leo? Eevee! Maya? Pikachu! Done."


def test_joining_in_is_answered_even_after_silence(scene):
    assert scene(MAYA, "{do: Stamp!, reply: Boom.}").wait(7) == "Boom. Done."


@pytest.mark.parametrize(
    ("answer", "sure", "woven"),
    [("Um, I would bring my teddy!", True, "your teddy"), ("jelly", False, "a bun"), ("a big poo", True, "a bun")],
)
def test_an_answer_is_woven_in_unless_it_is_doubtful_or_rude(scene, answer, sure, woven):
    assert f"You have {woven}." in scene(MAYA, *SNACK).say(answer, sure=sure)


@pytest.mark.parametrize(
    ("answer", "thing"),
    [
        ("It's a dragon.", "a dragon"),
        ("Call him Mister Fluff", "Mister Fluff"),
        ("a glass of shiitake soup", None),  # too long
        ("grass", "grass"),
        ("a butterfly, please", "a butterfly"),
        ("a spoon", "a spoon"),
        ("BUTTS", None),
        ("f***", None),
        ("bullshit", None),
        ("I don't know", None),
        ("can you pass that", None),
        ("<drums> {trainer}", None),
        ("", None),
    ],
)
def test_only_a_short_polite_thing_is_said_back(answer, thing):
    assert answer_words().thing_in(answer) == thing


def test_each_child_has_her_own_remembered_answer(scene):
    ask = '{ask: "{trainer}?", each: yes, remember: hat, fallback: a cap}'
    table = scene(
        TWO, ask, '{say: "{trainer} wears {hat}.", each: yes}', '{say: "Thanks, {trainer}.", each: yes, if: hat}'
    )
    assert table.say("a crown", "I don't know").endswith("Maya wears a crown. Leo wears a cap. Thanks, Maya. Done.")


@pytest.mark.parametrize("words", ["the apple tree", "apple tree", "let's go to the tall one", "the second one"])
def test_a_choice_is_made_by_name_description_or_place(scene, words):
    choice = "{choose: Where., remember: spot, options: [the pond, {words: [the apple tree, the tall one]}]}"
    assert scene(MAYA, choice, "Off to {spot}.").say(words).endswith("Off to the apple tree. Done.")


@pytest.mark.parametrize(("words", "then"), [("yeah", "In. Done."), ("no", "Done.")])
def test_a_choice_is_made_by_yes_or_no(scene, words, then):
    assert scene(MAYA, "{choose: Go in., yes: [In.]}").say(words) == then


def test_options_that_are_used_up_are_not_offered(scene):
    options = (
        f"{{words: {name}, if: not {name}, then: [remember: {name}, {name}., go: start]}}" for name in ("up", "out")
    )
    assert scene(MAYA, f"{{choose: Where., options: [{', '.join(options)}]}}").say("out") == "Out! Out. Up. Done."


@pytest.mark.parametrize(
    ("condition", "holds"),
    [
        ("key", True),
        ("not key", False),
        ("[key, lamp]", False),
        ("alone", True),
        ("has Pikachu", True),
        ("has Onix", False),
    ],
)
def test_conditions(scene, condition, holds):
    table = scene(MAYA, "remember: [key, lamp]", "forget: lamp", f"{{if: {condition}, then: [Yes.], else: [No.]}}")
    assert told(table) == f"A test. {'Yes' if holds else 'No'}. Done."


@pytest.mark.parametrize(
    ("words", "ruling"), [("one two three four five", "Yes, 5!"), ("I don't know", "I make it 5.")]
)
def test_a_count_grows_with_the_party_and_helps_a_child_who_is_stuck(scene, words, ruling):
    table = scene(TWO, '{count: How many., answer: 1, per_trainer: 2, reply: "{number} legs."}')
    assert table.say(words) == f"{ruling} 5 legs. Done."


@pytest.mark.parametrize(
    ("number", "then"), [("two", "2! Low. Done."), ("six", "6! Maya got 6. Done."), ("four", "4! Done.")]
)
def test_a_roll_takes_the_branch_of_its_face(scene, number, then):
    assert scene(TWO, '{roll: Jump., results: {1-3: [Low.], 6: ["{trainer} got {number}."]}}').say(number) == then


def test_everyone_flips_and_the_text_is_read_once(scene):
    table = scene(TWO, '{flip: Dive., each: yes, yellow: ["{trainer} floats."], red: ["{trainer} sinks."]}')
    table.say("heads", "red")
    assert re.findall(r"Dive|\w+ floats|\w+ sinks", told(table)) == ["Dive", "Maya floats", "Leo sinks"]


def test_with_virtual_dice_a_child_calls_for_the_throw_and_silence_does_too(scene):
    table = scene(MAYA, "flip: Toss.", "roll: Jump.", dice="virtual", draws={"coin": [0], "die": [2]})
    assert table.say("flip").startswith("Yellow!")
    assert table.wait(9).startswith("3!")


@pytest.mark.parametrize(("flips", "then"), [("yellow red yellow", "Won."), ("red red", "Lost.")])
def test_a_search_ends_once_it_is_won_or_cannot_be(scene, flips, then):
    table = scene(TWO, "{search: Look., needs: 2, tries: 3, win: [Won.], lose: [Lost.]}")
    assert table.say(*flips.split()).endswith(f"{then} Done.")


def test_a_hazards_hits_last_into_the_next_contest_and_never_make_a_pokemon_faint(scene):
    table = scene(TWO, "{hazard: Rocks., hits: 9, win: [Through.]}", "contest: {foes: Onix, lose: [Oh.]}")
    assert "Through." in table.say("two", "three")
    assert [each.pokemon.hits for each in table.game.contest.contestants] == [7, 0, 0]


@pytest.mark.parametrize(("rolls", "then"), [("two four", "Leo did it."), ("two three", "Lost.")])
def test_in_a_roll_off_matching_the_rival_wins(scene, rolls, then):
    step = '{roll_off: Race., against: Gus, win: ["{trainer} did it."], lose: [Lost.]}'
    assert then in scene(TWO, step, draws={"die": [3]}).say(*rolls.split())


def test_a_roll_off_among_trainers_rolls_again_for_a_tie(scene):
    table = scene(f"{TWO},Sam:Onix", "roll_off: Who.", "Off goes {trainer}.")
    assert "Maya and Sam roll again" in table.say("five", "two", "five")
    assert "Off goes Maya." in table.say("three", "one")


def test_a_gift_goes_to_everyone_once_and_a_list_is_a_choice(scene):
    table = scene(TWO, "give: Eevee", "give: [Onix, Zubat]")
    table.say("the bat", "Zubat")
    assert table.finish().teams == {"Maya": ("Pikachu", "Eevee", "Zubat"), "Leo": ("Eevee", "Zubat")}


def test_a_loop_that_the_checker_cannot_see_through_is_stopped(story):
    choice = "{choose: Hm., options: [{words: up, if: x, then: [end: Bye]}, down]}"
    table = story(MAYA, f"  a: [remember: x, forget: x, go: b]\n  b: [{choice}, go: b]")
    assert table.all("StoryTooLong") and not table.finish().finished


def test_when_a_parent_reads_it_shows_the_story_waits_and_does_only_the_dice_and_counting(scene):
    steps = "Hello, {trainers}.", "note: Be slow.", "Gus: <roar> Boo.", "{ask: Why., reply: Good.}", "roll: Jump."
    table = scene(MAYA, *steps, "{count: Add them., answer: 3}", top="cast: {Gus: giant}", parent_reads=True)
    shown = [(each.text, each.note) for each in table.all("Shown")]
    assert shown == [("Hello, Maya.", False), ("Be slow.", True), ("Gus: Boo.", False), ("Why.", False)]
    assert table.wait(60) == "" and table.say("go on") == ""
    assert table.say("go on").startswith("Maya, roll the die")
    assert table.say("four", "next") == "How many is it?"
    table.say("three", "go on")
    assert table.finish().won
    assert not any(each.text in told(table) for each in table.all("Shown"))
