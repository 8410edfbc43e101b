from collections import Counter

import pytest

from tablevoice.games.ubongo.rules.events import UbongoResult
from tablevoice.hearing.callers.overlap import Overlap
from tablevoice.hearing.heard import Heard
from tablevoice.rules.engine.race import Call
from tests.games.ubongo.playing import FOUR, prizes, race, shown, tie
from tests.sitting import Sitting


def test_the_track_holds_nine_sapphires_and_ambers_and_the_pouch_ten_of_each_gem():
    gems = Sitting("ubongo", FOUR).game.gems
    assert Counter(gems.track) == {"sapphire": 9, "amber": 9}
    assert Counter(gems.pouch.contents) == {"ruby": 10, "sapphire": 10, "emerald": 10, "amber": 10}


def test_first_takes_a_sapphire_second_an_amber_and_everyone_a_draw():
    table = Sitting("ubongo", FOUR, draws={"pouch": [0, 1, 2, 1]})
    race(table, "Sam", "Maya", "Nina", "Leo")
    assert prizes(table) == {
        "Sam": ("sapphire", "ruby"),
        "Maya": ("amber", "emerald"),
        "Nina": ("ruby",),
        "Leo": ("amber",),
    }
    assert table.game.gems.scores() == {"Sam": 7, "Maya": 3, "Nina": 4, "Leo": 1}


def test_without_luck_the_gems_go_by_place():
    table = Sitting("ubongo", FOUR, no_luck=True)
    race(table, "Sam", "Maya", "Nina", "Leo")
    assert prizes(table) == {"Sam": ("ruby",), "Maya": ("sapphire",), "Nina": ("emerald",), "Leo": ("amber",)}


def test_with_one_solver_the_rounds_amber_goes_into_the_pouch():
    table = Sitting("ubongo", "Maya,Leo", draws={"pouch": [0]})
    race(table, "Maya")
    assert "amber goes into the pouch" in table.wait(75)
    table.say("next round")
    assert (table.game.gems.pouch.contents.count("amber"), len(table.game.gems.track)) == (11, 16)


def test_the_highest_score_after_nine_rounds_wins():
    table = Sitting("ubongo", "Maya,Leo", no_luck=True)
    for number in range(9):
        race(table, *(("Leo", "Maya") if number < 5 else ("Maya", "Leo")))
    table.wait(60)
    assert table.finish() == UbongoResult("Leo", {"Maya": 31, "Leo": 32})
    assert [each.player for each in table.all("RollForPieces")][:3] == ["Maya", "Leo", "Maya"]


def test_virtual_dice_name_a_face():
    assert "piece set 4" in Sitting("ubongo", FOUR, dice="virtual", draws={"die": [3]}).say("next round")


def test_a_bare_call_is_asked_about_without_stopping_the_timer_or_deafening_it():
    table = Sitting("ubongo", FOUR)
    table.say("next round")
    timer = table.run.wait.timer
    assert table.say("Ubongo") == "Who was that?"
    assert table.say("Ubongo, Leo", "Maya") == "Maya is first! Leo is second!"
    assert table.run.wait.timer == timer


def test_a_repeated_call_is_one_call():
    table = Sitting("ubongo", FOUR)
    race(table, "Maya", "Maya")
    table.say("Ubongo", "Maya")
    assert [call.player for call in table.last("Ruling").calls] == ["Maya"]


def test_alone_a_bare_call_needs_no_name():
    table = Sitting("ubongo", "Maya")
    table.say("next round", "Ubongo")
    assert list(prizes(table)) == ["Maya"]


@pytest.mark.parametrize(("ago", "solvers"), [(4.2, ["Maya", "Leo"]), (3.8, ["Maya"])])
def test_a_call_counts_if_it_began_before_the_end_however_late_it_is_recognised(ago, solvers):
    table = Sitting("ubongo", FOUR)
    race(table, "Maya")
    table.wait(table.run.wait.timer.ends - table.now + 4)
    table.say("Ubongo, Leo", ago=ago)
    assert list(prizes(table)) == solvers
    assert bool(table.all("TooLate")) == ("Leo" not in solvers)


def test_time_up_sounds_on_schedule_but_the_verdict_waits_a_little_for_speech_that_began_in_time():
    table = Sitting("ubongo", FOUR)
    table.say("next round")
    ends = table.run.wait.timer.ends
    table.wait(ends - table.now + 1.3, speech_since=ends - 0.2)
    assert table.all("TimeUp") and not table.all("NobodySolved")
    table.wait(0.4, speech_since=ends - 0.2)
    assert table.all("NobodySolved")


def test_the_time_is_warned_of_and_the_ticks_quicken():
    table = Sitting("ubongo", FOUR)
    table.say("next round")
    assert table.wait(table.run.wait.timer.ends - table.now - 0.1) == "30 seconds! 10 seconds!"
    ticks = [at for at, sound in table.chimes if sound == "tick"]
    assert ticks[1] - ticks[0] > 2 * (ticks[-1] - ticks[-2])


def test_a_round_that_nobody_solves_is_played_again_with_the_same_pieces():
    table = Sitting("ubongo", FOUR)
    table.say("next round")
    table.wait(70)
    assert "Round 1 again" in table.say("next round")
    assert (len(table.all("RollForPieces")), len(table.game.gems.track)) == (1, 18)


def test_skipping_a_round_puts_both_track_gems_into_the_pouch():
    table = Sitting("ubongo", FOUR)
    table.say("next round", "skip this round", "next round")
    assert (table.last("RoundBegan").number, len(table.game.gems.pouch.contents)) == (2, 42)


def test_a_round_ends_when_all_have_called_or_given_up():
    table = Sitting("ubongo", "Maya,Leo,Sam")
    race(table, "Leo")
    assert table.say("I give up") == "Who is giving up?"
    table.say("Sam", "I give up")
    assert (table.asking, list(prizes(table))) == ("SayNextRound", ["Leo"])


def test_next_round_is_refused_while_someone_is_puzzling():
    table = Sitting("ubongo", "Maya,Leo")
    race(table, "Leo")
    assert "still waiting for Maya" in table.say("next round")


def test_a_withdrawn_call_moves_the_others_up_and_draws_stay_with_the_place():
    table = Sitting("ubongo", "Maya,Leo")
    race(table, "Leo", "Maya")
    before = prizes(table)
    assert "Leo. You get your 59 seconds back" in table.say("Leo's is wrong")
    table.say("Ubongo, Leo")
    assert prizes(table) == {"Maya": before["Leo"], "Leo": before["Maya"]}


def test_the_last_round_can_be_challenged_for_five_seconds():
    table = Sitting("ubongo", "Maya,Leo", no_luck=True)
    for _ in range(9):
        race(table, "Maya", "Leo")
    table.wait(4)
    table.say("Leo was first")
    table.wait(60)
    assert table.finish().scores == {"Maya": 35, "Leo": 28}


def test_that_was_leo_gives_him_the_last_call():
    table = Sitting("ubongo", FOUR)
    race(table, "Sam", "Maya")
    assert table.say("that was Leo") == "The order is now Sam and Leo."


@pytest.mark.parametrize(
    ("words", "answer"), [("Sam was first", "Sam is first!"), ("that was Maya", "Maya is second!")]
)
def test_a_correction_that_changes_nothing_is_still_answered(words, answer):
    table = Sitting("ubongo", FOUR)
    race(table, "Sam", "Maya")
    assert table.say(words) == answer


def test_a_tie_for_the_game_is_one_more_puzzle_without_a_timer():
    table = Sitting("ubongo", "Maya,Leo", no_luck=True)
    assert "It's a tie!" in tie(table)
    table.say("next round")
    table.wait(200)
    table.say("Ubongo, Leo")
    assert table.finish() == UbongoResult("Leo", {"Maya": 28, "Leo": 28})


def test_the_timer_can_be_off():
    table = Sitting("ubongo", "Maya,Leo", timer=0)
    table.say("next round")
    assert table.wait(300) == ""
    assert table.say("Ubongo, Maya") == "Maya is first!"


def test_a_call_before_go_is_a_false_start():
    table = Sitting("ubongo", FOUR)
    table.blurt("next round")
    table.wait(2)
    assert table.say("Ubongo, Maya") == "False start! Wait until I say go. Ready! Set! Go!"
    assert not table.all("Ruling")


def test_a_second_call_does_not_cut_short_the_ruling_on_the_first():
    table = Sitting("ubongo", "Maya,Leo")
    table.say("next round")
    table.blurt("Ubongo, Maya")
    table.wait(0.3)
    table.say("Ubongo, Leo")
    assert "Go! Maya is first! Leo is second! Maya beat Leo by" in " ".join(text for _, text in table.spoken)


def test_calls_too_close_to_order_are_left_to_the_table():
    table = Sitting("ubongo", FOUR)
    table.say("next round")
    table.blurt("Ubongo, Maya")
    assert table.say("Ubongo, Leo").endswith("too close for my ears! Who was first?")
    assert table.say("Leo") == "The order is now Leo and Maya."


@pytest.mark.parametrize(("later", "margin"), [(0.02, ""), (0.25, " Maya beat Leo by a quarter of a second!")])
def test_two_voices_in_one_sound_are_asked_about_and_only_a_measured_margin_is_said(later, margin):
    table = Sitting("ubongo", FOUR)
    table.say("next round")
    table.wait(2)
    first = Call(None, table.now - 1, "none", 0.1, 0)
    rival = Overlap(0.9, *(first.onset + later + each for each in (0, -0.04, 0.04)))
    table.session.handle(Heard(first.onset, table.now, "ubongo", calls=(first, rival.call_after(first))))
    assert table.settle() == "I heard more than one of you. Who was first?"
    assert table.say("Maya") == "Maya is first! Did somebody else shout too? Say their name, or say nobody."
    assert table.say("Leo") == f"Leo is second!{margin}"


def test_the_rulings_are_made_ready_while_the_timer_runs():
    table, ready = Sitting("ubongo", "Maya,Leo"), set()
    table.playback.prepare = lambda cues: ready.update(cue.text for cue in cues)
    table.say("next round")
    assert {"Maya is first!", "Leo is second!", "Who was that?", "Did somebody else shout too?"} <= ready


def test_a_call_before_go_is_a_false_start_in_a_call_off_however_late_it_is_recognised():
    table = Sitting("ubongo", "Maya,Leo")
    table.say("next round")
    table.blurt("Ubongo, Maya")
    table.say("Ubongo, Leo", "call off")
    assert table.say("Ubongo, Maya", ago=1) == "False start! Wait until I say go. Go!"
    assert (table.say("Ubongo, Leo") + table.wait(4)).startswith("The order is now Leo and Maya.")


def test_a_ruby_is_worth_four_a_sapphire_three_an_emerald_two_and_an_amber_one():
    table = Sitting("ubongo", FOUR, no_luck=True)
    race(table, "Maya", "Leo", "Sam", "Nina")
    assert table.say("what's the score").startswith(
        "Maya has 4 points. Leo has 3 points. Sam has 2 points. Nina has 1 point."
    )


def test_a_player_who_has_not_solved_it_in_time_takes_no_gem():
    table = Sitting("ubongo", "Maya,Leo,Sam")
    race(table, "Sam", "Leo")
    table.wait(75)
    assert (list(prizes(table)), shown(table, "Maya").gems) == (["Sam", "Leo"], ())


def test_every_new_round_asks_for_new_plates():
    table = Sitting("ubongo", "Maya")
    assert table.say("next round", "Ubongo").endswith("Take new plates. Then say, next round.")


def test_a_round_can_be_challenged_only_until_the_next_begins():
    table = Sitting("ubongo", "Maya,Leo", no_luck=True)
    race(table, "Leo", "Maya")
    assert table.say("next round", "Leo's is wrong") == "Leo hasn't called Ubongo."
    assert shown(table, "Leo").gems == ("ruby",)


def test_a_second_chance_can_be_waived_and_the_unowned_gems_go_back():
    table = Sitting("ubongo", "Maya,Leo")
    race(table, "Leo", "Maya")
    table.say("Maya's is wrong", "next round")
    assert (shown(table, "Maya").gems, len(table.game.gems.track), len(table.game.gems.pouch.contents)) == ((), 16, 40)


def test_the_gems_are_counted_aloud_a_pile_at_a_time_with_the_winners_last():
    table = Sitting("ubongo", "Maya,Leo", no_luck=True)
    for number in range(9):
        race(table, *(("Leo", "Maya") if number < 8 else ("Maya", "Leo")))
    assert (
        "Here are Maya's gems. One ruby makes 4. Add 8 sapphires, that's 28. Maya has 28 points! "
        "Here are Leo's gems. 8 rubies make 32. Add one sapphire, that's 35. Leo has 35 points! Leo wins!"
    ) in table.wait(60)
    assert table.game.picture().podium == ("Leo", "Maya")


def test_only_the_leaders_race_in_the_tie_break_and_its_winner_can_be_challenged():
    table = Sitting("ubongo", "Maya,Leo,Sam", no_luck=True)
    tie(table)
    table.say("next round")
    assert table.say("Ubongo, Sam").startswith("Sam isn't in this race.")
    table.say("Ubongo, Leo", "Leo's is wrong", "Ubongo, Maya")
    table.wait(10)
    assert table.finish().winner == "Maya"


def test_the_other_leader_wins_if_one_leaves_before_the_tie_break():
    table = Sitting("ubongo", "Maya,Leo", no_luck=True)
    tie(table)
    table.say("Maya is leaving")
    assert table.finish() == UbongoResult("Leo", {"Leo": 28})


def test_a_round_stops_waiting_for_a_player_who_leaves():
    table = Sitting("ubongo", "Maya,Leo,Sam", timer=0)
    race(table, "Sam", "Maya")
    assert "Sam, take" in table.say("Leo is leaving")


def test_a_player_who_leaves_before_the_gems_are_given_gives_up_their_place():
    table = Sitting("ubongo", "Maya,Leo", no_luck=True)
    race(table, "Leo")
    table.say("Leo is leaving", "Ubongo")
    assert prizes(table) == {"Maya": ("ruby",)}


def test_a_player_who_leaves_after_the_gems_are_given_changes_nobodys():
    table = Sitting("ubongo", "Maya,Leo", no_luck=True)
    race(table, "Leo", "Maya")
    table.say("Leo is leaving", "next round")
    assert [(each.player, each.gems) for each in table.game.picture().puzzlers] == [("Maya", ("sapphire",))]


def test_playing_without_luck_can_be_chosen_aloud():
    table = Sitting("ubongo", "Maya")
    table.say("play without luck", "next round", "Ubongo")
    assert prizes(table) == {"Maya": ("ruby",)}
