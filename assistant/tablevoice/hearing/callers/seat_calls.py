"""Decides which of the seats that made a sound have called, by hearing each one's microphone on its own."""

from dataclasses import dataclass, replace

import numpy as np

from tablevoice.hearing.callers import seats
from tablevoice.hearing.callers.seats import SeatSound
from tablevoice.hearing.onsets import MASKED_ERROR, OPENS_WITHIN_SECONDS
from tablevoice.hearing.recogniser import Clip, Recogniser, Span
from tablevoice.rules.engine.race import Call
from tablevoice.sound import Samples

_INSTANT_SECONDS = 0.001
_FIRST_SYLLABLE_SECONDS = 0.1


@dataclass(frozen=True)
class Seated:
    player: str
    sound: SeatSound
    onset: float  # on the table's clock
    spans: list[Span]

    def odds(self, mixed: list[Span]) -> float:
        """That it began with the call. Masking distorts a faint voice, so the spans of the plain mix count too."""
        opening = (each for each in (*self.spans, *mixed) if abs(each.start - self.onset) < OPENS_WITHIN_SECONDS)
        return max((each.odds for each in opening if self.sound.sure), default=-np.inf)


def levelled_sounds(channels: Samples) -> tuple[Samples, list[SeatSound]]:
    channels = seats.aligned(channels)
    levelled = np.asarray(channels / np.sqrt(seats.gains_in(channels)), np.float32)
    return levelled, seats.seat_sounds(levelled)


def who_spoke(channels: Samples, start: float, players: dict[int, str], word: str, ear: Recogniser) -> list[Seated]:
    if not players:
        return []
    levelled, sounds = levelled_sounds(channels)
    found = []
    for sound in (each for each in sounds if each.channel in players):
        own = Clip(start, seats.isolated(levelled, sound.channel)).between(start + sound.onset - 0.3, np.inf)
        found.append(Seated(players[sound.channel], sound, start + sound.onset, ear.spot(own, word)))
    return found


def calls_of(spoke: list[Seated], spans: list[Span]) -> list[Call]:
    """`spans` are from all of the microphones together."""
    if not any(span.clear for found in (spans, *(each.spans for each in spoke)) for span in found):
        return []
    calls = []
    for seat in spoke:
        onset, error, own = seat.onset, seat.sound.error, seat.spans
        if own and own[0].clear and own[0].start - onset > 2 * OPENS_WITHIN_SECONDS:  # they were talking first
            onset, error = own[0].start - 0.05, MASKED_ERROR
        elif own and onset - own[0].start > _FIRST_SYLLABLE_SECONDS:  # the seat only led from its second syllable
            error = max(error, float(onset - own[0].start) + _FIRST_SYLLABLE_SECONDS)
        if own and seat.sound.sure:
            calls.append(Call(seat.player, onset, "seat", error))
        elif own or (seat.sound.sure and any(span.start - 0.5 < onset < span.end for span in spans)):
            calls.append(Call.unclaimed(onset, error))
    return sorted((_doubts_first(each, calls) for each in calls), key=lambda call: call.onset)


def _doubts_first(call: Call, calls: list[Call]) -> Call:
    """A seat is not announced ahead of an unknown call that began at much the same moment."""
    named = (each for each in calls if each.player)
    level = [each.onset for each in named if 0 <= call.onset - each.onset <= max(each.error, call.error)]
    return replace(call, onset=min(level) - _INSTANT_SECONDS) if level and not call.player else call
