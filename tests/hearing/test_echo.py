import numpy as np

from tablevoice.hearing.double_talk import BLOCK
from tablevoice.hearing.echo import EchoRemover, is_leftover
from tablevoice.sound import RATE, decibels
from tests.speech import LEO, NINA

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
PLAYED_SPAN = slice(SPAN.start - RATE // 2, SPAN.stop)


def test_the_narrator_is_removed_and_is_known_even_if_the_canceller_slips():
    raw, clean, played = room()
    assert decibels(clean[SPAN]) < decibels(raw[SPAN]) - 20
    assert is_leftover(raw[SPAN], raw[SPAN], played[PLAYED_SPAN])


def test_a_player_as_loud_as_the_narrator_is_kept():
    raw, clean, played = room(player_at=SPAN.start)
    assert decibels(clean[SPAN]) > decibels(raw[SPAN]) - 10
    assert not is_leftover(clean[SPAN], raw[SPAN], played[PLAYED_SPAN])
