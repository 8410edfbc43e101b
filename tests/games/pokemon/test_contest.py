import pytest

from tablevoice.games.pokemon.card_box import power_cards
from tablevoice.games.pokemon.contest.events import ContestResult
from tests.sitting import Sitting

ASH_AND_MISTY = "Ash:Bulbasaur,Misty:Poliwag"


def hits(table):
    return tuple(each.pokemon.hits for each in table.game.contest.contestants)


def test_the_rulebooks_contest_between_ash_and_misty_round_by_round():
    table = Sitting("contest", ASH_AND_MISTY)
    table.say("tackle", "bubble", "three", "four")
    assert hits(table) == (3, 0)
    table.say("leech seed", "water gun", "six", "yellow")
    assert hits(table) == (2, 1)
    table.say("five", "yellow")
    assert hits(table) == (6, 1)
    table.say("tackle", "water gun", "five", "four", "red")
    assert hits(table) == (7, 5)
    assert "Bulbasaur faints" in table.say("tackle", "bubble", "three", "four")
    assert table.finish() == ContestResult("Misty", {"Ash": 10, "Misty": 5})
    assert hits(table) == (0, 0)


def test_faces_are_a_set_so_tackle_misses_on_six():
    table = Sitting("contest", ASH_AND_MISTY)
    assert "misses" in table.say("tackle", "bubble", "six")


def test_the_coin_is_flipped_only_after_a_successful_roll():
    table = Sitting("contest", ASH_AND_MISTY)
    table.say("leech seed", "bubble", "two")
    assert (table.asking, table.run.wait.turn) == ("RollForPower", "Misty")


@pytest.mark.parametrize(
    ("said", "total"), [("front", 4), ("heads", 4), ("the yellow one", 4), ("back", 1), ("tails", 1)]
)
def test_front_and_heads_are_yellow_and_back_and_tails_are_red(said, total):
    table = Sitting("contest", ASH_AND_MISTY)
    table.say("tackle", "water gun", "one", "six", said)
    assert hits(table) == (total, 0)


def test_healing_never_goes_below_no_hits():
    table = Sitting("contest", ASH_AND_MISTY)
    table.say("leech seed", "bubble", "six", "yellow")
    assert hits(table) == (0, 1)


def test_attack_again_rolls_the_same_power_at_once_and_may_chain():
    table = Sitting("contest", "Ash:Rattata,Misty:Poliwag")
    table.say("nibble", "bubble", "four", "six", "five", "one")
    assert (hits(table), table.run.wait.turn) == ((0, 3), "Misty")


def test_everyone_rolls_before_fainting_is_checked_and_both_fainting_is_a_draw():
    table = Sitting("contest", "Ash:Poliwag,Misty:Poliwag")
    table.say(*["bubble", "bubble", "four", "four"] * 3)
    assert table.finish() == ContestResult(None, {"Ash": 9, "Misty": 9})


def test_a_pokemon_faints_when_its_hits_equal_its_hit_points():
    table = Sitting("contest", ASH_AND_MISTY)
    table.say(*["tackle", "bubble", "four", "one"] * 2)
    assert table.finish() == ContestResult("Ash", {"Ash": 0, "Misty": 8})


def test_hits_stay_with_a_pokemon_that_is_switched_out():
    table = Sitting("contest", "Ash:Bulbasaur+Pikachu,Misty:Poliwag")
    table.say("tackle", "bubble", "one", "four", "switch to Pikachu", "thunder shock", "bubble", "one", "one")
    assert hits(table) == (0, 0)
    table.say("Bulbasaur, use Tackle")
    assert hits(table) == (3, 0)


def test_switching_is_only_at_the_start_of_a_round():
    table = Sitting("contest", "Ash:Bulbasaur+Pikachu,Misty:Poliwag")
    table.say("tackle", "bubble")
    assert "Now we roll" in table.say("switch to Pikachu")
    assert not table.all("Switched")


def test_a_trainer_whose_pokemon_faints_is_out_even_with_another_on_the_team():
    table = Sitting("contest", "Ash:Bulbasaur+Pikachu,Misty:Poliwag")
    table.say(*["tackle", "bubble", "one", "four"] * 3)
    assert table.finish().winner == "Misty"


def test_a_target_may_be_named_and_is_kept():
    table = Sitting("contest", "Ash:Bulbasaur,Misty:Poliwag,Brock:Onix")
    table.say("tackle on Onix", "bubble", "squeeze", "four", "one", "one", "tackle", "bubble", "squeeze", "four")
    assert hits(table) == (0, 0, 8)


def test_the_narrator_rolls_for_a_lone_trainers_opponent():
    table = Sitting("contest", "Ash:Bulbasaur", draws={"wild": [0], "foe power": [0], "die": [3]})
    assert "Charmander tries Scratch. 4!" in table.say("tackle", "one")
    assert hits(table) == (2, 0)


def test_a_trainer_with_no_pokemon_is_asked_and_may_describe_it():
    table = Sitting("contest", "Ash,Misty:Poliwag")
    assert "Ash sends out Charmander" in table.say("the fire one")


@pytest.mark.parametrize(
    ("before", "mistake", "correction"),
    [
        (["tackle", "bubble"], "seven", "This die has no 7."),
        ([], "bubble", "Bulbasaur doesn't know Bubble."),
        ([], "switch to Poliwag", "Poliwag isn't on your team."),
        ([], "four", "First, pick a power."),
    ],
)
def test_a_command_that_is_wrong_just_now_is_corrected_and_changes_nothing(before, mistake, correction):
    table = Sitting("contest", ASH_AND_MISTY)
    assert correction in table.say(*before, mistake)
    assert len(table.run.moves) == len(before)


def test_there_are_twenty_six_cards_of_the_rulebooks_strength():
    def hits_a_round(power):
        chance, yellow = len(power.faces) / 6, power.yellow
        again = 1 if power.attack_again else 0.5 if yellow and yellow.attack_again else 0
        return chance * (power.hits + (yellow.hits / 2 if yellow else 0)) / (1 - chance * again)

    cards = power_cards()
    assert len(cards) == 26
    assert [
        power.name for card in cards for power in card.powers if not 0.7 <= round(hits_a_round(power), 1) <= 1.7
    ] == []


def test_a_power_or_a_card_may_be_picked_by_its_place():
    table = Sitting("contest", "Ash,Misty:Poliwag")
    assert table.last("PickPokemon").choices == ("Bulbasaur", "Charmander", "Squirtle")
    table.say("somebody else", "the first one", "the second one")
    assert (table.last("PowerNamed").pokemon, table.last("PowerNamed").power) == ("Pikachu", "Quick Attack")


def test_lines_shorten_once_the_routine_is_known():
    table = Sitting("contest", ASH_AND_MISTY)
    lengths = [len(table.say("tackle", "bubble") + table.say("one") + table.say("one")) for _ in range(4)]
    assert lengths[-1] < 0.7 * lengths[0]


def test_the_last_trainer_left_at_the_table_wins():
    table = Sitting("contest", ASH_AND_MISTY)
    table.say("Misty is leaving", "tackle")
    assert table.finish().winner == "Ash"


@pytest.mark.parametrize(
    ("answer", "ruling"),
    [(["eight"], "Yes, 8!"), (["five", "six", "seven", "eight"], "Yes, 8!"), (["nine"], "So close! It's 8.")],
)
def test_with_sums_a_child_adds_up_the_hits_and_may_count_on_aloud(answer, ruling):
    table = Sitting("contest", "Ash:Bulbasaur,Misty:Onix", sums=True)
    asked = table.say("tackle", "squeeze", "four", "one", "tackle", "squeeze", "four")
    assert asked.endswith("Onix has 4 hits, and takes 4 more. Ash, how many is that?")
    assert table.say(*answer).startswith(ruling) and hits(table) == (0, 8)


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("who's on my team", "Misty has Poliwag. Ash has Bulbasaur and Pikachu."),
        ("who is on Ash's team", "Ash has Bulbasaur and Pikachu. Misty, "),
        ("how many hits do I have", "Poliwag has 4 hits, out of 8. Bulbasaur has 0 hits, out of 9."),
        ("how many hits does Pikachu have", "Pikachu has 0 hits, out of 8."),
        ("what are my powers", "Poliwag has 8 hit points. Bubble needs 4, 5, or 6, and makes 3 hits. Water Gun"),
        ("what can Pikachu do", "Quick Attack needs 3, 4, 5, or 6, and makes 1 hit. On a yellow coin, it also attacks"),
        ("what can Snorlax do", "Snorlax has 12 hit points."),
    ],
)
def test_a_childs_question_is_answered_and_changes_nothing(question, answer):
    table = Sitting("contest", "Ash:Bulbasaur+Pikachu,Misty:Poliwag")
    assert answer in table.say("tackle", "bubble", "four", question)
    assert len(table.run.moves) == 3


def test_the_picture_shows_the_cards_in_play_with_their_hits():
    table = Sitting("contest", ASH_AND_MISTY)
    table.say("tackle", "bubble", "four")
    shown = [(each.trainer, each.power, each.card.hits) for each in table.game.picture().contest]
    assert shown == [("Ash", "Tackle", 0), ("Misty", "Bubble", 4)]
