"""Ideas, what a Pokémon can do, edges, and children who disagree."""

import pytest

from benchmarks.ideas import outcomes
from tablevoice.games.pokemon import campaign
from tablevoice.games.pokemon.entry import answer_words
from tablevoice.games.pokemon.story.decisions import decisions
from tests.games.pokemon.children import told
from tests.sitting import Sitting, setup_of

MAYA, TWO = "Maya:Pikachu", "Maya:Pikachu,Leo:Squirtle"
FIRE = """
ask: The shed is on fire. What do you do?
ideas:
  - {words: [call for help, phone the fire engine], then: [Sirens.]}
  - {words: [put it out with water, squirt it], if: can squirt water, then: ["{helper} does it."]}
other: {win: [Saved.], lose: [Sooty.]}
"""
PLACES = "{choose: Where., remember: spot, options: [the pond, the hill]}", "Off to {spot}."


@pytest.mark.parametrize("words", ["call for help", "we should ring the fire brigade"])
def test_an_idea_is_taken_by_its_meaning_and_no_menu_is_read(scene, words):
    table = scene(MAYA, FIRE)
    assert told(table).endswith("What do you do?")
    assert table.say(words) == "Call for help! Sirens. Done."


@pytest.mark.parametrize("words", ["throw lots of water on it", "Squirtle", "Squirtle, use Bubble"])
def test_a_pokemon_that_can_do_it_is_found_on_anybodys_team(scene, words):
    assert scene(TWO, FIRE).say(words).endswith("Squirtle does it. Done.")


def test_an_idea_that_no_pokemon_can_carry_out_is_praised_and_another_is_asked_for(scene):
    table = scene(MAYA, FIRE)
    assert "none of your Pokémon can squirt water" in table.say("throw lots of water on it")
    assert "Sirens." in table.say("call for help")


@pytest.mark.parametrize(("number", "then"), [("three", "Saved."), ("two", "Sooty.")])
def test_an_idea_that_nobody_foresaw_is_said_back_and_tried_with_a_roll(scene, number, then):
    table = scene(MAYA, FIRE)
    assert table.say("We could tickle it with my feather").startswith("Tickle it with your feather!")
    assert then in table.say(number)


def test_an_idea_that_was_not_heard_surely_is_tried_but_not_said_back(scene):
    answer = scene(MAYA, FIRE).say("bananas in pajamas", sure=False)
    assert "banana" not in answer and "roll the die" in answer


def test_the_opposite_of_an_idea_is_not_taken_for_it(scene):
    table = scene(MAYA, FIRE)
    table.say("we must not phone the fire engine")
    assert not table.all("IdeaTaken")


@pytest.mark.parametrize("words", [None, "I don't know", "poo on it"])
def test_children_who_are_stuck_or_rude_are_read_the_ideas_that_can_work(scene, words):
    table = scene(MAYA, FIRE)
    answer = table.say(words) if words else table.wait(19)
    assert "You could call for help." in answer and "water" not in answer and "poo" not in answer
    table.settle()
    assert "Sirens." in table.say("you choose")


def test_when_a_parent_reads_the_narrator_still_listens_for_the_idea(scene):
    table = scene(MAYA, FIRE, parent_reads=True)
    assert table.say("go on") == "What do you do?"
    table.say("call for help")
    assert "Sirens." in [each.text for each in table.all("Shown")]


def test_most_ideas_in_other_words_are_matched_and_few_wrongly():
    found = [each[2] for each in outcomes()]
    assert found.count("right") > 0.75 * len(found) and found.count("taken for another") < 0.1 * len(found)


def test_a_fainted_pokemon_can_do_nothing_and_an_episodes_own_fact_comes_first(scene):
    assert "Wet." in told(scene(TWO, "{say: Wet., if: can swim}"))
    assert "Wet." not in told(scene(TWO, "remember: can swim", "forget: can swim", "{say: Wet., if: can swim}"))
    table = scene(TWO, "ask: Why?", "{say: Wet., if: can swim}")
    table.game.teams["Leo"][0].fainted = True
    assert "Wet." not in table.say("because")


def test_a_character_may_be_called_other_or_ideas(scene):
    assert "Hi. Ho." in told(scene(MAYA, "Other: Hi.", "Ideas: Ho.", top="cast: {Other: man, Ideas: girl}"))


@pytest.mark.parametrize(("before", "hits"), [("remember: plan", 3), ("{remember: plan, if: fainted}", 0)])
def test_an_edge_gives_the_foe_a_third_of_its_hits(scene, before, hits):
    table = scene(MAYA, before, "contest: {foes: {obstacle: a log, hit_points: 9}, edge: plan}")
    assert table.game.contest.contestants[-1].pokemon.hits == hits


def test_children_who_disagree_choose_by_turns(scene):
    table = scene(TWO, *PLACES, *PLACES, draws={"chooser": [1]})
    for chooser, other, place in (("Leo", "Maya", "the hill"), ("Maya", "Leo", "the pond")):
        table.blurt("the pond")
        table.wait(0.5)
        table.say("no, the hill")
        assert (table.run.wait.turn, table.last("TurnToChoose").following) == (chooser, other)
        assert f"Off to {place}." in table.say(place)


@pytest.mark.parametrize("words", ["we can't agree", "the pond, the hill"])
def test_a_disagreement_may_be_told_or_come_with_no_pause(scene, words):
    table = scene(TWO, *PLACES)
    table.say(words)
    assert table.run.wait.turn == table.last("TurnToChoose").trainer


def test_a_second_child_who_wants_the_same_is_no_disagreement(scene):
    table = scene(TWO, *PLACES)
    table.blurt("the pond")
    assert "Off to the pond." in table.say("the first one") and not table.all("TurnToChoose")


def test_whose_turn_it_is_to_choose_is_kept_for_the_next_evening(written):
    episode = str(written("  a: [{choose: Where., options: [the pond, the hill]}, end: Done.]"))
    choosers = []
    for _ in range(3):
        table = Sitting("pokemon", setup=(setup := setup_of("pokemon", TWO, episode=episode)))
        table.say("we can't agree", "the hill")
        campaign.keep(setup, table.finish())
        choosers.append(table.last("TurnToChoose").trainer)
    assert choosers[0] == choosers[2] != choosers[1]


def test_a_long_answer_is_cut_short_or_else_acknowledged(scene):
    steps = "{ask: What., remember: pet, fallback: a cat}", "You have {pet}."
    assert scene(MAYA, *steps).say("a big green dragon that eats cake").endswith("You have a big green dragon. Done.")
    assert "so let's also say a cat" in scene(MAYA, *steps).say("a big green hairy scary dragon")
    assert "missed some of that" in scene(MAYA, *steps).say("a dragon", sure=False)


@pytest.mark.parametrize(
    ("said", "plan"),
    [
        ("Um, I think we should give him our sandwiches.", "give him your sandwiches"),
        ("Let's run all the way round the house and then we hide in the shed", "run all the way round the house"),
        ("<drums> {trainer}", None),
    ],
)
def test_a_plan_is_said_back_from_the_narrators_side(said, plan):
    assert answer_words().plan_in(said) == plan


def test_a_decision_changes_the_path_only_if_more_than_its_words_differ(scene):
    choices = (f"{{choose: Go., yes: [{step}]}}" for step in ("Hi.", "remember: idle", "remember: key", "give: Onix"))
    episode = scene(MAYA, *choices, "{say: Open., if: key}").game.setup.episode
    assert list(decisions(episode).values()) == [False, False, True, True]


def test_a_story_with_no_use_for_a_pokemon_has_none_chosen(scene):
    assert told(scene("Maya", "Hello.")) == "A test. Hello. Done."
    assert scene("Maya", "Hello, {pokemon}.").asking == "PickPokemon"


def test_where_were_we_gives_the_story_and_the_last_choice(scene):
    table = scene(MAYA, "It is raining.", *PLACES, "{choose: Swim., yes: [Splash.]}", top="about: A wet walk.")
    answer = table.say("the hill", "where were we")
    assert (
        answer == "This story is A test. A wet walk. Your last choice was, the hill. It is raining. Swim. Yes, or no?"
    )
