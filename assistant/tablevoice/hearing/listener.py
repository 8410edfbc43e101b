"""Joins bursts of speech into utterances, and reports each as a command, calls, or table talk."""

from dataclasses import dataclass, field, replace

from tablevoice.hearing.bursts import Burst, Edge
from tablevoice.hearing.heard import Heard, Listening
from tablevoice.hearing.memory import Memory
from tablevoice.hearing.onsets import onset_near
from tablevoice.hearing.recogniser import Clip, Reading, Recogniser, Span
from tablevoice.language.words import letters
from tablevoice.rules.engine.race import Call
from tablevoice.rules.engine.referee import Called

_BEFORE_SECONDS = 0.3  # Silero is late to notice a soft start
_AFTER_SECONDS = 0.15
_LONGEST_COMMAND_SECONDS = 8
_LOOK_SECONDS = 3.5  # of unbroken talk are searched for calls at once,
_LOOK_EVERY_SECONDS = 1.5  # this often
_SETTLED_SECONDS = 0.3  # a call nearer than this to the present may not be over
_DISTINCT_LETTERS = 6  # a command this long is not a stray word in somebody's sentence
_OWN_BREATH_SECONDS = 0.35  # a pause that sets a short answer apart from the talk before it
_ONSET_ERROR_SECONDS = 0.06, 0.2  # out of silence, and out of other speech


@dataclass
class _Utterance:
    start: float
    end: float
    reading: Reading = field(default_factory=lambda: Reading(""))
    calls: list[Span] = field(default_factory=list)
    last_answer: Heard | None = None  # its last burst, if that alone could be a short answer


class Listener:
    def __init__(self, recogniser: Recogniser, channels: int = 1) -> None:
        self.raw = Memory(channels)
        self.clean = Memory()  # without the narrator's echo
        self._recogniser = recogniser
        self._utterance: _Utterance | None = None
        self._reported_until = self._called_until = self._looked_at = 0.0

    @property
    def pending_since(self) -> float | None:
        return self._utterance.start if self._utterance else None

    def take(self, burst: Burst, at_first: Listening, now: Listening) -> list[Heard]:
        """`at_first` is what was expected when the utterance began, and `now` when this burst did."""
        match burst.edge:
            case Edge.GOES_ON:
                return self._look(burst, now)
            case Edge.PAUSE:
                return self._join(burst, at_first, now)
            case Edge.SILENCE:
                return self._close(at_first)

    def _clip(self, start: float, end: float) -> Clip:
        return Clip(*self.clean.mono(max(start - _BEFORE_SECONDS, self._reported_until), end + _AFTER_SECONDS))

    def _spot(self, clip: Clip, word: str | None, until: float) -> list[Span]:
        spans = self._recogniser.spot(clip, word) if word else []
        fresh = [each for each in spans if (each.start + each.end) / 2 > self._called_until and each.end <= until]
        self._called_until = fresh[-1].end if fresh else self._called_until
        return fresh

    def _look(self, burst: Burst, listening: Listening) -> list[Heard]:
        if burst.end - burst.start < _LOOK_SECONDS:
            self._recogniser.follow(self._clip(burst.start, burst.end - _AFTER_SECONDS), listening.grammar)
            return []
        if burst.end - self._looked_at < _LOOK_EVERY_SECONDS:
            return []
        self._looked_at = burst.end
        spans = self._spot(
            self._clip(burst.end - _LOOK_SECONDS, burst.end), listening.word, burst.end - _SETTLED_SECONDS
        )
        if not spans:
            return []
        earlier = self._close(listening)
        return [
            *earlier,
            *self._report(_Utterance(burst.start, burst.end, calls=spans), listening, consume=False),
        ]

    def _join(self, burst: Burst, at_first: Listening, now: Listening) -> list[Heard]:
        earlier, heard = self._utterance, []
        clip = self._clip(max(burst.start, burst.end - _LONGEST_COMMAND_SECONDS), burst.end)
        too_long = burst.end - burst.start > _LONGEST_COMMAND_SECONDS and not now.free
        alone = Reading("…") if too_long else self._recogniser.read(clip, now.grammar)
        spans = self._spot(clip, now.word, burst.end + _AFTER_SECONDS)
        if not alone.text and not spans:
            return []
        own = _Utterance(burst.start, burst.end, alone, spans)
        if not earlier:
            self._utterance, listening = own, now
        else:
            joined = Reading("…")
            if burst.end - earlier.start <= _LONGEST_COMMAND_SECONDS:
                joined = self._recogniser.read(self._clip(earlier.start, burst.end), at_first.grammar)
            distinct = alone.sure and len(letters(alone.text)) >= _DISTINCT_LETTERS
            if not joined.sure and (earlier.reading.sure or earlier.calls or (distinct and not joined.parse) or spans):
                heard, self._utterance, listening = self._close(at_first, trailing=False), own, now
            else:
                self._utterance, listening = (
                    _Utterance(earlier.start, burst.end, joined, earlier.calls + spans),
                    at_first,
                )
                asked = alone.sure and alone.parse and not alone.parse.odds
                if asked and alone.parse and burst.start - earlier.end >= _OWN_BREATH_SECONDS:
                    self._utterance.last_answer = Heard(
                        burst.start, burst.end, alone.text, alone.parse.intents, distinct
                    )
        reading = self._utterance.reading
        if reading.sure and reading.parse and listening.grammar.is_whole(reading.parse) and not listening.free:
            heard += self._close(listening)
        return heard

    def _close(self, listening: Listening, *, trailing: bool = True) -> list[Heard]:
        utterance, self._utterance = self._utterance, None
        if not utterance:
            return []
        if trailing and utterance.last_answer and not (utterance.reading.sure or utterance.calls or listening.free):
            if all(each.name != Called.__name__ for each in utterance.last_answer.intents):
                return [utterance.last_answer]
        return self._report(utterance, listening)

    def _report(self, utterance: _Utterance, listening: Listening, *, consume: bool = True) -> list[Heard]:
        reading = utterance.reading
        onset = self._onset(utterance.start - 0.25, utterance.start + 0.15)
        intents = reading.parse.intents if reading.parse else ()
        names = [dict(each.slots).get("player") for each in intents if each.name == Called.__name__ and reading.sure]
        calls = self._calls(utterance, onset, [None if name is None else str(name) for name in names])
        commands = tuple(each for each in intents if each.name != Called.__name__ and (reading.sure or not calls))
        text = reading.text or listening.word or ""
        if listening.free and not reading.sure:
            commands, text = (
                (),
                self._recogniser.transcribe(
                    self._clip(max(utterance.start, utterance.end - _LONGEST_COMMAND_SECONDS), utterance.end)
                ),
            )
        if consume:
            self._reported_until = utterance.end
        return [Heard(onset, utterance.end, text, commands, reading.sure or not commands, tuple(calls))]

    def _onset(self, earliest: float, latest: float) -> float:
        return onset_near(
            Clip(*self.clean.mono(earliest - 0.3, latest + 0.05)), max(earliest, self._reported_until), latest
        )

    def _calls(self, utterance: _Utterance, onset: float, names: list[str | None]) -> list[Call]:
        calls: list[Call] = []
        for span in utterance.calls:
            opens = span.start - utterance.start < 0.3 and not calls
            begins = onset if opens else self._onset(span.start - 0.25, span.start + 0.1)
            calls.append(Call(None, begins, "none", _ONSET_ERROR_SECONDS[not opens], 0))
        if not any(names):
            return calls
        if len(names) == 1:  # "Maya, Ubongo!" and "Ubongo, Ubongo, Maya!" are one call, from their first sound
            return [Call(names[0], onset, "name", _ONSET_ERROR_SECONDS[0])]
        if len(calls) != len(names):
            middle = (onset + utterance.end) / 2
            calls = [
                Call(None, onset, "none", _ONSET_ERROR_SECONDS[0]),
                Call(None, middle, "none", _ONSET_ERROR_SECONDS[1]),
            ]
        return [
            replace(call, player=name, evidence="name", confidence=1) if name else call
            for call, name in zip(calls, names, strict=True)
        ]
