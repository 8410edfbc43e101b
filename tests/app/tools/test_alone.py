"""Each of the table's tools, outside any game."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.night import Night

TWO = "two", "Maya", "yes", "Leo", "yes"


@pytest.mark.parametrize(
    ("words", "seconds"),
    [
        (["set a timer for two minutes"], 120),
        (["start a 45 second timer"], 45),
        (["set a timer for a minute and a half"], 90),
        (["set the timer for half a minute"], 30),
        (["set a timer", "ten seconds"], 10),
    ],
)
def test_a_timer_rings_when_its_time_is_up(words, seconds):
    night = Night(*words, seconds - 2, "flip a coin")
    assert night.spoken.index("Time's up!") > night.answers[-1][2]
    assert night.source.now - Night(*words, "cancel the timer").source.now == pytest.approx(seconds, abs=3)


def test_a_timer_can_be_asked_about_paused_and_cancelled():
    night = Night("set a timer for one minute", 20, "pause", 100, "go on", "time left", "stop the timer", 100)
    assert 35 <= night.all("SecondsLeft")[0].seconds <= 40 and not night.all("TimerRang")


def test_dice_are_rolled_and_added_up():
    rolls = Night(*["roll two dice"] * 30, "roll a twenty sided die", "roll a die").all("DiceShow")
    assert [len(each.faces) for each in rolls] == [2] * 30 + [1, 1]
    assert {face for each in rolls[:30] for face in each.faces} == {1, 2, 3, 4, 5, 6}
    assert all(each.total == sum(each.faces) for each in rolls)


def test_a_modifier_is_added_or_taken_away():
    night = Night("roll two d six plus three", "roll a die minus 7")
    added, taken = night.all("DiceShow")
    assert (added.total, taken.total) == (sum(added.faces) + 3, taken.faces[0] - 7)
    assert f"That makes {added.total}!" in night.spoken


def test_a_coin_lands_on_either_side():
    assert {"Heads!", "Tails!"} <= set(Night(*["flip a coin"] * 12).spoken)


def test_who_goes_first_asks_once_who_is_there():
    chosen = Night("who goes first", *TWO, *["who goes first"] * 11).all("GoesFirst")
    assert len(chosen) == 12 and {each.player for each in chosen} == {"Maya", "Leo"}


@pytest.mark.parametrize(
    ("words", "call"),
    [
        (["listen for Bingo"], "Bingo"),
        (["Listen for the word: Go Fish!", "yes"], "go fish"),
        (["listen for a word", "Potato.", "no", "Tomato!", "yes"], "tomato"),
    ],
)
def test_any_word_is_refereed_race_after_race(words, call):
    races = f"{call} Leo", f"{call} Maya", 10, call, "Maya", "that's enough", f"{call} Leo"
    night = Night(*words, *TWO, *races)
    assert [(each.player, each.place) for each in night.all("Placed")] == [("Leo", 1), ("Maya", 2), ("Maya", 1)]


def test_talk_of_listening_is_table_talk():
    night = Night("you never listen for long", "listen for the door while I am in the kitchen")
    assert not any(understood for _, understood, _ in night.answers)


@pytest.mark.parametrize(
    ("words", "seconds"),
    [
        ("set a timer for half an hour", 1800),
        ("set a timer for 1.5 minutes", 90),
        ("set a timer for 2.25 hours", 8100),
        ("set a timer for an hour and a quarter", 4500),
        ("set a timer for three quarters of an hour", 2700),
        ("set a timer for two and a half minutes", 150),
        ("set a timer for 1 hour 20 minutes", 4800),
        ("set a timer for two minutes thirty", 150),
        ("set a timer for a hundred and fifty seconds", 150),
        ("set a timer for 10,800 seconds", 10800),
        ("set a timer for one second", 1),
        ("give us an eight minute timer", 480),
        ("could you start a half hour timer please", 1800),
        ("let me know in twelve minutes", 720),
    ],
)
def test_a_length_is_taken_as_people_say_it(words, seconds):
    (told,) = Night(words, "cancel all timers").all("TimerSet")
    assert 60 * (told.minutes or 0) + (told.seconds or 0) == seconds


@pytest.mark.parametrize("length", ["four hours", "181 minutes", "zero seconds"])
def test_a_length_past_the_limit_is_refused_with_the_limit(length):
    night = Night(f"set a timer for {length}")
    assert not night.all("TimerSet") and "A timer can be from one second to three hours long." in night.spoken


def test_several_timers_ring_in_order_and_are_told_apart_by_name_or_length():
    timers = "set a roast lamb timer for 3 minutes", "set a timer for 100 seconds", "set a timer for 5 minutes"
    night = Night(*timers, "set an egg timer for 2 minutes", "cancel the timer", "cancel the five minute timer")
    assert night.reply_to("cancel the timer").startswith("I have more than one.")
    assert [each for each in night.spoken if each.startswith("Time's up")] == [
        "Time's up, on the timer for 1 minute 40 seconds!",
        "Time's up, on the egg timer!",
        "Time's up, on the roast lamb timer!",
    ]


@pytest.mark.parametrize(
    ("words", "left"),
    [
        (["add thirty seconds to the egg timer"], 130),
        (["take a minute off the egg timer"], 40),
        (["restart the egg timer"], 120),
        (["pause the egg timer", 500, "resume the egg timer"], 100),
        (["cancel the egg timer", "undo"], 100),
        (["set a timer for an hour", "undo"], 100),
    ],
)
def test_a_running_timer_is_changed(words, left):
    night = Night(
        "set an egg timer for two minutes", 16, *words, "how long is left on the egg timer", "cancel all timers"
    )
    assert left - 13 <= night.all("TimersRead")[-1].timers[0].seconds <= left


def test_a_timer_that_has_rung_does_not_ring_again_for_an_undo():
    night = Night("set an egg timer for ten seconds", "Maya gets one", 20, "undo", 20)
    assert len(night.all("TimerRang")) == 1 and night.all("Undone")[0].phrase == "Maya gets one"


def test_some_dice_are_kept_while_the_rest_are_rolled():
    first = Night("roll six dice").all("DiceShow")[0].faces
    plural = ("ones", "twos", "threes", "fours", "fives", "sixes")[first[0] - 1]
    ways = [f"keep the {plural}", "roll the rest"], [f"keep the {plural} and roll the rest"]
    for words in ways:
        second = Night("roll six dice", *words).all("DiceShow")[1]
        assert second.kept == (first[0],) * first.count(first[0]) and len(second.kept + second.rolled) == 6
    again = Night("roll six dice", f"reroll the {first[0]}").all("DiceShow")[1]
    assert again.kept == first[1:]


def test_dice_that_are_not_showing_cannot_be_kept():
    night = Night("roll two dice", "keep the one the two and the three")
    assert night.all("NotShowing") and not night.all("DiceKept")


def test_a_die_has_any_number_of_sides_and_an_undo_does_not_roll_it_afresh():
    first, second = Night("roll 3d1000+12", "undo", "roll three d a thousand plus twelve").all("DiceShow")
    assert first == second and first.total == sum(first.faces) + 12 and max(first.faces) > 100


def test_a_pack_gives_each_card_once_and_is_refilled_from_its_discards():
    draws = ["draw thirteen cards"] * 4
    night = Night(*draws, "draw a card", "discard that", "how many cards are left", "next card")
    cards = [each.card for each in night.all("CardDrawn")]
    assert len(set(cards)) == 52 and cards[52:] == cards[51:52] and len(night.all("DeckEmpty")) == 1
    assert "0 cards left, with 51 drawn and 1 discarded" in night.reply_to("how many cards are left")


def test_a_familys_deck_is_drawn_from_and_outlives_its_file(home):
    (deck := home / "stories/decks/Sea Life.csv").parent.mkdir(parents=True)
    deck.write_text("question;answer\nWho has eight arms?;an octopus\nWho walks sideways?;a crab\n")
    night = Night("draw from the sea life deck", "what's the answer", "draw from the dinosaur deck")
    assert night.all("CardAnswer")[0].answer in ("an octopus", "a crab") and night.all("NoSuchDeck")
    deck.unlink()
    drawn = night.all("CardDrawn") + Night("draw a card", resume="tools").all("CardDrawn")
    assert {each.card for each in drawn} == {"Who has eight arms?", "Who walks sideways?"}


def test_the_score_pad_needs_no_set_up():
    night = Night("Maya gets twelve", "give Zoë 2,350 points", "take five off Leo", "maya gets 3", "who's winning")
    assert [(each.player, each.points) for each in night.all("PadStanding")[0].scores] == [
        ("Zoë", 2350),
        ("Maya", 15),
        ("Leo", -5),
    ]


@settings(max_examples=12)
@given(st.integers(0, 99_999))
def test_any_number_of_points_is_understood(points):
    assert Night("put the tools away", f"Maya gets {points}").all("PointsChanged")[0].points == points


@pytest.mark.parametrize(("rule", "winner"), [("highest wins", "Maya"), ("lowest wins", "Leo")])
def test_a_game_is_played_to_a_total(rule, winner):
    night = Night(rule, "play to fifty", "Leo gets 49", "Maya gets 49", "Maya gets one")
    assert [each.winners for each in night.all("TotalReached")] == [(winner,)]


def test_a_correction_replaces_a_score_and_does_not_add_to_it():
    assert Night("Maya gets 50", "no I said Maya gets 15").all("PointsChanged")[-1].points == 15


@pytest.mark.parametrize("words", ["she gets two", "everybody gets five", "the winner gets ten", "who gets three"])
def test_talk_about_points_gets_no_line_on_the_pad(words):
    assert not Night(words).all("PointsChanged")


THREE = "three", "Maya", "yes", "Leo", "yes", "Sam", "yes"


def test_turns_go_round_reverse_and_skip():
    night = Night(
        "whose turn is it", *THREE, "next", "reverse", "next", "skip Leo's turn", "next", "undo", "whose turn"
    )
    assert [each.player for each in night.all("TurnOf")] == ["Maya", "Leo", "Maya", "Sam", "Maya", "Sam"]


def test_a_clock_for_each_turn_starts_afresh_and_one_for_each_player_does_not():
    turns = 15, "next", 5, "next", 15, "remove the turn clock"
    assert not Night("thirty seconds a turn", *TWO, *turns).all("TurnTimeUp")
    night = Night("put the tools away", "thirty seconds for each player", *TWO, *turns)
    assert [each.player for each in night.all("TurnTimeUp")] == ["Maya"]


def test_a_tally_runs_from_race_to_race_and_follows_a_correction():
    races = "snap Leo", 10, "snap Leo", 10, "snap Leo", "snap Maya", "no Maya was first", "what's the score"
    night = Night("listen for snap", *TWO, *races)
    assert [(each.player, each.points) for each in night.all("TallyIs")[0].scores] == [("Leo", 2), ("Maya", 1)]
