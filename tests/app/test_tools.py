"""What it does outside any game."""

import pytest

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
