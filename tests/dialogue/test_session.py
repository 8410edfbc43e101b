import pytest

from tests.sitting import Sitting


@pytest.fixture
def rolling():
    """Ash is about to roll for Tackle."""
    table = Sitting("contest", "Ash:Bulbasaur,Misty:Poliwag")
    table.say("tackle", "bubble")
    return table


@pytest.fixture
def racing():
    table = Sitting("ubongo", "Maya,Leo")
    table.say("next round")
    return table


def rolls(table):
    return [move.command.number for move in table.run.moves[2:]]


@pytest.mark.parametrize("talk", ["dinner is at five", "five more minutes", "who ate the crisps", "", "5 " * 200])
def test_table_talk_gets_no_reaction(rolling, talk):
    chimes = len(rolling.chimes)
    assert rolling.say(talk) == ""
    assert (rolls(rolling), len(rolling.chimes)) == ([], chimes)


@pytest.mark.parametrize(
    "said", ["um, I got a five", "It's a five!", "5", "six, I mean five", "four, no, five", "I rolled a 5."]
)
def test_commands_are_understood_as_people_say_them(rolling, said):
    rolling.say(said)
    assert rolls(rolling) == [5]


def test_two_players_with_no_pause_between_them_are_both_heard(rolling):
    assert rolling.say("three four").startswith("3. Tackle misses. 4! Bubble works!")
    assert rolls(rolling) == [3, 4]


def test_a_valid_answer_cuts_the_narrator_short():
    table = Sitting("contest", "Ash:Bulbasaur,Misty:Poliwag")
    table.blurt("tackle")
    table.wait(0.2)
    assert table.say("bubble").startswith("Bubble! Ash, roll")


def test_repeat_says_the_last_thing_again(rolling):
    assert rolling.say("four") == rolling.say("say that again")


def test_undo_and_redo_are_announced(rolling):
    assert rolling.say("four", "undo").startswith("I took back, four.") and rolling.run.wait.turn == "Ash"
    assert rolling.game.contest.contestants[1].pokemon.hits == 0
    assert rolling.say("redo").startswith("I put back, four. 4!")
    assert rolling.game.contest.contestants[1].pokemon.hits == 4


def test_there_may_be_nothing_to_undo_or_redo():
    table = Sitting("jumanji", "Maya,Leo")
    assert "nothing to take back" in table.say("undo")
    assert "nothing to put back" in table.say("blank", "undo", "jungle", "redo")


def test_undo_never_rerolls_a_generated_die_or_redraws_a_card():
    for seed in range(5):
        table = Sitting("jumanji", "Maya,Leo", seed=seed)
        table.say("roll for me", "blank", "undo", "undo", "roll for me", "jungle")
        assert len(set(table.all("MovePawn"))) == len({each.riddle for each in table.all("DangerDrawn")}) == 1


def test_the_last_move_of_a_game_can_be_undone(rolling):
    rolling.say("four", "one", "tackle", "bubble", "four", "one", "undo")
    assert (rolling.finish(), rolling.asking) == (None, "RollForPower")


def test_no_i_said_corrects_the_last_move(rolling):
    assert rolling.say("five", "No, I said six").startswith("Sorry! I'll change five, to six. 6.")
    assert rolls(rolling) == [6]


def test_doubt_becomes_a_question(rolling):
    assert rolling.say("five", sure=False) == "Did you say five?"
    assert rolls(rolling) == []
    rolling.say("yes")
    assert rolls(rolling) == [5]


def test_a_near_miss_for_a_pause_is_obeyed_unless_the_table_has_been_talking(rolling):
    assert rolling.say("hold on", sure=False) == rolling.say("go on", "hold on") != ""
    rolling.say("go on", "is there any more juice")
    assert rolling.say("hold on", sure=False) == ""


def test_a_question_only_adds_to_what_can_be_said(rolling):
    rolling.say("five", sure=False)
    rolling.say("four")
    assert rolls(rolling) == [4]


def test_a_stray_yes_long_after_the_question_is_not_an_answer(rolling):
    rolling.say("five", sure=False)
    rolling.wait(12)
    rolling.say("yeah")
    assert rolls(rolling) == []


def test_after_two_failures_it_offers_yes_or_no(rolling):
    for _ in range(2):
        rolling.say("five", sure=False)
        answer = rolling.say("no")
    assert answer.endswith("Is it one?")
    rolling.say("no", "yes")
    assert rolls(rolling) == [2]


def test_after_a_silence_it_prompts_again_more_simply_twice_at_most(rolling):
    assert rolling.wait(19) == ""
    assert "Count the dots" in rolling.wait(15)
    assert "Say a number from 1 to 6" in rolling.wait(35)
    assert rolling.wait(200) == ""


def test_a_pause_stops_the_timer_and_the_race(racing):
    racing.wait(20)
    left = racing.session.status().seconds_left
    racing.say("hold on")
    assert racing.wait(200) == ""
    assert "We're paused" in racing.say("Ubongo, Maya")
    racing.blurt("go on")
    assert racing.session.status().seconds_left == pytest.approx(left)
    assert not racing.all("Ruling")


def test_a_pause_in_the_count_in_counts_in_again():
    table = Sitting("jumanji", "Maya,Leo")
    table.blurt("blank")
    table.wait(3)
    table.say("wait")
    table.wait(60)
    assert table.say("go on").endswith("Ready! Set! Go!")


def test_undoing_a_call_leaves_the_timer_running(racing):
    racing.say("Ubongo, Maya")
    racing.wait(10)
    racing.say("undo")
    assert racing.session.status().seconds_left < 50


def test_questions_are_answered_at_any_moment(rolling, racing):
    assert rolling.say("whose turn is it").startswith("It's Ash's turn.")
    assert "Poliwag has 4 hits, out of 8." in rolling.say("four", "what's the score")
    assert "no timer" in rolling.say("time left")
    racing.wait(14.5)
    assert racing.say("how much time is left") == "45 seconds left."


@pytest.mark.parametrize(
    ("word", "what", "sign"),
    [("slower", "speed", -1), ("faster", "speed", 1), ("louder", "volume", 1), ("quieter", "volume", -1)],
)
def test_pace_and_volume_change_up_to_a_limit(rolling, word, what, sign):
    before = getattr(rolling.playback.settings, what)
    rolling.say(word)
    assert sign * (getattr(rolling.playback.settings, what) - before) > 0
    assert f"I can't go any {word}" in rolling.say(*[word] * 6)


def test_skip_moves_on_from_a_passage_but_not_from_a_move(rolling):
    assert "can't skip" in rolling.say("skip")
    story = Sitting("pokemon", "Maya")
    story.blurt("a rope")
    story.wait(6)
    assert "flowerpot on her head" not in story.say("skip")


def test_stop_is_confirmed(rolling):
    assert "Say yes or no" in rolling.say("stop")
    rolling.say("no", "four")
    assert (rolling.session.over, rolls(rolling)) == (False, [4])
    rolling.say("stop", "yes")
    assert rolling.session.over


def test_an_unanswered_stop_does_not_leave_the_timer_stopped_in_silence(racing):
    racing.say("stop")
    assert "We're paused. Say go on" in racing.wait(20)


def test_keys_and_taps_can_see_what_was_offered(rolling):
    assert rolling.session.vocabulary_at(rolling.now).offers == rolling.expected.offers
