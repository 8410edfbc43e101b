"""Joins bursts of speech into utterances, and reports each as a command, calls, or table talk."""

import math
from dataclasses import dataclass, field, replace
from functools import lru_cache

from tablevoice.hearing.bursts import LULL_SECONDS, Burst, Edge
from tablevoice.hearing.callers.crowds import with_rivals
from tablevoice.hearing.callers.names import with_names
from tablevoice.hearing.callers.next_call import NextCall, call_after_a_name, next_call
from tablevoice.hearing.callers.witness import FAINT, Scene, Witness
from tablevoice.hearing.echo import LONGEST_DELAY_SECONDS, is_leftover
from tablevoice.hearing.heard import Heard, Listening
from tablevoice.hearing.hindsight import is_a_player, without_narrator
from tablevoice.hearing.memory import Memory
from tablevoice.hearing.onsets import CLEAN_ERROR, opening_onset, voice_begins, with_voice_bar
from tablevoice.hearing.recogniser import Clip, Reading, Recogniser
from tablevoice.language.grammar import Grammar
from tablevoice.language.normalise import letters
from tablevoice.rules.engine.race import OVERLAP, Call
from tablevoice.rules.engine.referee import Called

_BEFORE_SECONDS = 0.4  # Silero is late to notice a soft start
_AFTER_SECONDS = 0.15
_SWALLOWED_SECONDS = 0.15  # and later still under the narrator
_LONGEST_COMMAND_SECONDS = 8
_LONGEST_HEAD_START_SECONDS = 2.5
_LONGEST_OPENING_SECONDS = 1.2  # at a chatty table, anything longer before a pause is not the start of a command
_LOOK_SECONDS = 3.5  # of unbroken talk are searched for calls at once,
_LOOK_EVERY_SECONDS = 1.5  # this often
_SETTLED_SECONDS = 0.3  # a call nearer than this to the present may not be over
_DISTINCT_LETTERS = 6  # a command this long is not a stray word in somebody's sentence
_OWN_BREATH_SECONDS = 0.35  # a pause that sets a short answer apart from the talk before it
_CHATTY_SECONDS = 8  # after table talk, the next words are likely to be talk too
_SHORTEST_TALK_SECONDS = 1  # anything shorter may have been a command that was missed
_TALK = Reading("…")


@dataclass(frozen=True)
class _Utterance:
    start: float
    end: float
    reading: Reading
    calls: list[Call] = field(default_factory=list)
    last_answer: Heard | None = None  # its last burst, if that alone could be a short answer


class Listener:
    def __init__(self, recogniser: Recogniser, channels: int = 1, witness: Witness | None = None) -> None:
        self.raw = Memory(channels)
        self.clean = Memory()  # without the narrator's echo
        self.played = Memory()  # what the speaker was given
        self.rest: Burst | None = None  # a second player's part of the last burst, to be taken after the first's move
        self._recogniser = recogniser
        self._witness = witness or Witness()
        self._utterance: _Utterance | None = None
        self._reported_until = self._called_until = self._looked_at = 0.0
        self._talked_at = -math.inf
        # What is worked out in a lull is kept for the pause that it turns into.
        self._cut = lru_cache(maxsize=3)(self._cut_out)
        self._read = lru_cache(maxsize=2)(recogniser.read)
        self._spot = lru_cache(maxsize=1)(recogniser.spot)

    def renewed(self) -> "Listener":
        """Takes over the sound so far, with a fresh recogniser. A hung one can no longer reach it."""
        fresh = Listener(self._recogniser.renewed(), witness=self._witness)
        fresh.raw, fresh.clean, fresh.played = self.raw, self.clean, self.played
        fresh._reported_until, fresh._called_until = self._reported_until, self._called_until
        return fresh

    @property
    def pending_since(self) -> float | None:
        return self._utterance.start if self._utterance else None

    def take(self, burst: Burst, at_first: Listening, now: Listening) -> list[Heard]:
        """`at_first` is what was expected when the utterance began, and `now` when this burst did."""
        self.rest = None
        match burst.edge:
            case Edge.GOES_ON:
                return self._look(burst, at_first, now)
            case Edge.LULL:
                self._anticipate(burst, now)
                return []
            case Edge.PAUSE:
                return self._join(burst, at_first, now)
            case Edge.SILENCE:
                return self._close(at_first)

    def _clip(self, start: float, end: float, after: float = LULL_SECONDS) -> Clip:
        start = max(start, end - _LONGEST_COMMAND_SECONDS)
        return self._cut(max(start - _BEFORE_SECONDS, self._reported_until), start, end + after)

    def _cut_out(self, first: float, speech: float, last: float) -> Clip:
        first, samples = self.clean.mono(first, last)
        if (mended := without_narrator(self.raw, self.played, first, last)) is not None:
            return Clip(first, mended, max(0, speech - first - _SWALLOWED_SECONDS))
        return Clip(first, samples, max(0, speech - first))

    def _reading(self, start: float, end: float, grammar: Grammar) -> Reading:
        if end - start > _LONGEST_COMMAND_SECONDS:
            return _TALK
        return self._read(self._clip(start, end), grammar, amid_talk=self._amid_talk(start))

    def _anticipate(self, burst: Burst, now: Listening) -> None:
        """Talk is full of lulls, so only what could be a command on its own is worth the head start."""
        brief = burst.end - burst.start < _LONGEST_HEAD_START_SECONDS
        if brief and not self._utterance and not self._is_echo(burst.start, burst.end):
            spans = self._spot(self._clip(burst.start, burst.end), now.word) if now.word else []
            if not (spans and self._witness.seats):
                self._reading(burst.start, burst.end, now.grammar)

    def _amid_talk(self, start: float) -> bool:
        follows = self._utterance and self._utterance.start < start and not self._utterance.reading.parse
        return bool(follows) or start - self._talked_at < _CHATTY_SECONDS

    def _is_echo(self, start: float, end: float) -> bool:
        played = self.played.mono(start - LONGEST_DELAY_SECONDS, end)[1]
        if not is_leftover(self.clean.mono(start, end)[1], self.raw.mono(start, end)[1], played):
            return False
        # The canceller may have left only the end of a short word.
        first, raw = self.raw.mono(start - _SWALLOWED_SECONDS, end)
        left = without_narrator(self.raw, self.played, start - _BEFORE_SECONDS, end)
        return left is None or not is_a_player(left[-len(raw) :], raw, self.played, first)

    def _calls(self, start: float, burst: Burst, listening: Listening, until: float) -> list[Call]:
        if not listening.word:
            return []
        spans = self._spot(self._clip(start, burst.end), listening.word)
        clip = self._clip(start, burst.end, _AFTER_SECONDS)  # a voice or a seat is also known by its dying echo
        spans = [each for each in spans if (each.start + each.end) / 2 > self._called_until and each.end <= until]
        channels = self.raw.span(clip.start, clip.start + clip.seconds)[1]
        opens = burst.start >= max(clip.start, self._called_until)
        scene = Scene(clip, channels, voice_begins(clip, burst.start) if opens else None)
        calls = self._witness.calls(scene, spans, listening, self._recogniser)
        calls = [each for each in calls if self._called_until <= each.onset + _AFTER_SECONDS < until]
        if calls:
            self._called_until = max(calls[-1].onset + _SETTLED_SECONDS, *(each.end for each in spans), 0)
        return calls

    def _look(self, burst: Burst, at_first: Listening, now: Listening) -> list[Heard]:
        """Talk that never pauses must not hide a call, or hold it back."""
        if burst.end - burst.start < _LOOK_SECONDS:
            self._recogniser.follow(self._clip(burst.start, burst.end, 0), now.grammar)
            return []
        if burst.end - self._looked_at < _LOOK_EVERY_SECONDS:
            return []
        self._looked_at = burst.end
        waiting = self._utterance and (self._utterance.reading.sure or self._utterance.calls)
        heard = self._close(at_first) if waiting else []
        start = burst.end - _LOOK_SECONDS
        if self._is_echo(start, burst.end):
            return heard
        if calls := self._calls(start, burst, now, burst.end - _SETTLED_SECONDS):
            heard.append(Heard(calls[0].onset, self._called_until, now.word or "", calls=tuple(calls)))
        return heard

    def _next_call(self, burst: Burst, now: Listening) -> NextCall | None:
        if not now.word or now.enrolling or self._witness.seats or burst.start < self._called_until:
            return None
        clip = self._clip(burst.start, burst.end)
        spans = self._spot(clip, now.word)
        if self._utterance:
            return call_after_a_name(clip, spans) if self._utterance.calls else None
        return next_call(clip, spans, now.word, self._recogniser)

    def _join(self, burst: Burst, at_first: Listening, now: Listening) -> list[Heard]:
        if self._is_echo(burst.start, burst.end):
            return []
        if second := self._next_call(burst, now):
            self.rest, burst = replace(burst, start=second.onset), replace(burst, end=second.onset - LULL_SECONDS)
        calls = self._calls(burst.start, burst, now, burst.end + _AFTER_SECONDS)
        chatty = self._amid_talk(burst.start)
        seated = calls and all(call.evidence == "seat" for call in calls)  # no name could add to that
        alone = _TALK if seated else self._reading(burst.start, burst.end, now.grammar)
        if not alone.text and not calls:
            return []
        if second:
            alone = replace(alone, handover=None, vague_name=alone.vague_name or second.bare)
        if (cut := alone.handover) and not calls and not now.free and not self._utterance:
            first = self._reading(burst.start, cut - LULL_SECONDS, now.grammar)
            if first.sure:
                self.rest = replace(burst, start=cut)
                return self._report(_Utterance(burst.start, cut, first), now)
        own, heard, listening = _Utterance(burst.start, burst.end, alone, calls), [], now
        if self._utterance and (joined := self._joined(self._utterance, own, at_first)):
            own, listening = joined, at_first
        elif self._utterance:
            heard = self._report(self._utterance, at_first)
        self._utterance = own
        parse = own.reading.parse
        whole = own.reading.sure and parse and listening.grammar.is_whole(parse) and not listening.free
        # At a chatty table, a short word may only be the start of a sentence.
        hasty = chatty and len(letters(own.reading.text)) < _DISTINCT_LETTERS
        if (whole and not hasty) or (own.calls and all(call.player or call.evidence == OVERLAP for call in own.calls)):
            heard += self._close(listening)
        return heard

    def _joined(self, earlier: _Utterance, own: _Utterance, listening: Listening) -> _Utterance | None:
        """The two as one utterance, unless either stands better alone."""
        rambling = not earlier.reading.parse and earlier.end - earlier.start > _LONGEST_OPENING_SECONDS
        hopeless = rambling and self._amid_talk(earlier.start)
        joined, alone = _TALK if hopeless else self._reading(earlier.start, own.end, listening.grammar), own.reading
        if not (earlier.calls and own.calls):
            for each in (earlier, own):
                each.calls[:] = (call for call in each.calls if call.evidence != FAINT)
        distinct = alone.sure and len(letters(alone.text)) >= _DISTINCT_LETTERS
        if not joined.sure and (earlier.reading.sure or earlier.calls or own.calls or (distinct and not joined.parse)):
            return None
        answer = None
        if alone.sure and alone.parse and not alone.parse.odds and own.start - earlier.end >= _OWN_BREATH_SECONDS:
            answer = Heard(own.start, own.end, alone.text, alone.parse.intents, sure=distinct)
        return _Utterance(earlier.start, own.end, joined, earlier.calls + own.calls, answer)

    def _close(self, listening: Listening) -> list[Heard]:
        utterance, self._utterance = self._utterance, None
        if not utterance:
            return []
        answer = utterance.last_answer
        if answer and not (utterance.reading.sure or utterance.calls or listening.free):
            return [replace(answer, intents=tuple(each for each in answer.intents if each.name != Called.__name__))]
        return self._report(utterance, listening)

    def _report(self, utterance: _Utterance, listening: Listening) -> list[Heard]:
        reading, clip = utterance.reading, self._clip(utterance.start, utterance.end)
        onset = opening_onset(clip, utterance.start) if utterance.start >= clip.start else utterance.start
        if reading.sure and reading.parse and all(each.name != Called.__name__ for each in reading.parse.intents):
            utterance.calls[:] = (each for each in utterance.calls if each.evidence not in (FAINT, "voice", OVERLAP))
        calls = utterance.calls
        if not listening.enrolling:
            named = with_names(calls, self._witness.passed_over, reading, clip, onset, utterance.end)
            calls = with_rivals(named, clip)
        calls = [replace(each, evidence="none") if each.evidence == FAINT else each for each in calls]
        # This comes last, because the voice prints and the rival finder were tuned on onsets without the voice bar.
        calls = [replace(x, onset=with_voice_bar(clip, x.onset)) if x.error == CLEAN_ERROR else x for x in calls]
        if calls:
            self._witness.accounted_for(utterance.end)
        intents = reading.parse.intents if reading.parse and (reading.sure or not calls) else ()
        commands = tuple(each for each in intents if each.name != Called.__name__)
        text = (listening.word or "") if calls and (reading.vague_name or not reading.sure) else reading.text
        sure = reading.sure or not commands
        if listening.free and not reading.sure:
            answer = self._recogniser.transcribe(clip)
            # Only the end of a long answer is in the clip.
            commands, text, sure = (), answer.text, answer.sure and utterance.start >= clip.start
        if not intents and not calls and utterance.end - utterance.start > _SHORTEST_TALK_SECONDS:
            self._talked_at = utterance.end
        self._reported_until = utterance.end
        return [Heard(onset, utterance.end, text, commands, sure, tuple(calls))]
