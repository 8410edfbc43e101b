"""The host of one game. It takes what was heard and the passing of time, and decides what to say."""

import math
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass

from tablevoice.conversation import sandglass, words
from tablevoice.conversation.announcer import Announcer, Status
from tablevoice.conversation.clock import GameClock
from tablevoice.conversation.history import History
from tablevoice.hearing.heard import Heard, Listening
from tablevoice.language.dispatcher import Dispatcher, Expected
from tablevoice.narration.cues import Cue
from tablevoice.rules.engine.answers import Answered, No, Skip, Yes
from tablevoice.rules.engine.referee import Called
from tablevoice.rules.engine.steps import Command, Elapsed, Event, Move, Wait, choices, offer

REPROMPT_SECONDS = 20
_MOST_REPROMPTS = 2
_FAILURES_BEFORE_YES_OR_NO = 2
_QUESTION_SECONDS = 10  # after this a stray "yeah" at the table no longer answers the host
_VERDICT_SECONDS = 1.5  # the longest that a verdict waits for speech which began in time
_OPEN_ANSWER_SECONDS = 15  # but a child's answer to a story question is heard out
_SHORT_ANSWER_SECONDS = 2
_MOST_PHRASES_IN_HELP = 8
# What each word changes, by what factor, and its limits.
_MANNERS = {
    words.Slower: ("speed", 1 / 1.15, 0.6, 1.6),
    words.Faster: ("speed", 1.15, 0.6, 1.6),
    words.Quieter: ("volume", 1 / 1.5, 0.15, 1.1),
    words.Louder: ("volume", 1.5, 0.15, 1.1),
}


@dataclass(frozen=True)
class _Question:
    """The host's own yes-or-no question. "Yes" means the first command; "no" moves on to the next."""

    prompt: Event
    commands: tuple[Command, ...]
    onset: float | None = None  # of the doubtful words, which is when they count from
    corrects: bool = False


class Host:
    def __init__(self, history: History, dispatcher: Dispatcher, announcer: Announcer) -> None:
        self.history = history
        self.stopped = False
        self._run = history.run
        self._dispatcher = dispatcher
        self._announcer = announcer
        self._mouth = announcer.mouth
        self._clock = GameClock()
        self._question: _Question | None = None
        self._expected: deque[tuple[float, Expected]] = deque(maxlen=32)  # each from its time on the table's clock
        self._last_told: list[Cue] = []
        self._last_reading = self._quiet_since = 0.0
        self._reprompts = self._failures = 0

    @property
    def over(self) -> bool:
        return (self.stopped or self._run.result is not None) and not self._mouth.busy

    @property
    def needs_players(self) -> bool:
        """Nothing more will happen until somebody speaks."""
        moving = (self._wait.timer or self._wait.until_spoken) and not self._clock.paused
        return not moving and not self._mouth.busy

    @property
    def ready(self) -> bool:
        """The narrator has finished, and it is the table's turn to speak."""
        return not self._mouth.busy and (self._clock.paused or not self._wait.until_spoken)

    @property
    def may_be_held(self) -> bool:
        """A count-in or a remark over a running timer is never kept waiting by talk."""
        return not self._wait.timer and not (self._wait.until_spoken and self._call_word(self._wait))

    @property
    def _wait(self) -> Wait:
        return self._run.wait

    @property
    def _now(self) -> float:
        return self._announcer.now

    def begin(self, *, resumed: bool = False) -> None:
        self._last_reading = self.history.journal.clock
        self._clock.set(self._now, self._last_reading)
        self.history.journal.note_clock(self._last_reading)
        if not resumed:
            self._arrive(self._run.events)
        elif self._seconds_left() is not None:
            self._announcer.tell([words.Resumed(), words.SecondsLeft(self._seconds_left())])
            self._pause(self._now)
        else:
            self._announcer.tell([words.Resumed()])
            self._arrive(self._run.events, always_prompt=True)
        self._expect_from(-math.inf)

    def leave(self) -> None:
        """Closes the journal, whether the game has ended or not."""
        if self._run.result:
            self.history.journal.finish()
        else:
            self.history.journal.note_clock(self._clock.read(self._now))

    def status(self, level_db: float | None) -> Status:
        timer = self._wait.timer
        if not timer or not timer.audible:
            return Status(level_db, None, 0, self._clock.paused)
        left = min(timer.seconds, max(0, timer.ends - self._clock.read(self._now)))
        return Status(level_db, left, left / timer.seconds, self._clock.paused)

    def _seconds_left(self) -> int | None:
        left = self.status(None).seconds_left
        return None if left is None else math.ceil(left)

    # What is listened for

    def _expecting(self) -> Expected:
        answers = (offer(Yes), offer(No)) if self._question else ()
        wake = (offer(words.GoOn),) if self._clock.paused else ()
        offers = (*answers, *wake, *self._wait.offers, *words.ALWAYS)
        return Expected(offers, self._wait.following, self.history.correctable())

    def _expect_from(self, time: float) -> None:
        while self._expected and self._expected[-1][0] >= time:
            self._expected.pop()
        self._expected.append((time, self._expecting()))

    def listening(self, onset: float) -> Listening:
        """What was expected when words that began at `onset` began."""
        expected = next((each for since, each in reversed(self._expected) if since <= onset), self._expected[0][1])
        call = next((dict(each.slots) for each in expected.offers if each.kind is Called), None)
        word, players = (str(call["word"][0]), tuple(map(str, call["player"]))) if call else (None, ())
        free = any(each.kind is Answered for each in expected.offers)
        return Listening(self._dispatcher.grammar(expected), word, players, free)

    @staticmethod
    def _call_word(wait: Wait) -> str | None:
        return next((str(dict(each.slots)["word"][0]) for each in wait.offers if each.kind is Called), None)

    # Time

    def tick(self, speech_since: float | None = None) -> None:
        """`speech_since` is the onset of the oldest speech that has not been reported yet."""
        if self.stopped or self._run.result:
            return
        if self._mouth.busy or speech_since is not None:
            self._quiet_since = max(
                self._quiet_since, self._now if self._mouth.busy else self._now - REPROMPT_SECONDS + 1
            )
        if self._question and self._now - self._quiet_since > _QUESTION_SECONDS and speech_since is None:
            self._question = None
            self._announcer.tell([words.StillPaused()] if self._clock.paused else [])
            self._expect_from(self._now)
        if self._clock.paused:
            return
        if self._wait.timer:
            self._run_timer(speech_since)
        elif self._wait.until_spoken:
            if not self._mouth.busy and not self._question:
                heard_at = self._now + self._mouth.latency
                self._play(Move(Elapsed(), self._clock.read(heard_at)))
                self._expect_from(heard_at)
        elif (
            self._now - self._quiet_since > REPROMPT_SECONDS
            and self._reprompts < _MOST_REPROMPTS
            and not self._wait.quiet
        ):
            self._reprompt()

    def _run_timer(self, speech_since: float | None) -> None:
        timer, reading = self._wait.timer, self._clock.read(self._now)
        assert timer
        for event in sandglass.passed(timer, self._last_reading, reading):
            if isinstance(event, words.TimeUp):
                self._mouth.chime("time_up")
            if event:
                self.history.journal.note_clock(reading)
                self._announcer.tell([event])
            else:
                self._mouth.chime("tick")
        self._last_reading = reading
        in_time = speech_since is not None and self._clock.read(speech_since) < timer.ends
        patience = _OPEN_ANSWER_SECONDS if self._wait.offer_for(Answered()) else _VERDICT_SECONDS
        if reading >= timer.ends + (patience if in_time else 0):
            self._play(Move(Elapsed(), timer.ends))
            self._expect_from(self._now - (reading - timer.ends))

    def _reprompt(self) -> None:
        self._reprompts += 1
        self._quiet_since = self._now
        if self._reprompts == 1:
            self._announcer.tell([self._wait.prompt], "again")
        elif not self._offer_yes_or_no():
            self._announcer.tell([self._wait.prompt], "brief")
            self._announcer.tell([self._can_say()])
        self._expect_from(self._now)

    # Words

    def hear(self, heard: Heard) -> None:
        if self.stopped or self._run.result:
            return
        listening = self.listening(heard.onset)
        answer = listening.free and not heard.intents and not heard.calls and bool(heard.text)
        self._announcer.view.heard(heard, understood=bool(heard.intents or heard.calls or answer))
        for call in heard.calls:
            called = Called(listening.word or "", call.player, call.evidence, call.error, call.confidence)
            self._obey(called, call.onset)
        for intent in heard.intents:
            self._catch_up(heard.onset)
            if self._run.result or not (command := self._expecting().command(intent)):
                break
            if not heard.sure:
                self._doubt(command, heard.onset, corrects=intent.corrects)
                break
            if intent.corrects:
                self._correct(command)
            else:
                self._obey(command, heard.onset)
        if answer:
            self._obey(Answered(heard.text), heard.onset)
        elif not heard.intents and not heard.calls:
            self._failures += heard.end - heard.onset < _SHORT_ANSWER_SECONDS
            return
        self._expect_from(heard.onset + 1e-6 if heard.typed else max(heard.onset, heard.end - 0.1))

    def _catch_up(self, onset: float) -> None:
        """A timer that ended before these words began has ended, even if its verdict was being held."""
        while not self._run.result and (timer := self._wait.timer) and self._clock.read(onset) >= timer.ends:
            self._run_timer(None)

    def _obey(self, command: Command, onset: float) -> None:
        self._catch_up(onset)
        if self._run.result:
            return
        question, offered = self._question, self._wait.offer_for(command)
        answering = question and isinstance(command, Yes | No)
        if not (answering or offered or any(each.admits(command) for each in words.ALWAYS)):
            return
        self._question = None
        self._quiet_since = self._now
        self._mouth.chime("heard")
        if question and answering:
            self._mouth.hush()
            self._answer(question, agreed=isinstance(command, Yes))
        elif not offered:
            speaking = self._mouth.busy
            self._mouth.hush()
            self._always(command, onset, speaking=speaking)
        elif self._clock.paused and self._seconds_left() is not None and onset >= self._paused_from:
            self._mouth.hush()
            self._announcer.tell([words.StillPaused()])
        elif offered.reply:
            self._mouth.hush()
            self._aside(offered.reply(command))
        else:
            self._move(command, onset)

    _paused_from = 0.0

    def _move(self, command: Command, onset: float) -> None:
        if self._seconds_left() is None:
            self._clock.go_on(self._now)
        wait = self._wait
        events = self.history.play(Move(command, self._clock.read(onset)))
        # A cheer that changes nothing must not cut short the ruling that it cheers.
        if events or self._run.result or self._wait.prompt != wait.prompt or not self._wait.quiet:
            self._mouth.hush()
        self._arrive(events)

    def _play(self, move: Move) -> None:
        self._question = None
        self._arrive(self.history.play(move, keep_undone=True))

    def _arrive(self, events: Sequence[Event], *, always_prompt: bool = False) -> None:
        prompt = [] if self._run.result or (self._wait.quiet and not always_prompt) else [self._wait.prompt]
        self._last_told = self._announcer.tell([*events, *prompt]) or self._last_told
        self._reprompts = self._failures = 0
        self._quiet_since = self._now

    def _aside(self, *events: Event) -> None:
        """A remark, and then what to do next, unless a race is on."""
        self._announcer.tell(events)
        if self._clock.paused:
            self._announcer.tell([words.StillPaused()])
        elif not self._wait.timer:
            self._announcer.tell([self._wait.prompt], "brief")

    def _ask(self, question: _Question) -> None:
        self._question = question
        self._quiet_since = self._now
        self._announcer.tell([question.prompt])

    def _doubt(self, command: Command, onset: float, *, corrects: bool) -> None:
        """Only a move is worth a question, and not over a race or a story."""
        offered = self._wait.offer_for(command)
        is_move = corrects or (offered and not offered.reply)
        if isinstance(command, Yes | No) and (self._question or is_move):
            self._mouth.hush()
            self._announcer.tell([words.SayItAgain()])
        elif is_move and not self._wait.until_spoken and not self._clock.paused:
            self._mouth.hush()
            self._ask(_Question(words.DidYouSay(self._dispatcher.phrase(command)), (command,), onset, corrects))

    def _answer(self, question: _Question, *, agreed: bool) -> None:
        command = question.commands[0]
        if isinstance(command, words.Stop):
            if agreed:
                self.stopped = True
                self._announcer.tell([words.Stopped(self.history.journal.saved)])
            else:
                self._go_on()
        elif agreed and question.corrects:
            self._correct(command)
        elif agreed:
            self._obey(command, self._now if question.onset is None else question.onset)
        elif rest := question.commands[1:]:
            self._suggest(rest)
        else:
            self._failures = self._failures + 1 if question.onset is not None else 0
            if not self._offer_yes_or_no():
                self._aside()

    def _offer_yes_or_no(self) -> bool:
        options = tuple(
            each for each in choices(self._wait.offers) if not isinstance(each, Called | Answered | Yes | No)
        )
        if self._failures < _FAILURES_BEFORE_YES_OR_NO or not options or self._wait.timer:
            return False
        self._announcer.tell([words.LetsTryYesOrNo()])
        self._suggest(options)
        return True

    def _suggest(self, commands: tuple[Command, ...]) -> None:
        self._ask(_Question(words.IsIt(self._dispatcher.phrase(commands[0]), type(commands[0]).__name__), commands))

    def _can_say(self) -> Event:
        phrases = (self._dispatcher.phrase(each) for each in choices(self._wait.offers))
        return words.CanSay(tuple(dict.fromkeys(filter(None, phrases)))[:_MOST_PHRASES_IN_HELP])

    # The words that always work

    def _always(self, command: Command, onset: float, *, speaking: bool) -> None:
        match command:
            case words.Repeat() if self._wait.timer or self._clock.paused or not self._last_told:
                self._announcer.tell([words.StillPaused() if self._clock.paused else self._wait.prompt], "brief")
            case words.Repeat():
                self._mouth.say(self._last_told)
            case words.Help():
                self._announcer.tell([words.StillPaused() if self._clock.paused else self._wait.prompt], "again")
                self._announcer.tell([self._can_say(), words.CanAlwaysSay()])
                if self._wait.until_spoken:
                    self._aside()
            case words.Undo():
                self._undo()
            case words.Redo():
                self._redo()
            case words.Pause():
                self._pause(onset)
            case words.GoOn():
                self._go_on()
            case Skip() if not self._wait.until_spoken or self._call_word(self._wait):
                self._aside(*([] if speaking else [words.NothingToSkip()]))
            case words.WhoseTurn():
                self._aside(words.TurnIs(self._wait.turn))
            case words.AskScore():
                self._aside(self._run.game.standing())
            case words.TimeLeft():
                self._aside(words.SecondsLeft(self._seconds_left()))
            case words.Stop():
                self._hold_clock(onset)
                self._ask(_Question(words.ReallyStop(), (command,)))
            case words.Slower() | words.Faster() | words.Louder() | words.Quieter():
                name, factor, lowest, highest = _MANNERS[type(command)]
                before = getattr(self._mouth.manner, name)
                setattr(self._mouth.manner, name, min(highest, max(lowest, before * factor)))
                self._aside(
                    words.MannerChanged(type(command).__name__.lower(), before == getattr(self._mouth.manner, name))
                )

    def _hold_clock(self, onset: float) -> None:
        if not self._clock.paused:
            self._paused_from = onset
            self._clock.pause(onset)
            self.history.journal.note_clock(self._clock.read(onset))

    def _pause(self, onset: float) -> None:
        self._hold_clock(onset)
        self._announcer.tell([words.Paused(self._seconds_left() is not None)])

    def _go_on(self) -> None:
        paused = self._clock.paused
        self._clock.go_on(self._now)
        self._last_reading = self._clock.read(self._now)
        if self._seconds_left() is not None:
            self._announcer.tell([words.Unpaused()] if paused else [])
        elif self._wait.until_spoken:
            self._mouth.say(self._last_told)
        else:
            self._announcer.tell([self._wait.prompt], "brief")

    def _take_back(self) -> Move | None:
        undone = self.history.undo(self._clock.read(self._now))
        if not undone:
            return None
        move, self._last_reading = undone
        self._clock.set(self._now, self._last_reading)
        return move

    def _undo(self) -> None:
        move = self._take_back()
        self._announcer.tell([words.Undone(self._dispatcher.phrase(move.command)) if move else words.NothingToUndo()])
        if (left := self._seconds_left()) is not None:
            self._announcer.tell([words.SecondsLeft(left)])
        self._arrive([], always_prompt=left is None)

    def _redo(self) -> None:
        if not (redone := self.history.redo()):
            self._aside(words.NothingToRedo())
            return
        move, events = redone
        self._last_reading = max(self._clock.read(self._now), self._run.moves[-1].at)
        self._clock.set(self._now, self._last_reading)
        self._arrive([words.Redone(self._dispatcher.phrase(move.command)), *events])

    def _correct(self, command: Command) -> None:
        self._question = None
        self._mouth.hush()
        self._mouth.chime("heard")
        wrong = self._take_back()
        assert wrong
        phrases = self._dispatcher.phrase(wrong.command), self._dispatcher.phrase(command)
        events = self.history.play(Move(command, wrong.at))
        self._arrive([*([words.Corrected(*phrases)] if phrases[0] != phrases[1] else []), *events])
