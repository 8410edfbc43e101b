"""Turns detections of the call word into calls, each with its onset and the evidence for whose it was."""

import math
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from tablevoice.hearing.asr.recogniser import CLEAR_IN_TALK, LIKELY, NEAR_MISS, Clip, Detection, Recogniser
from tablevoice.hearing.callers import seat_calls, seats, voices
from tablevoice.hearing.callers.known import Learnt, Snapshot
from tablevoice.hearing.callers.prints import Enrolled, VoicePrint
from tablevoice.hearing.heard import Vocabulary
from tablevoice.hearing.onsets import onset_near, opening_onset
from tablevoice.hearing.tuning import ACT, ASK, ASK_IN_A_RACE, RULE, Onsets, Races, Spotting
from tablevoice.rules.engine.race import OVERLAP, Call
from tablevoice.sound import Samples

FAINT = "faint"  # the evidence for a call that only counts if nothing else was said round it


class CallAudio(NamedTuple):
    clip: Clip  # mono, without the narrator's echo
    channels: Samples  # the same stretch, raw
    speech_start: float | None  # None if the speech began before the clip
    detections: list[Detection]

    @property
    def short(self) -> bool:
        return self.clip.seconds < Races.MAX_SHOUT_SECONDS

    def opens_with(self, found: Detection) -> bool:
        """The first phone of a word that is drawn out is heard later in proportion."""
        within = max(Onsets.OPENS_WITHIN_SECONDS, Onsets.OPENS_WITHIN_SHARE * (found.end - found.start))
        return self.speech_start is not None and found.start - self.speech_start < within

    def call_at(self, found: Detection) -> Call:
        if self.speech_start is not None and self.opens_with(found):
            return Call.unclaimed(opening_onset(self.clip, self.speech_start), Onsets.CLEAN_ERROR)
        return Call.unclaimed(onset_near(self.clip, found.start - 0.2, found.start + 0.1), Onsets.MASKED_ERROR)


class CallerIdentifier:
    """Belongs to the worker. It remembers only the last few seconds, and returns what it learns of the players."""

    def __init__(self) -> None:
        self.skipped: Call | None = None  # a later detection that was taken for a repeat, or was too faint
        self._near_miss: Call | None = None
        self._last_onset = -math.inf
        self._matches: tuple[tuple[float, voices.Match], ...] = ()  # the latest, each with its onset
        self._last_stranger: tuple[float, VoicePrint] | None = None

    def identify(
        self, audio: CallAudio, vocabulary: Vocabulary, known: Snapshot, recogniser: Recogniser
    ) -> tuple[list[Call], Learnt]:
        assert vocabulary.word
        if vocabulary.enrolling:
            calls, learnt = _enrol(audio, vocabulary.enrolling, known)
        else:
            spoke = seat_calls.who_spoke(audio.channels, audio.clip.start, known.seats, vocabulary.word, recogniser)
            calls = self._by_seat(seat_calls.calls_of(spoke, audio.detections))
            if not calls:
                unenrolled = len(set(vocabulary.players) - set(known.prints))
                calls = self._by_voice(audio, known.prints, unenrolled) if known.prints else self._of_strangers(audio)
            calls, learnt = self._with_near_miss(audio, calls), Learnt()
        if calls:
            self._last_onset = calls[-1].onset
            learnt = learnt._replace(race=audio.clip.between(calls[0].onset - 0.2))
        for each in reversed(audio.detections):
            if each.score >= NEAR_MISS and each.start - self._last_onset > Races.NEXT_WORD_SECONDS:
                self.skipped = audio.call_at(each)
                break
        return calls, learnt

    def forget_near_miss(self, before: float) -> None:
        """Speech that was reported as a call must not be asked about as well."""
        if self._near_miss and self._near_miss.onset < before:
            self._near_miss = None

    def _with_near_miss(self, audio: CallAudio, calls: list[Call]) -> list[Call]:
        """A near miss just before a real call is asked about, or a quiet first caller would lose their place."""
        new = (audio.call_at(each) for each in audio.detections if NEAR_MISS <= each.score < CLEAR_IN_TALK)
        misses = [each for each in (self._near_miss, *new) if each and each.onset > self._last_onset]
        if not calls:
            self._near_miss = misses[-1] if misses else None
            return []
        ahead = (
            each for each in misses if Onsets.OPENS_WITHIN_SECONDS < calls[0].onset - each.onset < Races.RACE_SECONDS
        )
        return [*islice(ahead, 1), *calls]

    def _of_strangers(self, audio: CallAudio) -> list[Call]:
        """With nobody enrolled, voices are compared only to drop one person's repeats."""
        calls = []
        for found in audio.detections:
            for call in _by_score(audio, found):
                heard, last = VoicePrint.of(audio.clip.between(0, found.end + 0.3), call.onset), self._last_stranger
                self._last_stranger = call.onset, heard
                if not (last and 0 < call.onset - last[0] < Races.REPEAT_SECONDS and voices.same_voice(heard, last[1])):
                    calls.append(call)
        return calls

    def _by_voice(self, audio: CallAudio, enrolled: Enrolled, unenrolled: int) -> list[Call]:
        detections = audio.detections
        if (start := audio.speech_start) is not None:
            if not detections and audio.short:
                detections = [Detection(start, start, Spotting.WEAK)]
            elif detections and 0 <= detections[0].start - start - Onsets.OPENS_WITHIN_SECONDS < Races.MASKED_SECONDS:
                # The call that was spotted may have masked an earlier one.
                detections = [Detection(start, detections[0].start, detections[0].score), *detections]
        calls: list[Call] = []
        busy_until = 0.0
        for found in detections:
            if not calls or found.start >= busy_until:
                calls += self._match_voice(audio, found, enrolled, unenrolled)
                busy_until = found.end + Onsets.OPENS_WITHIN_SECONDS
            elif found.clear and calls[-1].evidence != OVERLAP:
                calls.append(replace(audio.call_at(found), evidence=OVERLAP))
        return calls

    def _match_voice(self, audio: CallAudio, found: Detection, enrolled: Enrolled, unenrolled: int) -> list[Call]:
        """A good match with an enrolled voice makes up for a weak detection."""
        call, opens = audio.call_at(found), audio.opens_with(found)
        racing = 0 < call.onset - self._last_onset < Races.RACE_SECONDS
        recent = tuple(
            each for each in self._matches if Races.NEXT_WORD_SECONDS < call.onset - each[0] < Races.CALLED_SECONDS
        )
        called = {each.player: each.probability for _, each in sorted(recent, key=lambda x: x[1].probability)}
        circumstances = voices.Circumstances(found.score, racing, opens, unenrolled, called)
        match = voices.identify(audio.clip, call.onset, enrolled, circumstances)
        self._matches = (*recent, (call.onset, match))
        if match.probability >= RULE:
            return [replace(call, player=match.player, evidence="voice", confidence=round(match.probability, 2))]
        # To miss a call in a race is to rule wrongly, so it takes less to ask then.
        if match.call >= (ASK_IN_A_RACE if racing and opens else ACT):
            return [call]
        if opens and audio.short and match.call >= ASK:
            return [replace(call, evidence=FAINT)]
        self._near_miss = call if opens and match.call >= ASK_IN_A_RACE else self._near_miss
        return []

    def _by_seat(self, found: list[tuple[Call, float]]) -> list[Call]:
        """A seat that only may have called is asked about if another call is near."""
        if not found:
            return []
        (first, _), likeliest = found[0], max(chance for _, chance in found)
        if likeliest >= ACT or Races.NEXT_WORD_SECONDS < first.onset - self._last_onset < Races.RACE_SECONDS:
            return [call for call, _ in found]
        if likeliest >= ASK:
            return [replace(first, evidence=FAINT)]
        self._near_miss = first
        return []


def _by_score(audio: CallAudio, found: Detection) -> list[Call]:
    if not (audio.opens_with(found) and audio.short):
        return [audio.call_at(found)] if found.score >= CLEAR_IN_TALK else []
    if found.clear:
        return [audio.call_at(found)]
    return [replace(audio.call_at(found), evidence=FAINT)] if found.score >= LIKELY else []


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
