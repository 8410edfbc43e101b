"""Decides which of the seats that made a sound have called, by spotting the word in each one's microphone."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from tablevoice.hearing.asr.recogniser import Clip, Detection, Recogniser
from tablevoice.hearing.callers import seats
from tablevoice.hearing.judge import Evidence, Judge
from tablevoice.hearing.tuning import ASK_IN_A_RACE, RULE, Onsets, Seats, Spotting
from tablevoice.rules.engine.race import Call
from tablevoice.sound import Samples

JUDGE = Judge("seats")
_INSTANT_SECONDS = 0.001


class SeatSpeech(NamedTuple):
    player: str
    sound: seats.SeatSound
    onset: float  # on the table's clock
    detections: list[Detection]


def who_spoke(
    channels: Samples, start: float, players: Mapping[int, str], word: str, recogniser: Recogniser
) -> list[SeatSpeech]:
    if not players:
        return []
    channels, found = seats.calibrated(channels), []
    for sound in (each for each in seats.seat_sounds(channels) if each.channel in players):
        own = Clip(start, seats.isolated(channels, sound.channel)).between(start + sound.onset - 0.3)
        found.append(SeatSpeech(players[sound.channel], sound, start + sound.onset, recogniser.spot(own, word)))
    return found


def evidence(seat: SeatSpeech, spoke: list[SeatSpeech], mixed: list[Detection]) -> list[Evidence]:
    """For two options: the seat called, and in the order that was measured; or it called, but in another order."""
    own = max(seat.detections, key=lambda each: each.score, default=None)
    during = (each.score for each in mixed if each.start - Seats.MIXED_WITHIN_SECONDS < seat.onset < each.end)
    others = [each for each in spoke if each is not seat]
    strong = [each for each in others if each.sound.strength > Seats.RIVAL_STRENGTH]
    before, after = (
        min((x for x in strong if sign * (x.onset - seat.onset) >= 0), key=lambda x: sign * x.onset, default=None)
        for sign in (-1, 1)
    )
    shared = {
        "strength": 20 * seat.sound.strength,
        "share_of_strongest": seat.sound.strength / max(each.sound.strength for each in spoke),
        "masking": seat.sound.masking,
        "error": 20 * max(each.sound.error for each in (seat, before, after) if each),
        "own_word": own.score if own else Spotting.WEAK,
        "word_lag": 5 * (own.start - seat.onset) if own else 0,
        "mixed_word": max(during, default=Spotting.WEAK),
        "best_word": max((each.score for x in spoke for each in (*x.detections, *mixed)), default=Spotting.WEAK),
        "gap_before": 20 * min(1, seat.onset - before.onset if before else 1),
        "gap_after": 20 * min(1, after.onset - seat.onset if after else 1),
    }
    return [shared, shared | {"out_of_order": 1}]


def calls_of(spoke: list[SeatSpeech], mixed: list[Detection]) -> list[tuple[Call, float]]:
    """Each seat that may have called, and the probability that it did. `mixed` was spotted in all the microphones."""
    found = []
    for seat in spoke:
        player, sound, onset, own = seat
        in_order, out_of_order = JUDGE.probabilities(evidence(seat, spoke, mixed))
        chance, error = in_order + out_of_order, sound.error
        if own and own[0].clear and own[0].start - onset > 2 * Onsets.OPENS_WITHIN_SECONDS:  # they were talking first
            onset, error = own[0].start - 0.05, Onsets.MASKED_ERROR
        elif out_of_order > ASK_IN_A_RACE:  # an error that reaches its neighbour makes the referee ask
            gaps = (abs(each.onset - onset) + _INSTANT_SECONDS for each in spoke if each is not seat)
            error = max(error, min(gaps, default=0))
        named = Call(player, onset, "seat", error, round(chance, 2))
        found.append((named if chance >= RULE else Call.unclaimed(onset, error), chance))
    calls = [call for call, chance in found if chance >= ASK_IN_A_RACE]
    placed = ((_unclaimed_first(call, calls), chance) for call, chance in found if chance >= ASK_IN_A_RACE)
    return sorted(placed, key=lambda each: each[0].onset)


def _unclaimed_first(call: Call, calls: list[Call]) -> Call:
    """Moves an unclaimed call ahead of any seat that it ties with, so that the table is asked first."""
    tied = [each.onset for each in calls if each.player and 0 <= call.onset - each.onset <= max(each.error, call.error)]
    return replace(call, onset=min(tied) - _INSTANT_SECONDS) if tied and not call.player else call
