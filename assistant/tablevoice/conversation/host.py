"""The host of one game. It takes what was heard and the passing of time, and decides what each one means."""

import math
from collections.abc import Callable

from tablevoice.conversation import always, words
from tablevoice.conversation.announcer import Announcer, Outlook
from tablevoice.conversation.evening import Evening
from tablevoice.conversation.expectations import Expectations
from tablevoice.conversation.history import History
from tablevoice.conversation.prompter import Prompter, Question
from tablevoice.conversation.signals import Signals
from tablevoice.conversation.stage import Stage
from tablevoice.hearing.heard import Heard
from tablevoice.language.dispatcher import Dispatcher, Expected
from tablevoice.rules.engine.answers import Answered, No, Yes
from tablevoice.rules.engine.referee import Called
from tablevoice.rules.engine.steps import Command, Event, Offer, Tier, offer
from tablevoice.rules.errands import ShoutToEnrol

_VERDICT_SECONDS = 1.5  # the longest that a verdict waits for speech which began in time
_OPEN_ANSWER_SECONDS = 15  # but a child's answer to a story question is heard out
_SHORT_ANSWER_SECONDS = 2  # words this brief that were not understood may have been meant for the game


class Host:
    def __init__(
        self,
        history: History,
        dispatcher: Dispatcher,
        announcer: Announcer,
        errands: Callable[[], tuple[Offer, ...]] = tuple,
        evening: Evening | None = None,
    ) -> None:
        """`errands` gives what else can be asked at any moment. One with a reply is answered on the spot."""
        self._evening = evening or Evening()
        self.stage = Stage(history, dispatcher, announcer, self._evening)
        self.errand: Command | None = None  # asked for, and waiting to be run
        self._expectations = Expectations(dispatcher)
        self.listening = self._expectations.at
        self._prompter = Prompter(self.stage)
        self._signals = Signals(self.stage)
        self._mouth = announcer.mouth
        self._errands = errands

    @property
    def microphone_open(self) -> bool:
        """The loop opens and closes the real one to match."""
        return self._evening.microphone_open

    @property
    def _always_offered(self) -> tuple[Offer, ...]:
        switch = offer(words.StopListening).unlisted() if self.microphone_open else offer(words.StartListening)
        return *words.ALWAYS, switch, *self._errands()

    @property
    def _ended(self) -> bool:
        return self._evening.stopped or self.stage.run.result is not None

    @property
    def over(self) -> bool:
        return self._ended and not self._mouth.busy

    @property
    def needs_players(self) -> bool:
        """Nothing more will happen until somebody speaks."""
        moving = (self.stage.wait.timer or self.stage.wait.until_spoken) and not self.stage.clock.paused
        return not moving and not self._mouth.busy

    @property
    def ready(self) -> bool:
        """The narrator has finished, and it is the table's turn to speak."""
        return not self._mouth.busy and (self.stage.clock.paused or not self.stage.wait.until_spoken)

    @property
    def may_be_held(self) -> bool:
        """A count-in, or a remark over a running timer, is never kept waiting by talk."""
        return not self.stage.wait.timer and not self.stage.counting_in

    def begin(self, *, resumed: bool = False) -> None:
        self.stage.begin(resumed=resumed)
        self._prompter.moved_on()
        self._expect_from(-math.inf)

    def come_back(self) -> None:
        """From an errand."""
        self.errand = None
        if not self._ended:
            self.stage.come_back()
        self._prompter.moved_on()
        self._expect_from(self.stage.now)

    def _expecting(self) -> Expected:
        answers = (offer(Yes), offer(No)) if self._prompter.question else ()
        wake = (offer(words.GoOn),) if self.stage.clock.paused else ()
        offers = (*answers, *wake, *self.stage.wait.offers, *self._always_offered)
        return Expected(offers, self.stage.wait.following, self.stage.history.correctable())

    def _expect_from(self, time: float) -> None:
        stage, prompt, expected = self.stage, self.stage.wait.prompt, self._expecting()
        self._expectations.from_time(time, expected, prompt.player if isinstance(prompt, ShoutToEnrol) else None)
        stage.announcer.view.outlook(Outlook(prompt, stage.wait.turn, expected, stage.run.game))

    def interrupt(self, news: Event) -> None:
        """Something has happened to the laptop or its devices. The game pauses, and the table is told why."""
        self._mouth.hush()
        self.stage.hold_clock(self.stage.now)
        self.stage.tell([news])
        self._expect_from(self.stage.now)

    def tick(self, speech_since: float | None = None) -> None:
        """`speech_since` is the onset of the oldest speech that has not been reported yet."""
        stage = self.stage
        if self._ended:
            return
        if stage.clock.paused:
            pass
        elif stage.wait.timer:
            self._run_timer(speech_since)
        elif stage.wait.until_spoken and not self._mouth.busy:
            heard_at = stage.now + self._mouth.latency
            self._elapse(stage.clock.read(heard_at), heard_at)
        if self._ended:
            return
        stage.tell_faults()
        if self._prompter.tick(talking=speech_since is not None):
            self._expect_from(stage.now)
        self._signals.tick(talking=speech_since is not None)

    def _run_timer(self, speech_since: float | None) -> None:
        stage, timer = self.stage, self.stage.wait.timer
        assert timer
        stage.run_sand()
        in_time = speech_since is not None and stage.clock.read(speech_since) < timer.ends
        patience = _OPEN_ANSWER_SECONDS if stage.wait.offer_for(Answered()) else _VERDICT_SECONDS
        if stage.reading >= timer.ends + (patience if in_time else 0):
            self._elapse(timer.ends, stage.now - (stage.reading - timer.ends))

    def _elapse(self, reading: float, table_time: float) -> None:
        self.stage.elapse(reading)
        self._prompter.moved_on()
        self._expect_from(table_time)

    def _catch_up(self, onset: float) -> None:
        """A timer that ended before these words began has ended, even if its verdict was being held."""
        stage = self.stage
        while not self._ended and stage.wait.timer and stage.clock.read(min(onset, stage.now)) >= stage.wait.timer.ends:
            self._run_timer(None)

    def hear(self, heard: Heard) -> None:
        if self._ended or self.errand:
            return
        heard = self._expectations.with_open_end(heard)
        listening, meant = self.listening(heard.onset), bool(heard.intents or heard.calls)
        # An eager child begins to answer before the question is over.
        answer = (listening.free or self.listening(heard.end).free) and not meant and bool(heard.text)
        self.stage.announcer.view.heard(heard, understood=meant or answer)
        if not meant and not answer:
            self._prompter.failures += heard.end - heard.onset < _SHORT_ANSWER_SECONDS
            return
        for call in heard.calls:
            self._obey(
                Called(listening.word or "", call.player, call.evidence, call.error, call.confidence), call.onset
            )
        for intent in heard.intents:
            self._catch_up(heard.onset)
            if self._ended or not (command := self._expecting().command(intent)):
                break
            # A move that one key could make is the only move there is, so a doubt about it is not worth a question.
            if not heard.sure and not getattr(command, "pressable", False):
                self._signals.missed()
                self._prompter.doubt(command, heard.onset, corrects=intent.corrects)
                break
            if intent.corrects:
                self._correct(command)
            else:
                self._obey(command, heard.onset)
        if answer:
            self._obey(Answered(heard.text, heard.sure), heard.onset)
        self.stage.tell_moves()
        if self._evening.remember:
            self._evening.remember(self._mouth.manner, self.stage.run.game)
        self._expect_from(max(heard.onset + 1e-6, heard.end - 0.1))

    def _correct(self, command: Command) -> None:
        self._signals.heard(command)
        self._mouth.hush()
        self.stage.correct(command)
        self._prompter.moved_on()

    def _obey(self, command: Command, onset: float) -> None:
        self._catch_up(onset)
        stage, question, in_game = self.stage, self._prompter.question, self.stage.wait.offer_for(command)
        answering = question and isinstance(command, Yes | No)
        offered = in_game or next((each for each in self._always_offered if each.admits(command)), None)
        if self._ended or not (answering or offered):
            return
        self._prompter.question = None
        self._signals.heard(command)
        frozen = stage.clock.paused and stage.seconds_left is not None and onset >= stage.paused_from
        if in_game and not (answering or frozen or in_game.reply):
            stage.move(command, onset)
            self._prompter.moved_on()
            return
        was_speaking = self._mouth.busy
        self._mouth.hush()
        stage.tell_moves()
        stage.stall()
        if question and answering:
            self._answer(question, agreed=isinstance(command, Yes))
        elif offered and offered.reply and not (frozen and offered.tier is Tier.REFUSED):
            stage.aside(offered.reply(command))
        elif in_game:
            stage.aside()
        elif not always.obey(
            stage, self._prompter, command, onset, self._expecting().offers, was_speaking=was_speaking
        ):
            stage.hold_clock(onset)
            self.errand = command

    def _answer(self, question: Question, *, agreed: bool) -> None:
        command, stage = question.commands[0], self.stage
        if isinstance(command, words.Stop):
            self._evening.stopped = agreed
            if agreed:
                stage.tell([words.Stopped(stage.history.journal.saved)])
            else:
                stage.go_on()
        elif not agreed:
            self._prompter.refused(question)
        elif question.corrects:
            self._correct(command)
        else:
            self._obey(command, stage.now if question.onset is None else question.onset)
