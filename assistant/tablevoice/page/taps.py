"""Taps as one more source of commands, on the same clock as the voices."""

import queue
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from tablevoice.devices.keys import must_wait
from tablevoice.devices.source import Source, SourceWrapper
from tablevoice.dialogue.gestures import Explain, Gesture, StillTyping
from tablevoice.hearing.heard import Heard, Transcript, Vocabulary
from tablevoice.language.grammar import Intent
from tablevoice.page.buttons import Button
from tablevoice.page.labels import Labels
from tablevoice.page.messages import Action, Hear, Press, Solve, Typing, Write
from tablevoice.page.scene import Scene
from tablevoice.page.view import PageView
from tablevoice.rules.engine.race import Call
from tablevoice.rules.engine.referee import Called
from tablevoice.terminal.text import printable

_ERROR_SECONDS = 0.02  # about a frame of a touch screen; the clocks agree more closely (docs/page-design.md)
_SLOWEST_LINK_SECONDS = 0.3  # a call waits this long for an earlier one that is still on its way
_OLDEST_TAP_SECONDS = 1.0  # no browser is believed that dates a tap further back
_CALL = Called.__name__
_MOST_WAITING = 64
_MOST_A_SLICE = 4


@dataclass(frozen=True)
class Tap:
    action: Action
    phone_of: str | None  # None from the table's own page
    at: float  # by `time.perf_counter`

    @classmethod
    def arriving(cls, action: Action, phone_of: str | None) -> "Tap":
        now = time.perf_counter()
        claimed = action.at if isinstance(action, Press | Solve) else None
        return cls(action, phone_of, now if claimed is None else min(now, max(now - _OLDEST_TAP_SECONDS, claimed)))

    @property
    def races(self) -> bool:
        return isinstance(self.action, Solve) or (isinstance(self.action, Press) and self.action.intent == _CALL)


class WithTaps(SourceWrapper):
    def __init__(self, source: Source, view: PageView, clock_at: Callable[[float], float]) -> None:
        super().__init__(source)
        self._view, self._clock_at = view, clock_at
        self._arrived: queue.Queue[Tap] = queue.Queue(_MOST_WAITING)
        self._calls: list[tuple[float, Heard]] = []
        self._gestures: list[Gesture] = []

    def add(self, tap: Tap) -> None:
        """From the server's thread. A tap that there is no room for is dropped."""
        if not self._arrived.full():
            self._arrived.put_nowait(tap)

    @property
    def speech_since(self) -> float | None:
        """A tap is like speech that is not yet recognised: if it began in time, the timer's verdict waits for it."""
        onsets = [onset for onset, _ in self._calls]
        if (left := self._view.gauges.seconds) is not None and left < _SLOWEST_LINK_SECONDS:
            onsets.append(self.now - _SLOWEST_LINK_SECONDS)
        return min((each for each in (*onsets, self.source.speech_since) if each is not None), default=None)

    def heard(self, vocabulary_at: Callable[[float], Vocabulary]) -> Iterator[Heard]:
        yield from self.source.heard(vocabulary_at)
        for _ in range(min(_MOST_A_SLICE, self._arrived.qsize())):
            tap = self._arrived.get_nowait()
            at = min(self.now, self._clock_at(tap.at)) if tap.races else self.now
            scene = self._view.scene.for_phone(tap.phone_of) if tap.phone_of else self._view.scene
            if isinstance(tap.action, Typing):
                self._gestures += [StillTyping()] if scene.free else []
            elif isinstance(tap.action, Hear):
                self._gestures += map(Explain, filter(None, [_explanation(tap.action, scene, self._view.labels)]))
            heard = _meaning(tap.action, scene, at)
            if heard and heard.calls:
                self._calls = sorted([*self._calls, (at, heard)], key=lambda call: call[0])
            elif heard:
                yield heard
        while self._calls and self._is_due(self._calls[0][0]):
            yield self._calls.pop(0)[1]

    def gestures(self) -> list[Gesture]:
        made, self._gestures = self._gestures, []
        return made

    def _is_due(self, at: float) -> bool:
        return self.now >= at + _SLOWEST_LINK_SECONDS and not must_wait(self.source, at)


def _explanation(wanted: Hear, scene: Scene, labels: Labels) -> str | None:
    """Only the page's own words are ever spoken, and nothing that a browser makes up."""
    for button in scene.buttons:
        if button.intent == wanted.name and (wanted.part == "title" or button.slots == wanted.slots):
            return {"hear": button.label.hear, "title": button.label.title, "asks": button.label.asks}[wanted.part]
    return wanted.name if wanted.name in (*scene.suggested, *dict(scene.players)) else labels.own.get(wanted.name)


def _meaning(action: Action, scene: Scene, at: float) -> Heard | None:
    """Only a button that this browser has been given means anything."""
    match action:
        case Write(question=question, text=text) if scene.free and question == scene.question:
            words = " ".join(printable(text).split())
            return Heard(at, at, words, transcript=Transcript(words)) if words else None
        case Solve(player=player, pieces=pieces) if scene.picture:
            buzzers = (each for each in scene.buttons if each.intent == _CALL and each.players == (player,))
            if evidence := scene.picture.evidence_for_call(player, pieces):
                return next((_pressed(each, at, evidence) for each in buzzers), None)
        case Press(question=question, intent=intent, slots=slots):
            button = next((each for each in scene.buttons if (each.intent, each.slots) == (intent, slots)), None)
            if button and (question == scene.question or not button.large or button.personal):
                return _pressed(button, at)
    return None


def _pressed(button: Button, at: float, evidence: str = "key") -> Heard:
    if button.intent == _CALL:
        return Heard(at, at, button.label.text, calls=(Call(str(button.players[0]), at, evidence, _ERROR_SECONDS),))
    return Heard(at, at, button.label.text, (Intent(button.intent, button.slots),))
