"""Sends each event to the narrator and to every view."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal

from tablevoice.hearing.heard import Heard
from tablevoice.language.dispatcher import Expected
from tablevoice.narration.cues import REPLAY, Cue, Playback, Speech
from tablevoice.narration.lines import Narrator
from tablevoice.rules.engine.steps import Event, Game, Wait
from tablevoice.rules.engine.table_game import Picture

_QUIETEST_DB = -60


@dataclass(frozen=True)
class TimerStatus:
    """One of the table's own timers."""

    name: str | None
    seconds: int
    left: int
    paused: bool
    for_turn: bool


@dataclass(frozen=True)
class Status:
    level_db: float | None  # None without a microphone
    seconds_left: float | None
    fraction_left: float
    paused: bool
    microphone_open: bool = True
    clock_behind: float = 0  # the table's clock less the game's
    timers: tuple[TimerStatus, ...] = ()
    narrating: bool = False
    reading: float = 0  # of the game's clock

    @property
    def loudness(self) -> float | None:
        """From 0 to 1, for a meter."""
        return None if self.level_db is None else min(1, max(0, 1 - self.level_db / _QUIETEST_DB))


@dataclass(frozen=True)
class PromptState:
    """What the table is waiting for."""

    wait: Wait
    expected: Expected
    game: Game  # a `TableGame` has a picture; an `Interlude` has none
    tools: Picture | None = None


class View:
    """Shows the game. A subclass overrides what it has a use for."""

    draws_pictures = False  # so it is given one with each event

    def prompted(self, state: PromptState) -> None: ...

    def event(self, event: Event, at: float) -> None: ...

    def will_say(self, event: Event, sentences: tuple[str, ...], picture: Picture | None) -> None:
        """Follows `event`, for one that the narrator is given."""

    def said(self, text: str, at: float) -> None: ...

    def heard(self, heard: Heard, understood: bool) -> None: ...

    def status(self, status: Status) -> None: ...


class Output:
    def __init__(self, narrator: Narrator, playback: Playback, view: View) -> None:
        self.playback = playback
        self.view = view
        self.now = 0.0
        self.gentle = False  # no sound effects, and no voice but the narrator's own
        self.words, self.add_words = narrator.words, narrator.add_words
        self.draws_pictures = isinstance(view, View) and view.draws_pictures
        self._narrator = narrator
        self._pictures: dict[int, tuple[Event, Picture | None]] = {}  # by each event's identity, until it is told

    def note_picture(self, event: Event, picture: Picture | None) -> None:
        self._pictures[id(event)] = event, picture

    def advance(self, now: float) -> None:
        for sentence in self.playback.advance(now):
            self.view.said(sentence, now)
        self.now = now

    def tell(self, events: Iterable[Event], form: Literal["say", "again", "brief"] = "say") -> list[Cue]:
        cues: list[Cue] = []
        for event in events:
            self.view.event(event, self.now)
            cues += (own := self._narrator.cues(event, form, self.playback.settings.talk))
            if self.draws_pictures:
                sentences = tuple(each.text for each in own if isinstance(each, Speech))
                self.view.will_say(event, sentences, self._pictures.pop(id(event), (event, None))[1])
        self.say(cues)
        return cues

    def say(self, cues: list[Cue]) -> None:
        if self.gentle:
            kept = (each for each in cues if isinstance(each, Speech) or each.name == REPLAY)
            cues = [replace(each, voice=None) if isinstance(each, Speech) else each for each in kept]
        self.playback.say(cues)

    def prepare(self, events: Iterable[Event]) -> None:
        """Synthesises their first sentences now, so that they can be said on the instant."""
        talk = self.playback.settings.talk
        self.playback.prepare(cue for event in events for cue in self._narrator.understudy().sentences(event, talk)[:1])

    def foresee(self, events: Iterable[Event]) -> None:
        """The storyteller takes what it has time for, on its own thread."""
        narrator, talk = self._narrator.understudy(), self.playback.settings.talk
        sentences = (each for event in events for each in narrator.sentences(event, talk) if each.story)
        self.playback.foresee(replace(each, voice=None) if self.gentle else each for each in sentences)
