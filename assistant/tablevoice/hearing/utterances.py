"""Joins segments of speech into utterances, and reports each as a command, calls, or table talk."""

from copy import copy
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import NamedTuple

from tablevoice.hearing import echo_fit, levels
from tablevoice.hearing.asr.recogniser import TALK, Clip, Context, Hypothesis, Recogniser
from tablevoice.hearing.buffers import AudioHistory
from tablevoice.hearing.callers.identifier import FAINT, CallAudio, CallerIdentifier
from tablevoice.hearing.callers.known import Learnt, Snapshot
from tablevoice.hearing.callers.named_calls import with_names
from tablevoice.hearing.callers.next_call import NextCall, call_after_a_name, next_call
from tablevoice.hearing.callers.overlap import with_overlaps
from tablevoice.hearing.echo import is_residual_echo
from tablevoice.hearing.endpointing import Endpoint, Segment
from tablevoice.hearing.heard import Heard, Transcript, Vocabulary
from tablevoice.hearing.onsets import opening_onset, voice_start, with_voice_bar
from tablevoice.hearing.recent_talk import RecentTalk, is_amid_talk
from tablevoice.hearing.tuning import Endpointing, Onsets, Utterances
from tablevoice.language.grammar import Grammar, Intent
from tablevoice.language.normalise import letters
from tablevoice.rules.engine.race import OVERLAP, Call
from tablevoice.rules.engine.referee import Called


class Job(NamedTuple):
    segment: Segment
    vocabulary: Vocabulary  # when the segment began
    opening_vocabulary: Vocabulary  # when the open utterance began
    callers: Snapshot


@dataclass
class Result:
    heard: list[Heard] = field(default_factory=list)
    remainder: Segment | None = None  # a second player's part, to be recognised after the first one's move
    learnt: Learnt = field(default_factory=Learnt)
    open_since: float | None = None  # the start of an utterance that may still go on


@dataclass
class _Utterance:
    start: float
    end: float
    hypothesis: Hypothesis
    calls: list[Call] = field(default_factory=list)


def _commands(intents: tuple[Intent, ...]) -> tuple[Intent, ...]:
    return tuple(each for each in intents if each.name != Called.__name__)


def _is_distinct(hypothesis: Hypothesis) -> bool:
    return len(letters(hypothesis.text)) >= Utterances.DISTINCT_LETTERS


class UtteranceRecogniser:
    """Belongs to the worker. It reads the audio history, and changes nothing outside itself."""

    def __init__(self, recogniser: Recogniser, audio: AudioHistory) -> None:
        self._recogniser, self._audio = recogniser, audio
        self._identifier = CallerIdentifier()
        self._open: _Utterance | None = None
        self._reported_until = self._called_until = self._scanned_at = 0.0
        self._talk = RecentTalk()
        # Work done at a tentative endpoint is cached for the pause that confirms it.
        self._cut = lru_cache(maxsize=3)(self._cut_out)
        self._decode = lru_cache(maxsize=2)(recogniser.recognise)
        self._spot = lru_cache(maxsize=1)(recogniser.spot)

    def reloaded(self) -> "UtteranceRecogniser":
        """A successor with a fresh recogniser. It shares no state that a hung thread could change."""
        fresh = UtteranceRecogniser(self._recogniser.reloaded(), self._audio)
        fresh._identifier = copy(self._identifier)
        fresh._reported_until, fresh._called_until = self._reported_until, self._called_until
        return fresh

    def process(self, job: Job) -> Result:
        result = Result()
        match job.segment.endpoint:
            case Endpoint.NONE:
                result = self._scan(job)
            case Endpoint.TENTATIVE:
                self._start_early(job)
            case Endpoint.PAUSE:
                result = self._add_segment(job)
            case Endpoint.SILENCE:
                result = Result(self._close(job.opening_vocabulary))
        return replace(result, open_since=self._open.start if self._open else None)

    def _clip(self, start: float, end: float, post_roll: float = Endpointing.TENTATIVE_SECONDS) -> Clip:
        start = max(start, end - Utterances.MAX_COMMAND_SECONDS)
        return self._cut(
            min(end, max(start - Utterances.PRE_ROLL_SECONDS, self._reported_until)), start, end + post_roll
        )

    def _cut_out(self, first: float, speech: float, last: float) -> Clip:
        clip = self._audio.clean.mono(first, last)
        if (samples := echo_fit.subtract_echo(self._audio, clip.start, last)) is not None:
            return Clip(clip.start, samples, max(0, speech - clip.start - Utterances.ECHO_LAG_SECONDS))
        return replace(clip, lead=max(0, speech - clip.start))

    def _recognise(self, start: float, end: float, grammar: Grammar) -> Hypothesis:
        if end - start > Utterances.MAX_COMMAND_SECONDS:
            return TALK
        clip = self._clip(start, end)
        return self._decode(clip, grammar, self._talk.context(start, clip))

    def _on_request(self, utterance: _Utterance, vocabulary: Vocabulary) -> Hypothesis:
        """What it is, if it was not a command of the game's, and may be one that needs the wake word."""
        start, end, best, second = utterance.start, utterance.end, utterance.hypothesis, vocabulary.on_request
        if not second or best.sure or utterance.calls or end - start > Utterances.MAX_DICTATION_SECONDS:
            return best
        clip, word = self._clip(start, end), second.wake_word
        if not (second.woken or word in best.text.casefold() or self._recogniser.spot(clip, word)):
            return best
        found = self._recognise(start, end, second.grammar())
        addressed = found.parse and (second.woken or word in found.parse.words)
        return found if addressed and (found.sure or not best.parse) else best

    def _amid_talk(self, start: float, end: float) -> bool:
        return is_amid_talk(self._talk.context(start, self._clip(start, end)))

    def _answer_within(self, start: float, end: float, vocabulary: Vocabulary) -> _Utterance | None:
        """A short answer that runs into other talk, or is said over it."""
        if vocabulary.free:
            return None
        clip = self._clip(start, end)
        talk = self._talk.context(start, clip).talk
        for first, last, gap, louder in levels.bursts(clip):
            part = clip.between(first - min(gap / 2, Utterances.PRE_ROLL_SECONDS), last)
            context = Context(gap, talk, louder, cut=True)
            found = self._recogniser.recognise(replace(part, lead=first - part.start), vocabulary.grammar, context)
            if found.sure and first >= self._reported_until and _commands(found.intents):
                return _Utterance(first, last, found)
        return None

    def _is_echo(self, start: float, end: float) -> bool:
        if not is_residual_echo(self._audio, start, end):
            return False
        # The canceller may have left only the end of a player's short word.
        left = echo_fit.subtract_echo(self._audio, start - Utterances.PRE_ROLL_SECONDS, end)
        return left is None or not echo_fit.is_a_player(left, self._audio, start - Utterances.ECHO_LAG_SECONDS, end)

    def _start_early(self, job: Job) -> None:
        """Fills the caches. Talk has many tentative endpoints, so only a possible command is worth it."""
        (start, end, _), word = job.segment, job.vocabulary.word
        if end - start < Utterances.MAX_EARLY_SECONDS and not self._open and not self._is_echo(start, end):
            spotted = word and self._spot(self._clip(start, end), word)
            if not (spotted and job.callers.seats):
                self._recognise(start, end, job.vocabulary.grammar)

    def _calls(self, job: Job, start: float, end: float, until: float) -> tuple[list[Call], Learnt]:
        """The calls in that stretch that are over by `until`, and are not reported yet."""
        if not job.vocabulary.word:
            return [], Learnt()
        spotted = self._spot(self._clip(start, end), job.vocabulary.word)
        spotted = [each for each in spotted if (each.start + each.end) / 2 > self._called_until and each.end <= until]
        clip = self._clip(start, end, Utterances.POST_ROLL_SECONDS)  # reverberation helps to identify a voice or a seat
        opens = job.segment.start >= max(clip.start, self._called_until)
        channels = self._audio.raw.read(clip.start, clip.end)[1]
        audio = CallAudio(clip, channels, voice_start(clip, job.segment.start) if opens else None, spotted)
        calls, learnt = self._identifier.identify(audio, job.vocabulary, job.callers, self._recogniser)
        calls = [each for each in calls if self._called_until <= each.onset + Utterances.POST_ROLL_SECONDS < until]
        if calls:
            self._called_until = max(calls[-1].onset + Utterances.SETTLED_SECONDS, *(each.end for each in spotted), 0)
        return calls, learnt

    def _scan(self, job: Job) -> Result:
        """Spots calls in talk that never pauses, which would otherwise hide or delay them."""
        start, end, _ = job.segment
        if end - start < Utterances.SCAN_SECONDS:
            self._recogniser.prepare(self._clip(start, end, 0), job.vocabulary.grammar)
            return Result()
        if end - self._scanned_at < Utterances.SCAN_EVERY_SECONDS:
            return Result()
        self._scanned_at, start = end, end - Utterances.SCAN_SECONDS
        waiting = self._open and (self._open.hypothesis.sure or self._open.calls)
        heard = self._close(job.opening_vocabulary) if waiting else []
        if self._is_echo(start, end):
            return Result(heard)
        calls, learnt = self._calls(job, start, end, end - Utterances.SETTLED_SECONDS)
        if calls:
            heard.append(Heard(calls[0].onset, self._called_until, job.vocabulary.word or "", calls=tuple(calls)))
        elif (
            answer := self._answer_within(start, end, job.vocabulary)
        ) and answer.end < end - Utterances.SETTLED_SECONDS:
            heard += self._report(answer, job.vocabulary)
        return Result(heard, learnt=learnt)

    def _next_call(self, job: Job) -> NextCall | None:
        (start, end, _), word = job.segment, job.vocabulary.word
        if not word or job.vocabulary.enrolling or job.callers.seats or start < self._called_until:
            return None
        clip = self._clip(start, end)
        spotted = self._spot(clip, word)
        if self._open:
            return call_after_a_name(clip, spotted) if self._open.calls else None
        return next_call(clip, spotted, word, self._recogniser)

    def _add_segment(self, job: Job) -> Result:
        (start, end, _), vocabulary, remainder = job.segment, job.vocabulary, None
        if self._is_echo(start, end):
            return Result()
        if second := self._next_call(job):
            remainder, end = job.segment._replace(start=second.onset), second.onset - Endpointing.TENTATIVE_SECONDS
        calls, learnt = self._calls(job, start, end, end + Utterances.POST_ROLL_SECONDS)
        seated = calls and all(call.evidence == "seat" for call in calls)  # no name could add to that
        alone = TALK if seated else self._recognise(start, end, vocabulary.grammar)
        if not alone.text and not calls:
            return Result([], remainder, learnt)
        if second:
            alone = replace(alone, doubtful_name=alone.doubtful_name or second.bare)
        elif (cut := alone.speaker_change) and not calls and not vocabulary.free and not self._open:
            first = self._recognise(start, cut - Endpointing.TENTATIVE_SECONDS, vocabulary.grammar)
            if first.sure:
                heard = self._report(_Utterance(start, cut, first), vocabulary)
                return Result(heard, job.segment._replace(start=cut), learnt)
        new = _Utterance(start, end, alone, calls)
        if not (alone.sure or calls):
            new = self._answer_within(max(start, end - Utterances.SCAN_SECONDS), end, vocabulary) or new
            self._talk.note(start, end, self._clip(start, end))
        return Result(self._extend(new, job), remainder, learnt)

    def _extend(self, new: _Utterance, job: Job) -> list[Heard]:
        """Continues or replaces the open utterance, and closes it at once if it is complete."""
        amid_talk, heard, vocabulary = self._amid_talk(new.start, new.end), [], job.vocabulary
        if self._open and (joined := self._join(self._open, new, job.opening_vocabulary)):
            new, vocabulary = joined, job.opening_vocabulary
        elif self._open:
            heard = self._report(self._open, job.opening_vocabulary)
        self._open, best = new, new.hypothesis
        whole = best.sure and best.parse and vocabulary.grammar.is_whole(best.parse) and not vocabulary.free
        may_go_on = amid_talk and not _is_distinct(best)  # a short word may only begin a sentence
        attributed = new.calls and all(call.player or call.evidence == OVERLAP for call in new.calls)
        return heard + self._close(vocabulary) if (whole and not may_go_on) or attributed else heard

    def _join(self, earlier: _Utterance, new: _Utterance, vocabulary: Vocabulary) -> _Utterance | None:
        """The two as one utterance, or None if either is better understood alone."""
        rambling = not earlier.hypothesis.parse and earlier.end - earlier.start > Utterances.MAX_OPENING_SECONDS
        hopeless = rambling and self._amid_talk(earlier.start, earlier.end)
        joined = TALK if hopeless else self._recognise(earlier.start, new.end, vocabulary.grammar)
        if not (earlier.calls and new.calls):
            for each in (earlier, new):
                each.calls = [call for call in each.calls if call.evidence != FAINT]
        set_apart = new.start - earlier.end >= Utterances.ANSWER_GAP_SECONDS and not vocabulary.free
        answer = new.hypothesis.sure and (set_apart or _is_distinct(new.hypothesis)) and not joined.parse
        if not joined.sure and (earlier.hypothesis.sure or earlier.calls or new.calls or answer):
            return None
        return _Utterance(earlier.start, new.end, joined, earlier.calls + new.calls)

    def _close(self, vocabulary: Vocabulary) -> list[Heard]:
        utterance, self._open = self._open, None
        return self._report(utterance, vocabulary) if utterance else []

    def _report(self, utterance: _Utterance, vocabulary: Vocabulary) -> list[Heard]:
        start, end, calls = utterance.start, utterance.end, utterance.calls
        best = self._on_request(utterance, vocabulary)
        clip = self._clip(start, end)
        onset = opening_onset(clip, start) if start >= clip.start else start
        if best.sure and best.parse and _commands(best.intents) == best.intents:
            calls = [each for each in calls if each.evidence not in (FAINT, "voice", OVERLAP)]
        if not vocabulary.enrolling:
            calls = with_overlaps(with_names(calls, self._identifier.skipped, best, clip, onset, end), clip)
        calls = [replace(each, evidence="none") if each.evidence == FAINT else each for each in calls]
        # This comes last, because voice prints and overlap detection were tuned on onsets without the voice bar.
        calls = [replace(x, onset=with_voice_bar(clip, x.onset)) if x.error == Onsets.CLEAN_ERROR else x for x in calls]
        if calls:
            self._identifier.forget_near_miss(end)
        intents = best.intents if best.sure or not calls else ()
        commands = _commands(intents)
        text = (vocabulary.word or "") if calls and (best.doubtful_name or not best.sure) else best.text
        sure = best.sure or not commands
        if vocabulary.free and not best.sure:
            answer = self._recogniser.transcribe(clip)
            # The clip holds only the end of a long answer.
            commands, text, sure = (), answer.text, answer.sure and start >= clip.start
        transcript = None
        if vocabulary.free and not best.sure:
            transcript = Transcript(text, sure)
        elif (
            vocabulary.names is not None
            and not (best.sure or calls)
            and end - start <= Utterances.MAX_DICTATION_SECONDS
        ):
            dictated = self._recogniser.dictate(clip, vocabulary.names)
            transcript = Transcript(dictated.text, dictated.sure) if dictated.text else None
        if best.sure:
            self._talk.forget(start)
        self._reported_until = end
        return [Heard(onset, end, text, commands, sure, tuple(calls), transcript)]
