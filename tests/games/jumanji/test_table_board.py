from collections import Counter

import pytest

from tablevoice.app import phrasebook
from tablevoice.games.jumanji.rules.commands import Landed
from tablevoice.games.jumanji.rules.events import Advanced, JumanjiResult, Retreated
from tablevoice.games.jumanji.rules.game import Jumanji
from tablevoice.narration.paced_playback import seconds_for
from tablevoice.rules.engine.run import Run
from tablevoice.rules.engine.steps import Move
from tablevoice.rules.engine.timers import CountIn
from tests.sitting import Sitting, setup_of

THREE = "Maya,Leo,Sam"
# Draws of the deck's second card, which shows a 3.
A_THREE = {"danger": [1]}


def test_the_deck_has_thirty_riddles_with_the_printed_numbers():
    deck = setup_of("jumanji", THREE).dangers
    assert len({card.riddle for card in deck}) == 30
    assert Counter(card.number for card in deck) == {1: 12, 3: 14, 5: 4}
    assert len({card.symbol for card in deck}) == 7


def test_the_first_named_starts_and_play_passes_left():
    table = Sitting("jumanji", THREE)
    table.say(*["blank", "we made it"] * 3)
    assert [each.player for each in table.all("RollAndMove")] == ["Maya", "Leo", "Sam", "Maya"]


def test_on_a_blank_space_the_others_roll_and_advance_by_the_card():
    table = Sitting("jumanji", THREE, draws=A_THREE)
    assert "Leo and Sam, roll for the saber sword, or the hourglass! Ready! Set! Go!" in table.say("blank")
    table.say("we made it")
    assert table.all("Advanced") == [Advanced(("Leo", "Sam"), 3)]
    assert (len(table.game.dangers.deck.discards), table.game.dangers.grid) == (1, [])


def test_a_failed_rescue_sends_the_active_player_back_and_the_card_to_the_grid():
    table = Sitting("jumanji", THREE, draws=A_THREE)
    table.say("blank", "we failed")
    assert table.all("Retreated") == [Retreated("Maya", 3, rhino_follows=False)]
    assert (len(table.game.dangers.grid), table.run.wait.turn) == (1, "Leo")


def test_with_two_players_the_hourglass_is_not_wild():
    assert "hourglass" not in Sitting("jumanji", "Maya,Leo").say("blank")


@pytest.mark.parametrize(("timer", "seconds"), [(None, 8), (20, 20)])
def test_the_timer_runs_from_go(timer, seconds):
    table = Sitting("jumanji", THREE, timer=timer)
    table.say("blank")
    go = next(at for at, text in table.spoken if text == "Go!")
    table.wait(25)
    rang = next(at for at, sound in table.chimes if sound == "time_up")
    assert rang - go == pytest.approx(seconds, abs=0.11)
    assert table.asking == "HowDidItGo"


@pytest.mark.parametrize("dice", ["table", "virtual"])
@pytest.mark.parametrize("space", ["blank", "jungle"])
@pytest.mark.parametrize("players", ["Maya,Leo", THREE, "Maya,Leo,Sam,Nina"])
def test_a_card_with_its_count_in_takes_under_fifteen_seconds(players, space, dice):
    setup, narrator = setup_of("jumanji", players, dice), phrasebook.narrator()
    for card in range(30):
        run = Run(lambda: Jumanji(setup), lambda *_, card=card: card)
        events = [*run.send(Move(Landed(space), 0)), run.wait.prompt]
        assert isinstance(run.wait.prompt, CountIn)
        assert sum(seconds_for(cue) for event in events for cue in narrator.cues(event, talk="chatty")) < 15, card


def test_the_drums_give_way_to_a_heartbeat_as_the_grid_fills():
    table = Sitting("jumanji", THREE, challenge=6)
    table.say("jungle", "we failed", "we failed")
    narrator = phrasebook.narrator()
    assert [narrator.cues(each)[0].name for each in table.all("DangerDrawn")] == ["drums", "drums", "heartbeat"]


def test_lines_vary_and_shorten_once_the_table_knows_the_routine():
    table = Sitting("jumanji", THREE)
    said = [table.say("five or eight", "five") for _ in range(4)]
    assert len(set(said)) == 4 and len(said[-1]) < len(said[0])


def test_yes_and_no_answer_how_it_went():
    table = Sitting("jumanji", THREE)
    table.say("blank")
    table.wait(12)
    table.say("no")
    assert len(table.game.dangers.grid) == 1


def test_in_the_jungle_everyone_rolls_until_they_succeed_and_then_all_advance():
    table = Sitting("jumanji", THREE)
    table.say("jungle", "we failed", "we failed", "we made it")
    assert (len(table.game.dangers.grid), table.all("Retreated")) == (2, [])
    assert table.last("Advanced").players == ("Maya", "Leo", "Sam")


def test_the_tenth_card_on_the_grid_loses_the_game_for_all():
    table = Sitting("jumanji", THREE)
    table.say("jungle", *["we failed"] * 9)
    assert not table.all("JungleWon")
    table.say("we failed")
    assert table.finish() == JumanjiResult(None, 10)


def test_the_discards_are_reshuffled_when_the_deck_runs_out():
    table = Sitting("jumanji", THREE)
    table.say(*["blank", "we made it"] * 31)
    riddles = [each.riddle for each in table.all("DangerDrawn")]
    assert (len(set(riddles[:30])), len(table.game.dangers.deck.contents)) == (30, 29)


@pytest.mark.parametrize("freeing", ["five", "eight"])
def test_five_or_eight_goes_round_from_the_left_and_skips_the_active_player(freeing):
    table = Sitting("jumanji", THREE)
    table.say("five or eight", "one", "seven", freeing)
    assert [each.roller for each in table.all("RollFiveOrEight")] == ["Leo", "Sam", "Leo"]
    assert [each.freed for each in table.all("SinkingRoll")] == [False, False, True]
    assert table.asking == "RollAndMove"


def test_start_ends_the_wait_for_five_or_eight():
    table = Sitting("jumanji", THREE)
    table.say("wait for 5 or 8", "two", "I'm back at the start")
    assert (table.asking, table.run.wait.turn) == ("RollAndMove", "Leo")


def test_a_bare_wait_is_a_pause_not_the_space():
    table = Sitting("jumanji", THREE)
    table.say("wait")
    assert table.all("Paused") and not table.run.moves


def test_an_even_roll_sends_the_rhino_home_and_moves_the_pawn():
    table = Sitting("jumanji", THREE)
    assert "Leo, move 4 spaces" in table.say("rhino", "Leo", "four")
    assert (table.game.board.blocked, table.asking) == (None, "WhereLanded")


def test_an_odd_roll_applies_the_present_space_and_the_rhino_follows_a_retreat():
    table = Sitting("jumanji", THREE)
    table.say("rhino", "block Leo", "three", "blank", "we failed")
    assert table.last("Retreated").rhino_follows and table.game.board.blocked == "Leo"


@pytest.mark.parametrize("space", ["start", "rhino"])
def test_a_blocked_players_odd_roll_on_start_or_a_rhino_space_ends_the_turn(space):
    table = Sitting("jumanji", THREE)
    table.say("rhino", "Leo", "three", space)
    assert (table.asking, table.run.wait.turn, table.game.board.blocked) == ("RollAndMove", "Sam", "Leo")


def test_a_blocked_pawn_gets_no_card_advances_until_the_rhino_is_moved():
    table = Sitting("jumanji", THREE)
    table.say("rhino", "Sam", "blank", "we made it")
    assert table.last("Advanced").players == ("Maya",)
    table.say("one", "start", "rhino", "Leo")
    assert table.game.board.blocked == "Leo"


def test_moving_the_rhino_is_optional():
    table = Sitting("jumanji", THREE)
    table.say("rhino", "nobody", "rhino", "blank")
    assert (table.game.board.blocked, table.last("RollToRescue").rescuers) == (None, ("Maya", "Leo"))


def test_roll_for_me_says_how_far_to_move():
    assert "Maya, move 6 spaces" in Sitting("jumanji", THREE, draws={"die": [5]}).say("roll for me")


def test_with_one_at_the_center_any_call_is_theirs():
    table = Sitting("jumanji", THREE)
    table.say("I reached the center", "Jumanji")
    assert table.finish() == JumanjiResult("Maya", 0)


def test_reaching_the_center_does_not_win_without_the_call():
    table = Sitting("jumanji", THREE)
    table.say("I reached the center")
    assert table.finish() is None


def test_a_call_before_any_claim_asks_who_is_there_and_then_counts():
    table = Sitting("jumanji", THREE)
    assert "Who is at the center?" in table.say("Jumanji")
    table.say("Sam")
    assert table.finish().winner == "Sam"


def test_nobody_goes_on_with_the_game_and_forgets_the_call():
    table = Sitting("jumanji", THREE)
    table.say("Jumanji", "nobody", "I reached the center")
    assert (table.finish(), table.asking) == (None, "ShoutToWin")


def test_a_stray_call_does_not_stop_the_timer():
    table = Sitting("jumanji", THREE)
    table.say("blank", "Jumanji")
    table.wait(6)
    assert table.asking == "HowDidItGo"


def test_an_unnamed_claim_just_after_a_card_advance_asks_who():
    table = Sitting("jumanji", THREE)
    assert table.say("blank", "we made it", "I reached the center") == "Who is at the center?"
    table.say("Sam", "Jumanji")
    assert table.finish().winner == "Sam"


def test_with_several_at_the_center_the_first_call_wins_even_if_it_is_recognised_second():
    table = Sitting("jumanji", THREE)
    table.say("Leo and Sam reached the center")
    table.wait(1)
    table.blurt("Jumanji, Leo")
    assert "Sam beat Leo by a quarter of a second!" in table.say("Jumanji, Sam", ago=0.25) + table.wait(5)
    assert table.finish().winner == "Sam"


def test_only_players_at_the_center_are_in_the_race():
    table = Sitting("jumanji", THREE)
    assert "Maya isn't in this race" in table.say("Leo reached the center", "Sam reached the center", "Jumanji, Maya")
    table.say("Jumanji, Leo")
    assert table.finish().winner == "Leo"


def test_too_close_to_call_means_a_call_off_in_which_an_early_call_is_a_false_start():
    table = Sitting("jumanji", THREE)
    table.say("Leo and Sam reached the center")
    table.blurt("Jumanji, Leo")
    assert "too close" in table.say("Jumanji, Sam")
    table.blurt("call off")
    table.wait(1)
    assert table.say("Jumanji, Leo").startswith("False start!")
    table.say("Jumanji, Sam")
    assert table.finish().winner == "Sam"


def test_the_table_can_correct_the_winner():
    table = Sitting("jumanji", THREE)
    table.say("I reached the center", "Jumanji", "that was Leo")
    assert table.finish().winner == "Leo"


@pytest.mark.parametrize("timer", [8, 0])
@pytest.mark.parametrize(
    ("reports", "saved"),
    [
        (["I got it"], []),
        (["I got it", "me too"], [True]),
        (["Leo got it", "Leo got it"], []),
        (["Leo got it", "Sam matched"], [True]),
        (["Leo got it", "I made it"], [True]),
        (["I got it", "we made it"], [True]),
        (["I got it", "I missed"], [False]),
        (["I got it", "Sam is leaving"], [True]),
    ],
)
def test_each_rescuer_is_counted_and_we_speaks_for_all(timer, reports, saved):
    table = Sitting("jumanji", THREE, timer=timer)
    table.say("blank", *reports)
    assert [each.saved for each in table.all("RescueEnded")] == saved


def test_a_child_who_matches_hears_how_many_are_left_and_the_rest_are_asked_for():
    table = Sitting("jumanji", THREE)
    table.say("jungle")
    assert table.say("I got it") == "Yes! 2 more to go."
    table.wait(15)
    assert table.say("Sam got it") == "Sam got it! 1 more to go. Say, I got it. Or say, we failed."


def test_a_lone_rescuer_speaks_for_the_rescue():
    table = Sitting("jumanji", "Maya,Leo")
    table.say("blank", "I got it")
    assert table.last("RescueEnded").saved
