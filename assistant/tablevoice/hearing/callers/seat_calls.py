"""Decides which of the seats that made a sound have called, by spotting the word in each one's microphone."""

import math
from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from tablevoice.hearing.asr.recogniser import Clip, Detection, Recogniser
from tablevoice.hearing.callers import seats
from tablevoice.hearing.onsets import MASKED_ERROR, OPENS_WITHIN_SECONDS
from tablevoice.rules.engine.race import Call
from tablevoice.sound import Samples

_INSTANT_SECONDS = 0.001
_FIRST_SYLLABLE_SECONDS = 0.1


class SeatSpeech(NamedTuple):
    player: str
    sound: seats.SeatSound
    onset: float  # on the table's clock
    detections: list[Detection]

    def score(self, mixed: list[Detection]) -> float:
        """The score of its opening as a call. Masking distorts a faint voice, so the plain mix counts too."""
        opening = (each for each in (*self.detections, *mixed) if abs(each.start - self.onset) < OPENS_WITHIN_SECONDS)
        return max((each.score for each in opening if self.sound.sure), default=-math.inf)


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


def calls_of(spoke: list[SeatSpeech], mixed: list[Detection]) -> list[Call]:
    """`mixed` was spotted in the mix of all the microphones."""
    if not any(each.clear for found in (mixed, *(seat.detections for seat in spoke)) for each in found):
        return []
    calls = []
    for player, sound, onset, own in spoke:
        error = sound.error
        if own and own[0].clear and own[0].start - onset > 2 * OPENS_WITHIN_SECONDS:  # they were talking first
            onset, error = own[0].start - 0.05, MASKED_ERROR
        elif own and onset - own[0].start > _FIRST_SYLLABLE_SECONDS:  # the seat only led from its second syllable
            error = max(error, float(onset - own[0].start) + _FIRST_SYLLABLE_SECONDS)
        if own and sound.sure:
            calls.append(Call(player, onset, "seat", error))
        elif own or (sound.sure and any(each.start - 0.5 < onset < each.end for each in mixed)):
            calls.append(Call.unclaimed(onset, error))
    return sorted((_unclaimed_first(each, calls) for each in calls), key=lambda call: call.onset)


def _unclaimed_first(call: Call, calls: list[Call]) -> Call:
    """Moves an unclaimed call ahead of any seat that it ties with, so that the table is asked first."""
    tied = [each.onset for each in calls if each.player and 0 <= call.onset - each.onset <= max(each.error, call.error)]
    return replace(call, onset=min(tied) - _INSTANT_SECONDS) if tied and not call.player else call
