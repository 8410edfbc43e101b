"""The one dialogue session of a run. It decides what everything heard, and the passing of time, means for the game."""

import math
from dataclasses import dataclass

from tablevoice.dialogue import commands, events, mishaps, voice_settings
from tablevoice.dialogue.activity import Activity
from tablevoice.dialogue.addressee import Addressee, Response
from tablevoice.dialogue.barge_in import BargeIn
from tablevoice.dialogue.expectations import Expectations
from tablevoice.dialogue.gestures import ButtonExplained, Explain, Gesture
from tablevoice.dialogue.help import choices_now, say_first_page
from tablevoice.dialogue.output import Output, PromptState, Status
from tablevoice.dialogue.prompter import Confirmation, Prompter
from tablevoice.dialogue.side_activity import Floor
from tablevoice.dialogue.understanding import amid_chat, for_the_tools, understand
from tablevoice.hearing.heard import Heard
from tablevoice.language.dispatcher import Dispatcher, Expected
from tablevoice.language.meaning import Interpreter
from tablevoice.rules.engine.answers import Answered, No, NoIdea, Skip, SkipPart, WhatIsNeeded, Yes
from tablevoice.rules.engine.referee import Called
from tablevoice.rules.engine.steps import Command, Event, Offer, Tier, offer
from tablevoice.rules.engine.table_game import TableGame

_SHORT_ANSWER_SECONDS = 2  # words this brief that were not understood may have been meant for the game


@dataclass(frozen=True)
class Tick:
    """A slice of time has passed."""

    speech_since: float | None = None  # the onset of the oldest speech that has not been reported yet


class Session:
    _main: Activity  # the one that was last given to `handle`
    _prompter: Prompter

    def __init__(
        self, dispatcher: Dispatcher, interpreter: Interpreter, output: Output, narrators: tuple[str, ...] = ()
    ) -> None:
        """`narrators` are the voices that the table can choose from."""
        self.dispatcher, self.output, self.narrators = dispatcher, output, narrators
        self.errand: Command | None = None  # asked for, and waiting for the caller to run it
        self.microphone_open = True  # the loop opens and closes the real one to match
        self.stopped = False
        self.floor: Floor | None = None  # None at a table with no tools
        self._addressed = False  # the latest words came with the wake word
        self._interpreter, self._addressee = interpreter, Addressee()
        self._expectations = Expectations(dispatcher, self._addressee.was_woken)
        self.vocabulary_at = self._expectations.vocabulary_at
        self._playback = output.playback
        self._barge_in = BargeIn(output.now)
        self._was_speaking = False
        self._faults: dict[Event, bool] = {}  # and whether each has been said

    @property
    def activity(self) -> Activity:
        """The one that is being spoken to."""
        return self.floor.front if self.floor else self._main

    def handle(self, given: Activity | Heard | Tick | Event | Gesture) -> None:
        """The only way in, and the only place where what is expected is brought up to date.

        Each handler returns the moment from which that has changed, or None if it has not.
        """
        since: float | None
        match given:
            case Activity():
                since = self._begin(given)
            case Heard():
                since = self._hear(given)
            case Tick(speech_since):
                since = self._tick(speech_since)
            case Event():
                since = self._interrupt(given)
            case _:
                self._take_gesture(given)
                return
        if since is not None:
            if self.floor:
                self.floor.note_players()
            wait, expected, tools = (
                self.activity.wait,
                self._expected,
                self.floor.side.picture() if self.floor else None,
            )
            self._expectations.add(since, expected, wait.enrolling)
            self._interpreter.prepare(expected)
            self.output.view.prompted(PromptState(wait, expected, self._main.run.game, tools))

    @property
    def _global_offers(self) -> tuple[Offer, ...]:
        switch = offer(commands.StopListening).unlisted() if self.microphone_open else offer(commands.StartListening)
        moods = offer(commands.Gentler).unlisted(), *[offer(commands.AllSounds).unlisted()] * self.output.gentle
        voices = offer(commands.UseStoryteller).unlisted(), offer(commands.UseUsualVoice).unlisted()
        wrong_numbers = mishaps.wrong_numbers(self.activity.wait.offers)
        return (
            *commands.ALWAYS,
            switch,
            *moods,
            *voices,
            *self.activity.errands(),
            *mishaps.offers(self.activity),
            *wrong_numbers,
        )

    @property
    def _expected(self) -> Expected:
        answers = (offer(Yes), offer(No)) if self._prompter.confirmation else ()
        wake = (offer(commands.GoOn),) if self.activity.clock.paused else ()
        wait, game = self.activity.wait, self.activity.run.game
        # In a pause, what the table says is not the answer to an open question.
        own = (each for each in wait.offers if not (each.kind is Answered and wake and wait.timer))
        tools, floor = self.floor.offers() if self.floor else (), self.floor
        listened_for, on_request = (tools, ()) if floor and floor.is_open else ((), tools)
        # While the tools are in use, "go on" is about a timer, and not about a saved game.
        offered = (*listened_for, *own) if wait.quiet and self.activity is self._main else (*own, *listened_for)
        offers = (*answers, *wake, *offered, *self._global_offers)
        correctable = self.activity.history.correctable()
        if floor and floor.is_open and floor.last_mover is floor.side and (last := floor.side.history.last_kind()):
            correctable = tuple(each for each in tools if each.kind is last) or floor.side.history.correctable()
        question = type(self._prompter.question if answers else wait.prompt).__name__
        players = game.company.present if isinstance(game, TableGame) else ()
        return Expected(offers, wait.following, correctable, question, wait.turn, players, wait.free_choice, on_request)

    @property
    def _comforting(self) -> bool:
        return self.activity.clock.paused and isinstance(self._prompter.question, events.Comforted)

    @property
    def _ended(self) -> bool:
        return self.stopped or self.activity.run.result is not None

    @property
    def over(self) -> bool:
        """The activity has ended, and the narrator has said so."""
        return self._ended and not self._playback.busy

    @property
    def ready(self) -> bool:
        """The narrator has finished, and it is the table's turn to speak."""
        wait = self.activity.wait
        return not self._playback.busy and (self.activity.clock.paused or not (wait.until_spoken or wait.fleeting))

    @property
    def needs_players(self) -> bool:
        """Nothing more will happen until somebody speaks."""
        idle = self.ready and (self.activity.clock.paused or not self.activity.wait.timer)
        return idle and not (self.floor and self.floor.side.will_ring)

    def status(self, level_db: float | None = None) -> Status:
        timer, clock, left = self.activity.wait.timer, self.activity.clock, None
        if timer and timer.audible:
            left = min(timer.seconds, max(0, timer.ends - self.activity.reading))
        fraction = left / timer.seconds if timer and left is not None else 0
        timers = self.floor.side.timers() if self.floor else ()
        clocks = clock.behind, timers, self._playback.busy, self.activity.reading
        return Status(level_db, left, fraction, clock.paused, self.microphone_open, *clocks)

    def report(self, fault: Event) -> None:
        """It is said once, however often it happens, and in a lull, where it holds up no race."""
        self._faults.setdefault(fault, False)

    def take_faults(self) -> list[Event]:
        unsaid = [fault for fault, said in self._faults.items() if not said]
        self._faults |= dict.fromkeys(unsaid, True)
        return unsaid

    def _remark(self, *remarks: Event) -> None:
        """Says them, and then what to do next, unless a race is on."""
        self.output.tell(remarks)
        if self.activity.clock.paused:
            self.output.tell([events.StillPaused() if self.microphone_open else events.MicrophoneClosed()])
        elif not self.activity.racing:
            self.activity.prompt_briefly()

    def _invite(self, chime: str) -> None:
        if self.microphone_open and self.activity.invites_speech:
            self._playback.chime(chime)

    def _moved_on(self) -> None:
        self._prompter = Prompter(self.activity)

    def _begin(self, activity: Activity) -> float:
        self._main, self.errand, self._was_speaking = activity, None, False
        tools_go_on = self.floor and self.floor.begin(activity)
        if not (self.stopped or tools_go_on):
            activity.begin()
        if self.floor and not self.stopped and (tools_go_on or self.floor.side.has_floor):
            self._after_tools()
        self._moved_on()
        return -math.inf

    def _interrupt(self, news: Event) -> float:
        """Something has happened to the laptop or its devices. The game pauses, and the table is told why."""
        self._playback.stop()
        self.activity.pause(self.output.now)
        self.output.tell([news])
        return self.output.now

    def _take_gesture(self, gesture: Gesture) -> None:
        activity = self.activity
        if not isinstance(gesture, Explain):
            activity.allow_more_time()
        elif not self._ended and not (activity.counting_in and not activity.clock.paused):
            self._playback.stop()
            activity.stall()
            self.output.tell([ButtonExplained(gesture.words)])
            activity.resume_telling()

    def _tick(self, speech_since: float | None) -> float | None:
        activity, talking, floor = self.activity, speech_since is not None, self.floor
        rang = floor and floor.side.ring(may_speak=not (self._ended or self._playback.busy) and floor.may_announce())
        if rang:
            activity.stall()
        since = None if self._ended else activity.keep_time(speech_since)
        if since is not None:
            self._moved_on()
            if floor and activity is floor.side:
                self._after_tools()
        since = self.output.now if rang and since is None else since
        if not self._ended and self._use_lull(talking=talking):
            since = self.output.now
        # A count-in, or a remark over a running timer, is never kept waiting by talk.
        may_wait = self._playback.busy and not activity.wait.timer and not activity.counting_in
        self._playback.hold(self._barge_in.holds(self.output.now, talked_over=talking and may_wait))
        return since

    def _use_lull(self, *, talking: bool) -> bool:
        """Tells of faults, prompts a silent table, and chimes when it may speak. True if a question came or went."""
        activity, prompter = self.activity, self._prompter
        if activity.history.journal.failing:
            self.report(events.GameNotSaved())
        if self._playback.settings.storyteller and (fault := self._playback.storyteller_fault):
            self._playback.settings.storyteller = False
            self.report(events.NoStoryteller(fault))
        idle = not (self._playback.busy or activity.wait.timer or activity.wait.until_spoken)
        if idle and (faults := self.take_faults()):
            self._remark(*faults)
        prompter.keep_time()
        lapsed = not talking and prompter.drop_unanswered()
        if lapsed and activity.clock.paused:
            self._remark()
        changed = lapsed or (not talking and self.microphone_open and prompter.reprompt())
        if self._was_speaking and not self._playback.busy and not talking:
            self._invite("listening")
        self._was_speaking = self._playback.busy
        return changed

    def _catch_up(self, onset: float) -> None:
        """A timer that ended before these words began has ended, even if its verdict was being held."""
        activity, onset = self.activity, min(onset, self.output.now)
        while not self._ended and activity.wait.timer and activity.clock.read(onset) >= activity.wait.timer.ends:
            if activity.run_timer(None) is not None:
                self._moved_on()

    def _hear(self, heard: Heard) -> float | None:
        if self._ended or self.errand:
            return None
        drifting = self._prompter.is_overdue and self._addressee.is_chatting(heard.onset)
        spoken_to = self.activity
        self._addressed = self._addressee.was_woken(heard.onset) or self.dispatcher.wake_word in heard.text.casefold()
        if self._addressed and not self.activity.racing:
            heard = for_the_tools(
                heard, self._expectations.expected_at(heard.onset), self.activity.wait, self.dispatcher
            )
        heard, response = understand(
            self._expectations.with_open_end(amid_chat(heard) if drifting and heard.by_ear else heard),
            self._expectations.expected_at(heard.onset),
            self._interpreter,
            self._addressee,
            replying=self._prompter.awaits_reply,
            may_ask=self.activity.may_ask,
        )
        vocabulary, meant = self.vocabulary_at(heard.onset), bool(heard.intents or heard.calls)
        if response and not meant and self._playback.busy and self._expectations.is_late(heard):
            response = Response.IGNORE
        # An eager child begins to answer before the question is over.
        free = vocabulary.free or self.vocabulary_at(heard.end).free
        answer = free and not meant and bool(heard.text) and response in (None, Response.IGNORE)
        understood = meant or answer or response not in (None, Response.IGNORE)
        self.output.view.heard(heard, understood=understood)
        if not understood:
            self._prompter.failures += heard.end - heard.onset < _SHORT_ANSWER_SECONDS
            self._addressee.note_talk(heard.onset)
            return None
        if not answer:
            self._barge_in = BargeIn(self.output.now)
        if response and not meant and not answer:
            self._reply(response)
        for call in heard.calls:
            called = Called(vocabulary.word or "", call.player, call.evidence, call.error, call.confidence)
            self._obey(called, call.onset)
        for intent in heard.intents:
            self._catch_up(heard.onset)
            if self._ended or not (command := self._expected.command(intent)):
                break
            if response is Response.ASK:
                self._prompter.ask_if_meant(command, heard.onset)
                break
            if not heard.sure and not command.pressable:
                self._invite("missed")
                self._prompter.doubt(
                    command, heard.onset, corrects=intent.corrects, for_tool=self._is_for_tools(command)
                )
                break
            if intent.corrects:
                self._correct(command)
            else:
                self._obey(command, heard.onset)
        if answer:
            self._obey(self._interpreter.free_answer(heard.text, self._expected, sure=heard.sure), heard.onset)
        self.activity.tell_moves()
        if self.floor and spoken_to is self.activity is self.floor.side and not self.stopped:
            self._after_tools()
        # Whoever speaks next may begin just before these words end.
        return max(heard.onset + 1e-6, heard.end - 0.1)

    def _reply(self, response: Response) -> None:
        """To words that were meant for the narrator, and are no command."""
        self._playback.stop()
        self.activity.stall()
        match response:
            case Response.NUDGE:
                self._prompter.nudge()
            case Response.ATTEND:
                self.output.tell([events.Attending()])
                self._addressee.wake(self.output.now)
                self.activity.resume_telling()
            case Response.UNKNOWN:
                self._remark(events.CannotAnswer())
            case Response.TIP:
                self._remark(events.WakeWordTip())
            case Response.THANK:
                self._remark(events.Pleased())
            case _ if self.activity.clock.paused:
                self._remark(events.CannotDoThat())
            case _:
                self.output.tell(
                    [events.CannotDoThat(), *(choices_now(self.activity) or [events.CanAlwaysSay("Repeat")])]
                )
                self.activity.resume_telling()

    def _acknowledge(self, command: Command) -> None:
        """A rival's call may be just behind a call, and a chime would mask it."""
        if not isinstance(command, Called):
            self._playback.chime("heard")

    def _correct(self, command: Command) -> None:
        self._acknowledge(command)
        self._playback.stop()
        if self._is_for_tools(command):
            self._use_tool(command, self.output.now, corrects=True)
        elif refusal := self.activity.history.refusal_of(command):
            self.activity.stall()
            self._remark(refusal, events.NotCorrected())
        else:
            self.activity.correct(command)
        self._moved_on()

    def _obey(self, command: Command, onset: float, *, confirmed: bool = False) -> None:
        self._catch_up(onset)
        if isinstance(command, Skip) and self._comforting:
            command = SkipPart()
        activity, in_game = self.activity, self.activity.wait.offer_for(command)
        confirmation = self._prompter.confirmation if isinstance(command, Yes | No) else None
        if not (self._ended or confirmation or in_game) and self._is_for_tools(command):
            self._acknowledge(command)
            self._use_tool(command, onset)
            return
        offered = in_game or next((each for each in self._global_offers if each.admits(command)), None)
        if self._ended or not (confirmation or offered):
            return
        self._prompter.confirmation = None
        self._acknowledge(command)
        # No move counts while a race is paused, unless it began before the pause did.
        frozen = activity.racing and activity.clock.paused_at is not None and onset >= activity.clock.paused_at
        if command.drastic and not confirmed and not (offered and offered.reply):
            self._playback.stop()
            self._prompter.ask(events.AreYouSure(type(command).__name__), Confirmation((command,)))
            return
        if in_game and not (confirmation or frozen or in_game.reply):
            activity.move(command, onset)
            self._moved_on()
            return
        was_speaking = self._playback.busy
        self._playback.stop()
        activity.tell_moves()
        activity.stall()
        if confirmation:
            self._confirm(confirmation, agreed=isinstance(command, Yes))
        elif offered and offered.reply and not (frozen and offered.tier is Tier.REFUSED):
            self._remark(offered.reply(command))
        elif in_game:
            self._remark()
        else:
            self._obey_global(command, onset, was_speaking=was_speaking)

    def _is_for_tools(self, command: Command) -> bool:
        return bool(self.floor and any(each.admits(command) for each in self.floor.offers()))

    def _use_tool(self, command: Command, onset: float, *, corrects: bool = False) -> None:
        assert self.floor
        side = self.floor.side
        self._playback.stop()
        self.activity.tell_moves()
        self.activity.stall()
        if answers := side.answers(command):
            side.say(answers)
        else:
            side.say([side.take_back()] if corrects else [])
            side.move(command, onset, interrupt=False)
            side.tell_moves()
        self._moved_on()
        self._after_tools()

    def _after_tools(self) -> None:
        assert self.floor
        before = self.activity
        if self.floor.settle():
            self._remark()
        self.errand = self.floor.side.errand or self.errand
        if self.activity is not before:
            self._moved_on()

    def _with_tools(self, own: Event, question: Command) -> None:
        """In a game, the tools add their answer only for one who asks the narrator by name."""
        theirs = self.floor.side.answers(question) if self.floor and self._addressed else []
        self._remark(*([] if theirs and own == events.SecondsLeft(None) else [own]), *theirs)

    def _take_back(self, *, redo: bool) -> None:
        floor = self.floor
        mover = (floor.to_redo() if redo else floor.to_undo()) if floor else self.activity
        if not redo:
            mover.undo()
        elif not mover.redo():
            self._remark(events.NothingToRedo())
            return
        self._moved_on()
        if floor and mover is floor.side:
            self._after_tools()

    def _confirm(self, confirmation: Confirmation, *, agreed: bool) -> None:
        command = confirmation.commands[0]
        if isinstance(command, commands.Stop):
            self.stopped = agreed
            if agreed:
                self.output.tell([events.Stopped(self._main.history.journal.saved)])
            else:
                self.activity.go_on()
        elif not agreed:
            if not self._prompter.ask_after_no(confirmation):
                self._remark()
        elif confirmation.corrects:
            self._correct(command)
        else:
            self._obey(command, self.output.now if confirmation.onset is None else confirmation.onset, confirmed=True)

    def _obey_global(self, command: Command, onset: float, *, was_speaking: bool) -> None:
        """A command that works in any game. One that is not the session's own is an errand."""
        activity, tell = self.activity, self.output.tell
        match command:
            case commands.Repeat() if activity.clock.paused:
                self._remark()
            case commands.Repeat():
                activity.repeat()
            case NoIdea() | WhatIsNeeded() if not (activity.wait.until_spoken or activity.clock.paused):
                say_first_page(activity)
                tell([events.OrLetMeChoose()] if activity.wait.free_choice else [])
            case commands.YouChoose() if chosen := mishaps.narrators_choice(activity):
                tell([events.NarratorChose()] if activity.wait.free_choice else [])
                activity.move(chosen, onset, interrupt=False)
                self._moved_on()
            case commands.YouChoose():
                self._remark(events.OnlyYouKnow())
            case commands.SameAgain() if chosen := mishaps.last_choice(activity):
                self._obey(chosen, onset)
            case commands.Upset():
                activity.pause(onset)
                self._prompter.ask(events.Comforted(), Confirmation((SkipPart(), commands.Gentler(), commands.Stop())))
            case SkipPart():
                if not activity.skip_part():
                    tell([events.NothingToSkip()] if not activity.clock.paused else [])
                    activity.go_on()
                self._moved_on()
            case commands.Gentler() | commands.AllSounds():
                self.output.gentle = isinstance(command, commands.Gentler)
                tell([events.GentleNow(self.output.gentle)])
                activity.go_on()
            case commands.Help() | NoIdea() | WhatIsNeeded():
                if not self._prompter.help(self._expected.offers):
                    self._remark()
            case commands.Undo() | commands.Redo():
                self._take_back(redo=isinstance(command, commands.Redo))
            case commands.Pause():
                activity.pause(onset)
                tell([events.Paused(activity.racing)])
            case commands.GoOn():
                activity.go_on()
            case Skip():
                # A passage of story needs nothing more: with the narrator stopped, it is over.
                if not activity.wait.until_spoken or activity.counting_in or activity.clock.paused:
                    self._remark(*([] if was_speaking else [events.NothingToSkip()]))
            case commands.WhoseTurn():
                self._remark(events.TurnIs(activity.wait.turn))
            case commands.AskScore():
                self._with_tools(activity.run.game.standing(), command)
            case commands.TimeLeft():
                self._with_tools(activity.time_left(), command)
            case commands.Stop():
                activity.pause(onset)
                self._prompter.ask(events.ReallyStop(), Confirmation((command,)))
            case commands.StopListening():
                self.microphone_open = False
                activity.pause(onset)
                tell([events.MicrophoneClosed()])
            case commands.StartListening():
                self.microphone_open = True
                tell([events.MicrophoneOpened()])
                if activity.racing:  # the hand that pressed the key is not ready to race
                    self._remark()
                else:
                    activity.go_on()
            case commands.UseStoryteller() if fault := self._playback.storyteller_fault:
                self._remark(events.NoStoryteller(fault))
            case _ if changed := voice_settings.change(self._playback.settings, command, self.narrators):
                self._remark(changed)
            case _:
                activity.pause(onset)
                self.errand = command
