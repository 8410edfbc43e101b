import numpy as np
import pytest

from tablevoice.hearing.buffers import AudioHistory
from tablevoice.hearing.double_talk import BLOCK
from tablevoice.hearing.echo import EchoRemover, is_residual_echo
from tablevoice.hearing.echo_fit import is_a_player, subtract_echo
from tablevoice.sound import RATE, decibels
from tests.speech import LEO, NINA
from training import rooms

NARRATION = "Roll the die and tell me the number. Then move your pawn along the path and tell me where you land."
DELAY = RATE // 10


def room(player_at=None):
    played = 0.1 * LEO.says(NARRATION)
    played = played[: len(played) // BLOCK * BLOCK]
    raw = np.roll(played, DELAY) + np.random.default_rng(0).normal(0, 3e-4, len(played)).astype(np.float32)
    if player_at:
        voice = 0.1 * NINA.says("I got a five")
        raw[player_at : player_at + len(voice)] += voice
    remover, clean = EchoRemover(), []
    for heard, given in zip(raw.reshape(-1, BLOCK), played.reshape(-1, BLOCK), strict=True):
        remover.played(given)
        clean.append(remover.clean(heard)[0])
    return raw, np.concatenate(clean), played


SPAN = slice(4 * RATE, 5 * RATE)


def history(raw, clean, played):
    audio = AudioHistory()
    audio.add(raw, clean, played)
    return audio


def test_the_narrator_is_removed_and_is_known_even_if_the_canceller_slips():
    raw, clean, played = room()
    assert decibels(clean[SPAN]) < decibels(raw[SPAN]) - 20
    assert is_residual_echo(history(raw, raw, played), 4, 5)


def test_a_player_as_loud_as_the_narrator_is_kept():
    raw, clean, played = room(player_at=SPAN.start)
    assert decibels(clean[SPAN]) > decibels(raw[SPAN]) - 10
    assert not is_residual_echo(history(raw, clean, played), 4, 5)


def test_the_echo_fit_keeps_a_players_first_syllable_in_a_room_that_rings():
    played, voice = 0.1 * LEO.says(NARRATION), 0.1 * NINA.says("I got a five")[: RATE // 2]
    raw = np.roll(rooms.reverberate(played, np.random.default_rng(0), direct_db=10)[: len(played)], DELAY)
    raw[4 * RATE :][: len(voice)] += voice
    audio = history(raw, raw, played)
    left = subtract_echo(audio, 4, 4.5)
    assert decibels(left - voice) < decibels(voice) - 8
    assert is_a_player(left, audio, 4, 4.5)


@pytest.mark.parametrize("slip", [0, 7, 160, 900])
@pytest.mark.parametrize("at", [2.2, 2.9, 3.6, 4.3])
def test_after_the_echo_fit_the_narrator_is_no_player_even_if_the_delay_slips(at, slip):
    played, moment = 0.1 * LEO.says(NARRATION), round(at * RATE)
    raw = np.concatenate([np.roll(played, DELAY)[:moment], np.roll(played, DELAY + slip)[moment:]])
    audio = history(raw, raw, played)
    assert not is_a_player(subtract_echo(audio, at - 0.1, at + 0.25), audio, at - 0.1, at + 0.25)
