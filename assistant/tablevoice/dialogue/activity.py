"""A game, the lobby or an errand, as the table meets it: moves and their narration, its clock, undo and redo."""

from collections.abc import Callable, Sequence
from itertools import dropwhile

from tablevoice.dialogue import countdown, events
from tablevoice.dialogue.clock import GameClock
from tablevoice.dialogue.foresight import events_ahead
from tablevoice.dialogue.history import History
from tablevoice.dialogue.output import Output
from tablevoice.narration.cues import Cue
from tablevoice.rules.engine.answers import Answered
from tablevoice.rules.engine.referee import Called
from tablevoice.rules.engine.steps import Command, Elapsed, Event, Move, Offer, Shown, Tier, Wait
from tablevoice.rules.engine.table_game import Picture, TableGame
from tablevoice.rules.engine.timers import CountIn, LastWord

_VERDICT_SECONDS = 1.5  # the longest that a timer's verdict waits for speech which began in time
_OPEN_ANSWER_SECONDS = 15  # but a child's answer to an open question is heard out


class Activity:
    """Times that come in are on the table's clock; moves are stamped with the game's."""

    def __init__(
        self,
        history: History,
        output: Output,
        phrase: Callable[[Command], str],
        errands: Callable[[], tuple[Offer, ...]] = tuple,
        *,
        resumed: bool = False,
    ) -> None:
        """`errands` gives what else can be asked for at any moment. One with a reply is answered on the spot."""
        self.history, self.run, self.output, self.phrase, self.errands = history, history.run, output, phrase, errands
        self.clock = GameClock()
        self.errand_move: Command | None = None  # what an errand has found out, to be played when the game goes on
        self._resumed, self._begun = resumed, False
        self.last_told: list[Cue] = []
        self._untold: list[Event] | None = None
        self._counted_to = 0.0  # the reading up to which the timer has ticked
        if output.draws_pictures:
            self.run.watch = lambda event: output.note_picture(event, self.picture())

    def picture(self) -> Picture | None:
        return self.run.game.picture() if isinstance(self.run.game, TableGame) else None

    @property
    def wait(self) -> Wait:
        return self.run.wait

    @property
    def reading(self) -> float:
        return self.clock.read(self.output.now)

    @property
    def racing(self) -> bool:
        """A timer that the table can hear is running, or paused."""
        return bool(self.wait.timer and self.wait.timer.audible)

    @property
    def counting_in(self) -> bool:
        return self.wait.until_spoken and any(each.kind is Called for each in self.wait.offers)

    @property
    def invites_speech(self) -> bool:
        """It is the table's turn to speak, and a chime could not mask a call."""
        asked = {each.kind for each in self.wait.offers if each.tier is Tier.ASKED}
        timed = self.racing or (self.wait.timer and not asked)
        return self.clock.paused or not (Called in asked or timed or self.wait.until_spoken)

    @property
    def may_ask(self) -> bool:
        """A question of the session's own would not break into a story or a count-in."""
        return self.clock.paused or not self.wait.until_spoken

    def recap(self) -> Event | None:
        return self.run.game.recap() if isinstance(self.run.game, TableGame) else None

    def time_left(self) -> Event:
        return countdown.time_left(self.wait.timer, self.reading)

    def save_clock(self) -> None:
        self.history.journal.note_clock(self.reading)

    def _start_clock(self, reading: float) -> None:
        self._counted_to = reading
        self.clock.start(self.output.now, reading)

    def begin(self) -> None:
        """For the first time, or again after an errand."""
        command, self.errand_move = self.errand_move, None
        if command:
            self._start_clock(self.reading)
            self.stall()
            self.move(command, self.output.now)
            self.tell_moves()
            return
        if self._begun:
            # The errand may have made the last words out of date, as by changing a name.
            self.last_told = self.last_told if self.wait.until_spoken else []
            self.stall()
            self.go_on()
            return
        self._begun = True
        self._start_clock(self.history.journal.clock)
        self.save_clock()
        if not self._resumed:
            self._announce(self.run.events)
            return
        self.output.tell([events.Resumed(), *filter(None, [self.recap()])])
        if self.run.result or not (self.racing or self.counting_in):
            self._announce(self.run.events, always_prompt=True)
            return
        # A race is on, or about to begin, and nobody is ready for it yet.
        if self.wait.timer:
            self.prompt_briefly()
            self.output.tell([self.time_left()])
        else:
            told_before = [each.prompt for each in self.run.waits[-2:-1] if each.until_spoken]
            self.output.tell([*told_before, *self.run.events])
        self.pause(self.output.now)
        self.output.tell([events.Paused(self.racing)])

    def _announce(self, happened: Sequence[Event], *, always_prompt: bool = False) -> None:
        """Tells what has happened, and then the prompt of the wait that it led to."""
        self.clock.stalled_at = None
        prompt = [] if self.run.result or (self.wait.quiet and not always_prompt) else [self.wait.prompt]
        self.last_told = self.output.tell([*happened, *prompt]) or self.last_told
        self.output.prepare(() if self.run.result else self.wait.foreseen)
        if self.output.playback.settings.storyteller:
            self.output.foresee(events_ahead(self.history.rehearsal, tuple(self.run.moves)))

    def prompt_briefly(self) -> None:
        self.output.tell([self.wait.prompt], "brief")

    def resume_telling(self) -> None:
        """A passage that was cut short would otherwise count as told."""
        if self.wait.until_spoken and not self.clock.paused:
            self.prompt_briefly()

    def repeat(self) -> None:
        if self.racing or not self.last_told:
            self.prompt_briefly()
        else:
            self.output.say(self.last_told)

    def move(self, command: Command, onset: float, *, interrupt: bool = True) -> None:
        """What it causes is told by `tell_moves`, since more moves may come in the same breath."""
        if not self.racing:
            self.clock.start(self.output.now, self.reading)
        rival_call = self.wait.quiet and isinstance(command, Called)
        happened = self.history.play(Move(command, self.clock.read(onset)))
        # A second call must not cut short the ruling on the first, and nor must a cheer that changes nothing.
        if interrupt and not rival_call and (happened or not self.wait.quiet):
            self.output.playback.stop()
        self._untold = [*(self._untold or ()), *happened]

    def tell_moves(self) -> None:
        happened, self._untold = self._untold, None
        if happened is not None:
            self._announce(happened)

    def keep_time(self, speech_since: float | None) -> float | None:
        """Makes the clock's move if it is due, and returns the moment at which it was."""
        now, playback = self.output.now, self.output.playback
        if self.clock.paused:
            return None
        if self.wait.timer:
            return self.run_timer(speech_since)
        if not self.wait.until_spoken or playback.busy:
            return None
        self._elapse(self.clock.read(now + playback.latency))
        return now + playback.latency

    def run_timer(self, speech_since: float | None) -> float | None:
        """Ticks, warns and rings. If the timer's verdict is due, it is made, and the moment of its end returned."""
        timer = self.wait.timer
        assert timer
        if self.clock.stalled_at is not None and self.output.playback.busy and not timer.audible:
            self._start_clock(self.clock.stalled_at)
        else:
            self.clock.stalled_at = None
        for event in countdown.passed(timer, self._counted_to, self.reading):
            if event:
                self.save_clock()
                self.output.tell([event])
            if sound := countdown.chime(event):
                self.output.playback.chime(sound)
        self._counted_to = self.reading
        in_time = speech_since is not None and self.clock.read(speech_since) < timer.ends
        patience = _OPEN_ANSWER_SECONDS if self.wait.offer_for(Answered()) else _VERDICT_SECONDS
        if self.reading < timer.ends + (patience if in_time else 0):
            return None
        self._elapse(timer.ends)
        return self.output.now - (self.reading - timer.ends)

    def _elapse(self, reading: float) -> None:
        self.tell_moves()
        self._announce(self.history.play(Move(Elapsed(), reading), keep_undone=True))

    def _can_be_passed_over(self) -> bool:
        silent_timer = self.wait.timer and not self.wait.timer.audible
        ending = self.run.result or isinstance(self.wait.prompt, LastWord | CountIn)
        return bool(not ending and (self.wait.until_spoken or silent_timer))

    def skip_part(self) -> bool:
        """Passes in silence to the next scene, or to the next question that needs an answer. False if it is at one."""
        if not self._can_be_passed_over():
            return False
        self._start_clock(self.reading)
        opening: list[Event] = []
        while not opening and self._can_be_passed_over():
            happened = self.history.play(Move(Elapsed(), self.reading), keep_undone=True)
            opening = list(dropwhile(lambda event: not event.opens_scene, happened))
        self._announce([events.PartSkipped(), *(opening or happened)])
        return True

    def allow_more_time(self) -> None:
        """The time for an answer begins again."""
        if (timer := self.wait.timer) and not (timer.audible or self.clock.paused) and self.wait.offer_for(Answered()):
            self._start_clock(timer.began)

    def stall(self) -> None:
        """The time for an answer does not run out while the narrator says something else."""
        self.clock.stalled_at = self.reading

    def pause(self, onset: float) -> None:
        if not self.clock.paused:
            self.clock.paused_at = onset
            self.save_clock()

    def unpause(self) -> None:
        self._start_clock(self.reading)

    def go_on(self) -> None:
        was_paused = self.clock.paused
        self.unpause()
        if self.racing:
            self.output.tell([events.Unpaused()] if was_paused else [])
        elif self.wait.until_spoken:
            self.repeat()
        else:
            self.prompt_briefly()

    def _take_back(self) -> Move | None:
        if undone := self.history.undo(self.reading):
            self._start_clock(undone[1])
        return undone[0] if undone else None

    def undo(self) -> None:
        move = self._take_back()
        self.output.tell([events.Undone(self.phrase(move.command)) if move else events.NothingToUndo()])
        if self.racing:
            self.output.tell([self.time_left()])
        # A parent who is reading needs the page that they were on.
        page = [each for each in self.run.events if move and isinstance(each, Shown)]
        self._announce(page, always_prompt=not self.racing)

    def redo(self) -> bool:
        """False if there is nothing to put back."""
        if redone := self.history.redo():
            self._start_clock(max(self.reading, self.run.moves[-1].at))
            self._announce([events.Redone(self.phrase(redone[0].command)), *redone[1]])
        return bool(redone)

    def correct(self, command: Command) -> None:
        """In place of the last move, and as of its time."""
        wrong = self._take_back()
        assert wrong
        was, now = self.phrase(wrong.command), self.phrase(command)
        happened = self.history.play(Move(command, wrong.at))
        self._announce([*([events.Corrected(was, now)] if was != now else []), *happened])
