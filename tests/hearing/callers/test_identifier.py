"""Synthetic shouts in a simulated room: whether they are caught, whose they are, and when they began."""

import shutil
from functools import cache
from pathlib import Path

import numpy as np
import pytest

from tablevoice.cli.measuring import call_vocabulary, enrolled, race_in
from tablevoice.devices.recording import Recording
from tablevoice.files import library
from tablevoice.files.recordings import read_whole
from tablevoice.hearing.asr.recogniser import Detection
from tablevoice.hearing.callers import voices
from tablevoice.hearing.callers.known import KnownCallers
from tablevoice.hearing.callers.seat_calls import SeatSpeech, calls_of
from tablevoice.hearing.callers.seats import SeatSound
from tablevoice.hearing.callers.store import VoiceStore
from tablevoice.language.lexicon import load_lexicon
from tablevoice.problems import Problem
from tablevoice.sound import RATE
from tests.speech import LEO, MAYA, NINA, SAM, Speaker, table, whisper

PLAYERS = {"Maya": MAYA, "Leo": LEO, "Sam": SAM, "Nina": NINA}
TALK = "I think we should have some dinner soon because it is getting quite late and everybody is hungry"


@cache
def vocabulary(word="ubongo"):
    return call_vocabulary(word, tuple(PLAYERS), load_lexicon())


def race_and_more(audio, callers=None, word="ubongo"):
    return race_in(Recording([audio], audio.shape[1]), whisper(), vocabulary(word), callers or KnownCallers())


def race(audio, callers=None, word="ubongo"):
    return race_and_more(audio, callers, word)[0]


def shout(onset, player, words="Ubongo!", level=1.0, stretch=1.2):
    return onset, list(PLAYERS).index(player), level * PLAYERS[player].says(words, stretch)


@cache
def prints_of(player):
    recordings = (Recording([table(shout(0.6, player, stretch=each), seed=9)]) for each in (1.0, 1.15, 1.35))
    return enrolled(recordings, player, whisper(), vocabulary())


def knowing(*players):
    return KnownCallers({"ubongo": {player: prints_of(player) for player in players}})


@pytest.mark.parametrize("word", ["ubongo", "jumanji", "bingo"])
@pytest.mark.parametrize(("player", "stretch"), [("Maya", 1.2), ("Leo", 1.2), ("Leo", 2.4)])
def test_a_call_is_caught_once_with_its_onset_even_when_drawn_out(word, player, stretch):
    (call,) = race(table(shout(0.8, player, f"{word}!", stretch=stretch)), word=word).calls
    assert call.onset == pytest.approx(0.8, abs=min(0.06, call.error))


def test_talk_is_not_a_call():
    assert (
        race(table(shout(0.6, "Leo", TALK), shout(8, "Maya", "Go on, you can do it! Where is the long one?"))).calls
        == []
    )


def test_a_call_in_the_middle_of_talk_that_never_pauses_is_caught():
    talk = np.tile(LEO.says(TALK, 1), 3)
    (call,) = race(table((0.6, 1, 0.4 * talk), shout(6, "Maya", level=1.5))).calls
    assert call.onset == pytest.approx(6, abs=0.2)


def test_a_call_over_the_timers_ticks_keeps_its_true_onset():
    tick = read_whole(library.sounds()["tick"])
    (call,) = race(table(shout(1.0, "Maya"), *((0.42 + 0.25 * n, 3, 15 * tick) for n in range(8)))).calls
    assert call.onset == pytest.approx(1.0, abs=0.04)


def test_one_persons_repeated_call_is_one_call_but_two_peoples_are_two():
    assert len(race(table(shout(0.6, "Leo"), shout(1.9, "Leo", stretch=1.3))).calls) == 1
    assert len(race(table(shout(0.6, "Leo"), shout(1.9, "Maya"))).calls) == 2


@pytest.mark.parametrize("player", ["Maya", "Leo"])
@pytest.mark.parametrize("words", ["Ubongo, {}!", "{}, Ubongo!"])
def test_a_name_with_the_call_says_whose_it_is(words, player):
    found, more = race_and_more(table(shout(0.7, player, words.format(player))))
    (call,) = found.calls
    assert not more
    assert (call.player, call.evidence, call.onset) == (player, "name", pytest.approx(0.7, abs=0.1))


@pytest.mark.parametrize(("quiet", "gap"), [("Nina", 0.01), ("Nina", 0.06), ("Nina", 0.3), ("Maya", 0.3)])
def test_a_loud_name_does_not_claim_a_quiet_call_that_began_before_it(quiet, gap):
    parts = shout(0.6, quiet, f"Ubongo, {quiet}!", 0.6), shout(0.6 + gap, "Leo", "Ubongo, Leo!", 1.5)
    found, more = race_and_more(table(*parts))
    assert ([call.player for call in found.calls], more) == ([None], True)


def test_a_quiet_call_that_begins_under_a_loud_one_is_noticed():
    assert race_and_more(table(shout(0.6, "Leo", level=1.5), shout(0.8, "Maya", level=0.6)))[1]


def test_a_name_is_not_given_to_the_bare_call_that_ran_into_its_own():
    found = race(table(shout(0.6, "Sam", level=1.5), shout(1.4, "Maya", "Ubongo, Maya!")))
    assert [call.onset for call in found.calls] == pytest.approx([0.6, 1.4], abs=0.2)
    assert found.calls[0].player is None


def test_a_loud_name_keeps_its_own_onset_when_a_quiet_call_ran_into_it():
    found = race(table(shout(0.6, "Sam", "Ubongo, Sam!", 0.5), shout(1.4, "Leo", "Ubongo, Leo!", 1.5)))
    assert [call.player for call in found.calls] == [None, "Leo"]
    assert found.calls[0].onset == pytest.approx(0.6, abs=0.06)
    assert found.call_of("Leo").onset == pytest.approx(1.4, abs=0.25)


def test_most_names_are_caught_in_a_high_voice_and_the_rest_are_asked_for():
    names = "Emma", "Jack", "Zoe", "Tom", "Lucas", "Ruby", "Oliver", "Grace"
    players = call_vocabulary("ubongo", names, load_lexicon())
    recordings = {name: Recording([table(shout(0.7, "Maya", f"Ubongo, {name}!"))]) for name in names}
    heard = {
        name: race_in(recording, whisper(), players, KnownCallers())[0].calls[0].player
        for name, recording in recordings.items()
    }
    assert all(player in (name, None) for name, player in heard.items())
    assert sum(map(bool, heard.values())) >= 5


@pytest.mark.parametrize("word", ["again", "done", "at last", "finally"])
def test_another_word_after_the_call_is_not_taken_for_a_name(word):
    players = call_vocabulary("ubongo", ("Ben", "Tom", "Ella", "Finn"), load_lexicon())
    audio = table(shout(0.7, "Leo", f"Ubongo, {word}!"))
    assert [call.player for call in race_in(Recording([audio]), whisper(), players, KnownCallers())[0].calls] == [None]


def in_one_breath(first, second):
    """The second shout begins as the first ends."""
    return table(first, (first[0] + len(first[2]) / RATE, *second[1:]))


@pytest.mark.parametrize("levels", [(1.3, 0.8), (0.8, 1.3)])
def test_named_calls_with_no_pause_between_them_keep_both_names(levels):
    audio = in_one_breath(shout(0.6, "Sam", "Ubongo, Sam!", levels[0]), shout(0, "Maya", "Ubongo, Maya!", levels[1]))
    assert race(audio).settled == ("Sam", "Maya")


@pytest.mark.parametrize("first", ["Sam", "Nina"])
@pytest.mark.parametrize("stretch", [0.95, 1.1])
def test_a_bare_call_is_not_taken_for_the_start_of_anothers_named_one(first, stretch):
    audio = in_one_breath(shout(0.6, first, stretch=stretch), shout(0, "Maya", "Ubongo, Maya!", stretch=stretch))
    assert race(audio).calls[0].player is None


def test_a_name_between_two_calls_is_not_given_to_the_first_if_the_second_has_none():
    found = race(in_one_breath(shout(0.6, "Sam"), shout(0, "Leo", "Leo Ubongo!")))
    assert [call.player for call in found.calls] == [None, None]


def test_a_bare_call_from_nobody_known_is_asked_about():
    found = race(table(shout(0.6, "Maya")))
    assert ([call.player for call in found.calls], found.sure) == ([None], False)


def test_enrolled_voices_are_told_apart():
    found = race(table(shout(0.6, "Sam"), shout(2, "Maya"), shout(3.4, "Leo"), seed=1), knowing("Maya", "Leo", "Sam"))
    assert (found.order, found.sure) == (("Sam", "Maya", "Leo"), True)


def test_a_voice_that_it_does_not_know_is_nobody():
    assert [call.player for call in race(table(shout(0.6, "Sam")), knowing("Maya", "Leo")).calls] == [None]


def test_the_quiet_child_who_was_first_beats_the_loud_adult_who_was_second():
    found = race(table(shout(0.6, "Maya", level=0.6), shout(0.9, "Leo", level=1.5), snr_db=25), knowing("Maya", "Leo"))
    assert found.calls[0].player == "Maya"
    assert found.calls[0].onset == pytest.approx(0.6, abs=0.1)


@pytest.mark.parametrize("gap", [0.01, 0.05])
def test_a_quiet_voice_all_but_hidden_under_a_loud_one_makes_it_ask(gap):
    parts = shout(0.6, "Maya", level=0.6), shout(0.6 + gap, "Leo", level=1.5)
    found, more = race_and_more(table(*parts, snr_db=25), knowing("Maya", "Leo"))
    assert ([call.player for call in found.calls], more) == ([None], True)


def test_other_words_in_a_known_voice_do_not_win_a_place(tmp_path):
    for player in PLAYERS:
        VoiceStore(tmp_path).keep(player, "ubongo", prints_of(player))
    recalled = KnownCallers({"ubongo": VoiceStore(tmp_path).takes("ubongo", tuple(PLAYERS))})
    assert race(table(shout(0.6, "Maya"), shout(2, "Leo", "Hang on!")), recalled).order == ("Maya",)


def test_voices_that_sound_alike_are_warned_of():
    twin = enrolled(
        [Recording([table(shout(0.6, "Maya", stretch=each), seed=4)]) for each in (1.1, 1.25)],
        "Mia",
        whisper(),
        vocabulary(),
    )
    assert voices.alike({"Maya": prints_of("Maya"), "Leo": prints_of("Leo"), "Mia": twin}) == [("Maya", "Mia")]


def test_voice_prints_are_kept_for_next_time_until_they_are_forgotten(tmp_path):
    store = VoiceStore(tmp_path)
    for player in ("Maya", "Leo"):
        store.keep(player, "ubongo", prints_of(player))
    recalled = KnownCallers({"ubongo": VoiceStore(tmp_path).takes("Ubongo", tuple(PLAYERS))})
    assert race(table(shout(0.6, "Leo")), recalled).order == ("Leo",)
    assert store.forget("maya") == 1
    assert list(store.takes("ubongo", tuple(PLAYERS))) == ["Leo"]


def test_voice_prints_of_format_1_still_tell_the_players_apart(tmp_path):
    shutil.copytree(Path(__file__).parents[2] / "stored/format-1/voices", tmp_path / "voices")
    recalled = KnownCallers({"ubongo": VoiceStore(tmp_path / "voices").takes("Ubongo", tuple(PLAYERS))})
    assert race(table(shout(0.6, "Maya"), shout(2, "Leo")), recalled).order == ("Maya", "Leo")


def test_a_newer_voice_print_is_refused_by_name_and_left_untouched(tmp_path, caplog):
    store = VoiceStore(tmp_path)
    store.keep("../Maya", "ubongo", prints_of("Maya"))
    (file,) = tmp_path.iterdir()
    file.write_text('{"version": 2}')
    with pytest.raises(Problem, match="newer Tablevoice"):
        store.keep("../Maya", "ubongo", prints_of("Maya"))
    assert store.takes("ubongo", ("../Maya",)) == {}
    assert file.name in caplog.text and "format 2" in caplog.text
    assert file.read_text() == '{"version": 2}'


def seated(count):
    return KnownCallers(seats=dict(enumerate(list(PLAYERS)[:count])))


@pytest.mark.parametrize("gains", [None, [0.5, 2, 1, 1.5]])
def test_seats_order_overlapping_calls_despite_unequal_gains_and_a_loud_neighbour(gains):
    parts = shout(0.7, "Maya", level=0.6), shout(0.85, "Leo", level=1.8), shout(1.1, "Nina")
    found = race(table(*parts, seats=4, gains=gains, snr_db=25), seated(4))
    assert (found.order, found.sure) == (("Maya", "Leo", "Nina"), True)


def test_a_seats_onset_includes_a_low_first_syllable():
    found = race(table(shout(0.7, "Leo", level=1.5), shout(0.8, "Nina", level=0.6), seats=4), seated(4))
    assert (found.calls[0].player, found.calls[0].onset) == ("Leo", pytest.approx(0.7, abs=0.04))


def test_separate_microphones_that_are_out_of_step_are_brought_into_it():
    audio = table(shout(0.7, "Leo"), shout(0.8, "Maya"), seats=2)
    audio[:, 1] = np.roll(audio[:, 1], round(0.14 * RATE))
    assert race(audio, seated(2)).order == ("Leo", "Maya")


def test_calls_closer_than_it_can_measure_are_not_ruled_on():
    found = race(table(shout(0.7, "Maya"), shout(0.7, "Leo"), seats=2), seated(2))
    assert (sorted(found.too_close()), found.sure) == (["Leo", "Maya"], False)


def test_a_seat_that_only_talks_during_a_call_has_not_called():
    audio = table(shout(0.6, "Leo", "where did the little green piece go"), shout(1.6, "Maya", level=1.5), seats=2)
    assert race(audio, seated(2)).order == ("Maya",)


def test_a_seat_is_not_named_ahead_of_an_unknown_call_at_the_same_moment():
    word = [Detection(0.7, 1.2)]
    leo, faint = SeatSound(1, 0.7, 0.035, 0.1), SeatSound(0, 0.71, 0.035, 0.03)
    calls = calls_of([SeatSpeech("Leo", leo, 0.7, word), SeatSpeech("Maya", faint, 0.71, [])], word)
    assert [call.player for call, _ in calls] == [None, "Leo"]


@pytest.mark.parametrize("gap", [0.01, 1.5])
@pytest.mark.parametrize("seed", range(3))
def test_a_faint_seat_in_a_lively_room_is_not_robbed_by_a_loud_one(gap, seed):
    child = 0.7, 0, 0.6 * Speaker("slt", 1.35).says("Ubongo!", 1 + seed / 8)
    audio = table(child, shout(0.7 + gap, "Sam", level=1.5), seats=4, seed=seed, snr_db=15, echo_db=7)
    found = race(audio, seated(4))
    child_calls = [call for call in found.calls if call.player != "Sam"]
    assert found.call_of("Sam").onset == pytest.approx(0.7 + gap, abs=0.1)
    assert child_calls[0].onset == pytest.approx(0.7, abs=0.06)
    assert set(found.order) <= {"Maya", "Sam"}
    assert found.settled[:1] != ("Sam",)
