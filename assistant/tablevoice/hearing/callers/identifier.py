"""Turns detections of the call word into calls, each with its onset and the evidence for whose it was."""

import math
from collections.abc import Sequence
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from tablevoice.hearing.asr.recogniser import CLEAR, LIKELY, NEAR_MISS, WEAK, Clip, Detection, Recogniser
from tablevoice.hearing.callers import seat_calls, seats, voices
from tablevoice.hearing.callers.known import Learnt, Snapshot
from tablevoice.hearing.callers.overlap import untimed_after
from tablevoice.hearing.callers.prints import Enrolled, VoicePrint
from tablevoice.hearing.heard import Vocabulary
from tablevoice.hearing.onsets import CLEAN_ERROR, MASKED_ERROR, OPENS_WITHIN_SECONDS, onset_near, opening_onset
from tablevoice.rules.engine.race import OVERLAP, Call
from tablevoice.sound import Samples

FAINT = "faint"  # the evidence for a call that only counts if nothing else was said round it
_MAX_SHOUT_SECONDS = 2.5
# Fusion of the word's score with the voice's margin, fitted to enrolled players saying the call and other words.
_MARGIN_WEIGHT, _ACCEPT_SCORE, _ASK_SCORE = 18, -6.3, -7.3
_MIN_SEAT_SCORE = -4.0  # a seat's own call is seldom worse, even a faint one in a lively room
_MIN_MASKED_SCORE = -3.5  # a clear call is seldom worse, even under another
_MAX_SCORE_DROP = 16.0  # below a player's enrolled calls; real calls fall by up to 15
_MASKED_SECONDS = 0.8
_RACE_SECONDS = 2.0
_REPEAT_SECONDS = 2.5
_NEXT_WORD_SECONDS = 0.4  # after a call's onset


class CallAudio(NamedTuple):
    clip: Clip  # mono, without the narrator's echo
    channels: Samples  # the same stretch, raw
    speech_start: float | None  # None if the speech began before the clip
    detections: list[Detection]

    @property
    def short(self) -> bool:
        return self.clip.seconds < _MAX_SHOUT_SECONDS

    def opens_with(self, found: Detection) -> bool:
        return self.speech_start is not None and found.start - self.speech_start < OPENS_WITHIN_SECONDS

    def call_at(self, found: Detection) -> Call:
        if self.speech_start is not None and self.opens_with(found):
            return Call.unclaimed(opening_onset(self.clip, self.speech_start), CLEAN_ERROR)
        return Call.unclaimed(onset_near(self.clip, found.start - 0.2, found.start + 0.1), MASKED_ERROR)


class CallerIdentifier:
    """Belongs to the worker. It remembers only the last few seconds, and returns what it learns of the players."""

    def __init__(self) -> None:
        self.skipped: Call | None = None  # a later detection that was taken for a repeat, or was too faint
        self._near_miss: Call | None = None
        self._last_onset = -math.inf
        self._last_stranger: tuple[float, VoicePrint] | None = None

    def identify(
        self, audio: CallAudio, vocabulary: Vocabulary, known: Snapshot, recogniser: Recogniser
    ) -> tuple[list[Call], Learnt]:
        assert vocabulary.word
        if vocabulary.enrolling:
            calls, learnt = _enrol(audio, vocabulary.enrolling, known)
        else:
            spoke = seat_calls.who_spoke(audio.channels, audio.clip.start, known.seats, vocabulary.word, recogniser)
            calls = seat_calls.calls_of(spoke, audio.detections)
            calls = calls or (self._by_voice(audio, known.prints) if known.prints else self._of_strangers(audio))
            calls, learnt = self._with_near_miss(audio, calls or self._faint_seat(audio, spoke)), Learnt()
        if calls:
            self._last_onset = calls[-1].onset
            learnt = learnt._replace(race=audio.clip.between(calls[0].onset - 0.2))
        for each in reversed(audio.detections):
            if each.score >= NEAR_MISS and each.start - self._last_onset > _NEXT_WORD_SECONDS:
                self.skipped = audio.call_at(each)
                break
        return calls, learnt

    def forget_near_miss(self, before: float) -> None:
        """Speech that was reported as a call must not be asked about as well."""
        if self._near_miss and self._near_miss.onset < before:
            self._near_miss = None

    def _with_near_miss(self, audio: CallAudio, calls: list[Call]) -> list[Call]:
        """A near miss just before a real call is asked about, or a quiet first caller would lose their place."""
        new = (audio.call_at(each) for each in audio.detections if NEAR_MISS <= each.score < CLEAR)
        misses = [each for each in (self._near_miss, *new) if each and each.onset > self._last_onset]
        if not calls:
            self._near_miss = misses[-1] if misses else None
            return []
        ahead = (each for each in misses if OPENS_WITHIN_SECONDS < calls[0].onset - each.onset < _RACE_SECONDS)
        return [*islice(ahead, 1), *calls]

    def _of_strangers(self, audio: CallAudio) -> list[Call]:
        """With nobody enrolled, voices are compared only to drop one person's repeats."""
        calls = []
        for found in audio.detections:
            for call in _by_score(audio, found):
                heard, last = VoicePrint.of(audio.clip.between(0, found.end + 0.3), call.onset), self._last_stranger
                self._last_stranger = call.onset, heard
                if not (last and 0 < call.onset - last[0] < _REPEAT_SECONDS and voices.same_voice(heard, last[1])):
                    calls.append(call)
        return calls

    def _by_voice(self, audio: CallAudio, enrolled: Enrolled) -> list[Call]:
        detections = audio.detections
        if (start := audio.speech_start) is not None:
            if not detections and audio.short:
                detections = [Detection(start, start, WEAK)]
            elif detections and 0 <= detections[0].start - start - OPENS_WITHIN_SECONDS < _MASKED_SECONDS:
                # The call that was spotted may have masked an earlier one.
                detections = [Detection(start, detections[0].start, detections[0].score), *detections]
        calls: list[Call] = []
        busy_until = 0.0
        for found in detections:
            if not calls or found.start >= busy_until:
                calls += self._match_voice(audio, found, enrolled)
                busy_until = found.end + OPENS_WITHIN_SECONDS
            elif found.clear and calls[-1].evidence != OVERLAP:
                calls.append(replace(audio.call_at(found), evidence=OVERLAP))
        return calls

    def _match_voice(self, audio: CallAudio, found: Detection, enrolled: Enrolled) -> list[Call]:
        """A good match with an enrolled voice makes up for a weak detection."""
        call, opens = audio.call_at(found), audio.opens_with(found)
        match, overlapped = voices.identify(VoicePrint.of(audio.clip, call.onset), enrolled)
        fused = found.score + _MARGIN_WEIGHT * max(0, match.margin)
        # Just after one call, a shout that is anything like it is probably another player's call.
        similar = match.near or found.score >= _ACCEPT_SCORE
        racing = opens and similar and 0 < call.onset - self._last_onset < _RACE_SECONDS
        if match.margin > 0 and (found.clear or racing or (opens and fused >= _ACCEPT_SCORE)):
            if _is_another_word(found, enrolled[match.player]):
                return [call]
            more = [untimed_after(call)] if overlapped else []
            return [replace(call, player=match.player, evidence="voice", confidence=match.confidence), *more]
        if racing and found.score > WEAK:
            return [call]
        if opens and match.margin > 0 and fused >= _ASK_SCORE:
            return [replace(call, evidence=FAINT)]
        return _by_score(audio, found)

    def _faint_seat(self, audio: CallAudio, spoke: list[seat_calls.SeatSpeech]) -> list[Call]:
        """A seat's shout that fell short of a call is asked about if it is likely, or if another call is near."""
        for seat in spoke if audio.short else ():
            if (score := seat.score(audio.detections)) >= _MIN_SEAT_SCORE and seat.onset > self._last_onset:
                call = Call.unclaimed(seat.onset, seat.sound.error)
                if score >= LIKELY or _NEXT_WORD_SECONDS < call.onset - self._last_onset < _RACE_SECONDS:
                    return [replace(call, evidence=FAINT)]
                self._near_miss = call
                break
        return []


def _by_score(audio: CallAudio, found: Detection) -> list[Call]:
    if LIKELY <= found.score < CLEAR and audio.opens_with(found) and audio.short:
        return [replace(audio.call_at(found), evidence=FAINT)]
    return [audio.call_at(found)] if found.clear else []


def _is_another_word(found: Detection, prints: Sequence[VoicePrint]) -> bool:
    """A player whose enrolled calls all scored far higher probably said something else, such as "Hang on!"."""
    scores = [each.score for each in prints if each.score is not None]
    return bool(scores) and found.score < min(_MIN_MASKED_SCORE, min(scores) - _MAX_SCORE_DROP)


def _enrol(audio: CallAudio, player: str, known: Snapshot) -> tuple[list[Call], Learnt]:
    # The word was asked for, so a weak detection will do if the speech opens with it.
    wanted = [each for n, each in enumerate(audio.detections) if each.clear or (not n and audio.opens_with(each))]
    calls = [replace(audio.call_at(each), player=player, evidence="table") for each in wanted]
    if calls and audio.channels.shape[1] > 1:
        sounds = seats.seat_sounds(seats.calibrated(audio.channels))
        if not sounds:
            return [], Learnt()
        channel = max(sounds, key=lambda each: each.strength).channel
        holder = known.seats.get(channel, player)
        return [replace(calls[0], player=holder, evidence="seat")], Learnt(seat=(channel, holder))
    prints = (
        VoicePrint.of(audio.clip.between(0, found.end + 0.4), call.onset, round(float(found.score), 1))
        for call, found in zip(calls, wanted, strict=True)
    )
    return calls, Learnt(tuple((player, each) for each in prints))
