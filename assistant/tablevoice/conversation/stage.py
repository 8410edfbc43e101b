"""The game as the table meets it: moves with their narration, the clock, pauses, undo and redo."""

import math
from collections.abc import Sequence

from tablevoice.conversation import sandglass, words
from tablevoice.conversation.announcer import Announcer, Status
from tablevoice.conversation.clock import GameClock
from tablevoice.conversation.evening import Evening
from tablevoice.conversation.expectations import call_among
from tablevoice.conversation.history import History
from tablevoice.language.dispatcher import Dispatcher
from tablevoice.narration.cues import Cue
from tablevoice.problems import Problem, warn_once
from tablevoice.rules.engine.referee import Called
from tablevoice.rules.engine.steps import Command, Elapsed, Event, Move, Wait


class Stage:
    """Times that come in are on the table's clock; moves are stamped with the game's."""

    def __init__(self, history: History, dispatcher: Dispatcher, announcer: Announcer, evening: Evening) -> None:
        self.evening = evening
        self.history = history
        self.run = history.run
        self.clock = GameClock()
        self.announcer = announcer
        self.tell = announcer.tell
        self.mouth = announcer.mouth
        self.phrase = dispatcher.phrase
        self.paused_from = 0.0
        self._last_told: list[Cue] = []
        self._untold: list[Event] | None = None
        self._sand_at = 0.0  # the reading up to which the timer has ticked
        self._stalled_at: float | None = None

    @property
    def wait(self) -> Wait:
        return self.run.wait

    @property
    def now(self) -> float:
        return self.announcer.now

    @property
    def reading(self) -> float:
        return self.clock.read(self.now)

    @property
    def counting_in(self) -> bool:
        return self.wait.until_spoken and bool(call_among(self.wait.offers)[0])

    def status(self, level_db: float | None) -> Status:
        timer = self.wait.timer
        if not timer or not timer.audible:
            return Status(level_db, None, 0, self.clock.paused, self.evening.microphone_open, self.reading)
        left = min(timer.seconds, max(0, timer.ends - self.reading))
        return Status(
            level_db, left, left / timer.seconds, self.clock.paused, self.evening.microphone_open, self.reading
        )

    @property
    def seconds_left(self) -> int | None:
        """None unless a race is on."""
        left = self.status(None).seconds_left
        return None if left is None else math.ceil(left)

    def time_left(self) -> Event:
        return sandglass.time_left(self.wait.timer, self.reading)

    def _set_clock(self, reading: float) -> None:
        self._sand_at = reading
        self.clock.set(self.now, reading)

    def begin(self, *, resumed: bool) -> None:
        self._set_clock(self.history.journal.clock)
        self.history.journal.note_clock(self.reading)
        if not resumed:
            self._arrive(self.run.events)
        elif self.run.result or not (self.seconds_left is not None or self.counting_in):
            self.tell([words.Resumed()])
            self._arrive(self.run.events, always_prompt=True)
        else:
            self._resume_paused()

    def _resume_paused(self) -> None:
        """A race is on, or about to begin, and nobody is ready for it yet."""
        self.tell([words.Resumed()])
        if self.wait.timer:
            self.tell([self.wait.prompt], "brief")
            self.tell([self.time_left()])
        else:
            told_before = [each.prompt for each in self.run.waits[-2:-1] if each.until_spoken]
            self.tell([*told_before, *self.run.events])
        self.pause(self.now)

    def leave(self) -> None:
        if not self.run.result:
            self.history.journal.note_clock(self.reading)
            return
        try:
            self.history.finish()
        except Problem as problem:
            warn_once(str(problem))
            self.evening.report(words.ResultNotKept())

    def tell_faults(self) -> None:
        """In a lull, where nothing cuts them short and they hold up no race."""
        if self.history.journal.failing:
            self.evening.report(words.GameNotSaved())
        lull = not (self.mouth.busy or self.wait.timer or self.wait.until_spoken)
        if lull and (faults := self.evening.take_faults()):
            self.aside(*faults)

    def _arrive(self, events: Sequence[Event], *, always_prompt: bool = False) -> None:
        self._stalled_at = None
        prompt = [] if self.run.result or (self.wait.quiet and not always_prompt) else [self.wait.prompt]
        self._last_told = self.tell([*events, *prompt]) or self._last_told
        self.announcer.foresee(() if self.run.result else self.wait.foreseen)

    def move(self, command: Command, onset: float) -> None:
        """What it causes is told by `tell_moves`, since more moves may come in the same breath."""
        if self.seconds_left is None:
            self.clock.go_on(self.now)
        racing = self.wait.quiet and isinstance(command, Called)
        events = self.history.play(Move(command, self.clock.read(onset)))
        # A second call must not cut short the ruling on the first, and nor must a cheer that changes nothing.
        if not racing and (events or not self.wait.quiet):
            self.mouth.hush()
        self._untold = [*(self._untold or ()), *events]

    def tell_moves(self) -> None:
        events, self._untold = self._untold, None
        if events is not None:
            self._arrive(events)

    def elapse(self, reading: float) -> None:
        self.tell_moves()
        self._arrive(self.history.play(Move(Elapsed(), reading), keep_undone=True))

    def run_sand(self) -> None:
        assert self.wait.timer
        if not self.mouth.busy or self.wait.timer.audible:
            self._stalled_at = None
        if self._stalled_at is not None:
            self._set_clock(self._stalled_at)
        for event in sandglass.passed(self.wait.timer, self._sand_at, self.reading):
            if event:
                self.history.journal.note_clock(self.reading)
                self.tell([event])
            if sound := sandglass.chime(event):
                self.mouth.chime(sound)
        self._sand_at = self.reading

    def aside(self, *events: Event) -> None:
        """A remark, and then what to do next, unless a race is on."""
        self.tell(events)
        if self.clock.paused:
            self.tell([words.StillPaused() if self.evening.microphone_open else words.MicrophoneClosed()])
        elif self.seconds_left is None:
            self.tell([self.wait.prompt], "brief")

    def stall(self) -> None:
        """The time for an answer does not run out while the host says something else."""
        self._stalled_at = self.reading

    def come_back(self) -> None:
        """From an errand, after which the last words may be out of date."""
        self._last_told = self._last_told if self.wait.until_spoken else []
        self.stall()
        self.go_on()

    def repeat(self) -> None:
        if self.clock.paused:
            self.aside()
        elif self.seconds_left is not None or not self._last_told:
            self.tell([self.wait.prompt], "brief")
        else:
            self.mouth.say(self._last_told)

    def hold_clock(self, onset: float) -> None:
        if not self.clock.paused:
            self.paused_from = onset
            self.clock.pause(onset)
            self.history.journal.note_clock(self.reading)

    def pause(self, onset: float) -> None:
        self.hold_clock(onset)
        self.tell([words.Paused(self.seconds_left is not None)])

    def go_on(self) -> None:
        paused = self.clock.paused
        self._set_clock(self.reading)
        if self.seconds_left is not None:
            self.tell([words.Unpaused()] if paused else [])
        elif self.wait.until_spoken:
            self.repeat()
        else:
            self.tell([self.wait.prompt], "brief")

    def _take_back(self) -> Move | None:
        if undone := self.history.undo(self.reading):
            self._set_clock(undone[1])
        return undone[0] if undone else None

    def undo(self) -> None:
        move = self._take_back()
        self.tell([words.Undone(self.phrase(move.command)) if move else words.NothingToUndo()])
        if self.seconds_left is not None:
            self.tell([self.time_left()])
        self._arrive([], always_prompt=self.seconds_left is None)

    def redo(self) -> None:
        if not (redone := self.history.redo()):
            self.aside(words.NothingToRedo())
            return
        self._set_clock(max(self.reading, self.run.moves[-1].at))
        self._arrive([words.Redone(self.phrase(redone[0].command)), *redone[1]])

    def correct(self, command: Command) -> None:
        """In place of the last move, and as of its time."""
        if refusal := self.history.refusal_of(command):
            self.stall()
            self.aside(refusal, words.NotCorrected())
            return
        wrong = self._take_back()
        assert wrong
        was, now = self.phrase(wrong.command), self.phrase(command)
        events = self.history.play(Move(command, wrong.at))
        self._arrive([*([words.Corrected(was, now)] if was != now else []), *events])
