"""Sees that nobody is ever stuck: it asks about doubts, prompts again, and falls back on yes or no."""

from dataclasses import dataclass

from tablevoice.conversation import words
from tablevoice.conversation.help import Help, first_page
from tablevoice.conversation.stage import Stage
from tablevoice.rules.engine.answers import Answered, No, Yes
from tablevoice.rules.engine.referee import Called
from tablevoice.rules.engine.steps import Command, Event, choices

_REPROMPT_SECONDS = 20
_MOST_REPROMPTS = 2
_FAILURES_BEFORE_YES_OR_NO = 2
_QUESTION_SECONDS = 10  # after this, a stray "yeah" at the table no longer answers the host


@dataclass(frozen=True)
class Question:
    """ "Yes" means the first command, and "no" moves on to the next."""

    commands: tuple[Command, ...]
    onset: float | None = None  # of the doubtful words, which is when they count from
    corrects: bool = False


class Prompter:
    def __init__(self, stage: Stage) -> None:
        self.question: Question | None = None
        self.failures = 0
        self.help = Help(stage)
        self._stage = stage
        self._reprompts = 0
        self._quiet_since = 0.0

    def moved_on(self) -> None:
        self.question = None
        self.help.start_again()
        self._reprompts = self.failures = 0
        self._quiet_since = self._stage.now

    def ask(self, prompt: Event, question: Question) -> None:
        self.question = question
        self._stage.tell([prompt])

    def tick(self, *, talking: bool) -> bool:
        """True if it said something, or gave up on a question."""
        stage = self._stage
        if stage.mouth.busy:
            self._quiet_since = stage.now
        quiet = 0 if talking else stage.now - self._quiet_since
        if self.question and quiet > _QUESTION_SECONDS:
            self.question = None
            if stage.clock.paused:
                stage.aside()
            return True
        waiting = stage.evening.microphone_open and not (stage.clock.paused or stage.wait.timer or stage.wait.quiet)
        if not waiting or quiet <= _REPROMPT_SECONDS or self._reprompts == _MOST_REPROMPTS:
            return False
        self._reprompts += 1
        self._quiet_since = stage.now
        if self._reprompts == 1:
            stage.tell([stage.wait.prompt], "again")
        elif not self._offer_yes_or_no():
            first_page(stage)
        return True

    def doubt(self, command: Command, onset: float, *, corrects: bool) -> None:
        """Only a move is worth a question, and never over a count-in or a story."""
        stage = self._stage
        is_move = corrects or stage.run.admits(command)
        if isinstance(command, Yes | No):
            if self.question or is_move:
                stage.mouth.hush()
                stage.tell([words.SayItAgain()])
        elif is_move and not stage.wait.until_spoken and not stage.clock.paused:
            stage.mouth.hush()
            self.ask(words.DidYouSay(stage.phrase(command)), Question((command,), onset, corrects))

    def refused(self, question: Question) -> None:
        if rest := question.commands[1:]:
            self._suggest(rest)
            return
        self.failures = self.failures + 1 if question.onset is not None else 0
        if not self._offer_yes_or_no():
            self._stage.aside()

    def _offer_yes_or_no(self) -> bool:
        wait = self._stage.wait
        options = tuple(each for each in choices(wait.offers) if not isinstance(each, Called | Answered | Yes | No))
        if self.failures < _FAILURES_BEFORE_YES_OR_NO or not options or wait.timer:
            return False
        self._stage.tell([words.LetsTryYesOrNo()])
        self._suggest(options)
        return True

    def _suggest(self, commands: tuple[Command, ...]) -> None:
        self.ask(words.IsIt(self._stage.phrase(commands[0]), type(commands[0]).__name__), Question(commands))
