"""Turns a burst of sound into calls, each with its onset and whatever evidence there is of whose it was."""

from collections import defaultdict
from dataclasses import dataclass, field, replace
from itertools import islice

import numpy as np

from tablevoice.hearing.callers import seat_calls, voices
from tablevoice.hearing.callers.prints import Print
from tablevoice.hearing.callers.rivals import untimed_after
from tablevoice.hearing.callers.seat_calls import Seated
from tablevoice.hearing.heard import Listening
from tablevoice.hearing.onsets import CLEAN_ERROR, MASKED_ERROR, OPENS_WITHIN_SECONDS, onset_near, opening_onset
from tablevoice.hearing.recogniser import CLEAR, LIKELY, NEAR_MISS, SUSPECTED, Clip, Recogniser, Span
from tablevoice.rules.engine.race import OVERLAP, Call
from tablevoice.sound import RATE, Samples, silence

FAINT = "faint"  # the evidence for a call that only counts if nothing else was said round it
_LONGEST_SHOUT_SECONDS = 2.5
# Fitted to enrolled players saying the call, and saying other words.
_ODDS_PER_LEAD, _VOUCHED_ODDS, _WORTH_ASKING_ODDS = 18, -6.3, -7.3
_SEAT_SUSPECT_ODDS = -4.0  # a seat's own call is seldom worse, even a faint one in a lively room
_DROWNED_ODDS = -3.5  # a clear call is seldom worse than this, even under another
_FAR_WORSE = 16.0  # than any call that they enrolled; real calls fall by up to 15
_DROWNED_SECONDS = 0.8
_RIVAL_SECONDS = 2.0
_REPEAT_SECONDS = 2.5
_ANOTHER_WORD_SECONDS = 0.4  # after a call's onset
_SAME_RACE_SECONDS = 3.0
_LONGEST_REPLAY_SECONDS = 6
_TAKES = 3


@dataclass(frozen=True)
class Scene:
    clip: Clip  # mono, without the narrator's echo
    channels: Samples  # the same stretch, raw
    begins: float | None  # where the speech starts, unless it started before the clip


def _unlike_them(span: Span, takes: list[Print]) -> bool:
    """A player whose call is always plain to the recogniser may have said something else, such as "Hang on!"."""
    enrolled = [each.odds for each in takes if each.odds is not None]
    return bool(enrolled) and span.odds < min(_DROWNED_ODDS, min(enrolled) - _FAR_WORSE)


@dataclass
class Witness:
    """What is known of the players at this table. It outlives any one game."""

    takes: dict[str, dict[str, list[Print]]] = field(default_factory=lambda: defaultdict(dict))  # by word
    seats: dict[int, str] = field(default_factory=dict)  # by channel
    learning: dict[str, list[Print]] = field(default_factory=lambda: defaultdict(list))
    last_race: Clip | None = None  # for "play it back"
    passed_over: Call | None = None  # the word once more, taken for a repeat or too faint to count
    _suspect: Call | None = None
    _last_onset: float = -np.inf
    _last_stranger: tuple[float, Print] | None = None

    def calls(self, scene: Scene, spans: list[Span], listening: Listening, recogniser: Recogniser) -> list[Call]:
        assert listening.word
        takes = {name: prints for name, prints in self.takes[listening.word].items() if name in listening.players}
        if listening.enrolling:
            found = self._learn(scene, spans, listening.enrolling)
        else:
            spoke = seat_calls.who_spoke(scene.channels, scene.clip.start, self.seats, listening.word, recogniser)
            found = seat_calls.calls_of(spoke, spans)
            found = found or (self._by_voice(scene, spans, takes) if takes else self._unnamed(scene, spans))
            found = self._with_suspect(scene, spans, found or self._vouched_by_seat(scene, spans, spoke))
        if found:
            self._last_onset = found[-1].onset
            self._keep_for_replay(scene.clip, found[0].onset)
        if again := [
            span for span in spans if span.odds >= NEAR_MISS and span.start - self._last_onset > _ANOTHER_WORD_SECONDS
        ]:
            self.passed_over = self._onset(scene, again[-1])
        return found

    def accounted_for(self, end: float) -> None:
        """What was said up to then has proved to be a call, so it is no longer a suspect as well."""
        if self._suspect and self._suspect.onset < end:
            self._suspect = None

    def _with_suspect(self, scene: Scene, spans: list[Span], found: list[Call]) -> list[Call]:
        """What was nearly a call is asked about if a real one follows, or the quiet first caller would be robbed."""
        near_misses = (self._onset(scene, span) for span in spans if NEAR_MISS <= span.odds < CLEAR)
        suspects = [each for each in (self._suspect, *near_misses) if each and each.onset > self._last_onset]
        if not found:
            self._suspect = suspects[-1] if suspects else None
            return []
        ahead = (each for each in suspects if OPENS_WITHIN_SECONDS < found[0].onset - each.onset < _RIVAL_SECONDS)
        return [*islice(ahead, 1), *found]

    def _onset(self, scene: Scene, span: Span) -> Call:
        if scene.begins is not None and span.start - scene.begins < OPENS_WITHIN_SECONDS:
            return Call.unclaimed(opening_onset(scene.clip, scene.begins), CLEAN_ERROR)
        return Call.unclaimed(onset_near(scene.clip, span.start - 0.2, span.start + 0.1), MASKED_ERROR)

    def _unvouched(self, scene: Scene, span: Span) -> list[Call]:
        call = self._onset(scene, span)
        if LIKELY <= span.odds < CLEAR and call.error == CLEAN_ERROR and scene.clip.seconds < _LONGEST_SHOUT_SECONDS:
            return [replace(call, evidence=FAINT)]
        return [call] if span.clear else []

    def _unnamed(self, scene: Scene, spans: list[Span]) -> list[Call]:
        calls = []
        for span in spans:
            for call in self._unvouched(scene, span):
                heard, last = Print.of(scene.clip.between(0, span.end + 0.3), call.onset), self._last_stranger
                self._last_stranger = call.onset, heard
                if not (last and 0 < call.onset - last[0] < _REPEAT_SECONDS and voices.same_voice(heard, last[1])):
                    calls.append(call)
        return calls

    def _by_voice(self, scene: Scene, spans: list[Span], takes: voices.Takes) -> list[Call]:
        """A known voice vouches for a call that the recogniser only suspects."""
        if (begins := scene.begins) is not None:
            if not spans and scene.clip.seconds < _LONGEST_SHOUT_SECONDS:
                spans = [Span(begins, begins, SUSPECTED)]
            elif spans and 0 <= spans[0].start - begins - OPENS_WITHIN_SECONDS < _DROWNED_SECONDS:
                # The call that was spotted may have drowned an earlier one.
                spans = [replace(spans[0], start=begins, end=spans[0].start), *spans]
        calls: list[Call] = []
        busy_until = 0.0
        for span in spans:
            if not calls or span.start >= busy_until:
                calls += self._voiced(scene, span, takes)
                busy_until = span.end + OPENS_WITHIN_SECONDS
            elif span.clear and calls[-1].evidence != OVERLAP:
                calls.append(replace(self._onset(scene, span), evidence=OVERLAP))
        return calls

    def _voiced(self, scene: Scene, span: Span, takes: voices.Takes) -> list[Call]:
        call = self._onset(scene, span)
        heard = Print.of(scene.clip, call.onset)
        match, crowded = voices.identify(heard, takes)
        opens = call.error == CLEAN_ERROR
        odds = span.odds + _ODDS_PER_LEAD * max(0, match.lead)
        # Just after one call, a shout that is anything like it is probably a rival's.
        racing = (
            opens and (match.near or span.odds >= _VOUCHED_ODDS) and 0 < call.onset - self._last_onset < _RIVAL_SECONDS
        )
        if match.lead > 0 and (span.clear or racing or (opens and odds >= _VOUCHED_ODDS)):
            if _unlike_them(span, takes[match.player]):
                return [call]
            more = [untimed_after(call)] if crowded else []
            return [replace(call, player=match.player, evidence="voice", confidence=match.confidence), *more]
        if racing and span.odds > SUSPECTED:
            return [call]
        if opens and match.lead > 0 and odds >= _WORTH_ASKING_ODDS:
            return [replace(call, evidence=FAINT)]
        return self._unvouched(scene, span)

    def _vouched_by_seat(self, scene: Scene, spans: list[Span], spoke: list[Seated]) -> list[Call]:
        """A shout that fell short of a call is asked about if it is likely, or if another call is near."""
        suspects = (each for each in spoke if each.odds(spans) >= _SEAT_SUSPECT_ODDS and each.onset > self._last_onset)
        seat = next(suspects, None)
        if not seat or scene.clip.seconds >= _LONGEST_SHOUT_SECONDS:
            return []
        call = Call.unclaimed(seat.onset, seat.sound.error)
        if seat.odds(spans) >= LIKELY or _ANOTHER_WORD_SECONDS < call.onset - self._last_onset < _RIVAL_SECONDS:
            return [replace(call, evidence=FAINT)]
        self._suspect = call
        return []

    def _learn(self, scene: Scene, spans: list[Span], player: str) -> list[Call]:
        # The word was asked for, so a doubtful one will do, if it is all that was said.
        opening = [
            span for span in spans[:1] if scene.begins is not None and span.start - scene.begins < OPENS_WITHIN_SECONDS
        ]
        wanted = [span for span in spans if span.clear or span in opening]
        calls = [replace(self._onset(scene, span), player=player, evidence="table") for span in wanted]
        if calls and scene.channels.shape[1] > 1:
            loudest = max(seat_calls.levelled_sounds(scene.channels)[1], key=lambda each: each.strength, default=None)
            if not loudest:
                return []
            holder = self.seats.setdefault(loudest.channel, player)
            return [replace(calls[0], player=holder, evidence="seat")]
        for call, span in zip(calls, wanted, strict=True):
            take = replace(Print.of(scene.clip.between(0, span.end + 0.4), call.onset), odds=round(float(span.odds), 1))
            self.learning[player] = [*self.learning[player], take][-_TAKES:]
        return calls

    def _keep_for_replay(self, clip: Clip, onset: float) -> None:
        clip, race = clip.between(onset - 0.2, np.inf), self.last_race
        if race and clip.start - race.start - race.seconds < _SAME_RACE_SECONDS:
            before = np.concatenate([race.samples, silence(_SAME_RACE_SECONDS)])[
                : max(0, round((clip.start - race.start) * RATE))
            ]
            clip = Clip(race.start, np.concatenate([before, clip.samples]))
        self.last_race = clip.between(clip.start + clip.seconds - _LONGEST_REPLAY_SECONDS, np.inf)
