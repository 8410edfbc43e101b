"""Sees that nobody is ever stuck: it asks about doubts, prompts again, helps, and falls back on yes or no."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice

from tablevoice.dialogue import events
from tablevoice.dialogue.activity import Activity
from tablevoice.dialogue.commands import Repeat
from tablevoice.dialogue.help import choices_now, general_pages, say_first_page
from tablevoice.rules.engine.answers import Answered, No, Yes
from tablevoice.rules.engine.referee import Called
from tablevoice.rules.engine.steps import Command, Event, Offer, choices

_REPROMPT_SECONDS = 20
_MOST_REPROMPTS = 2
_FAILURES_BEFORE_YES_OR_NO = 2
_MOST_NUDGES = 2
_REPLY_SECONDS = 12  # after the narrator's last word, later words are not a reply to it
_QUESTION_SECONDS = 10  # after this, a stray "yeah" at the table no longer answers the question


@dataclass(frozen=True)
class Confirmation:
    """A question of the session's own. Yes means the first command, and no moves on to the next."""

    commands: tuple[Command, ...]
    onset: float | None = None  # of the doubtful words, which is when they count from
    corrects: bool = False


class Prompter:
    """For one wait of a game. The session makes a new one whenever the game moves on."""

    def __init__(self, activity: Activity) -> None:
        self.confirmation: Confirmation | None = None
        self.question: Event | None = None  # that asked for it
        self.failures = 0  # answers that were not understood
        self._activity, self._output = activity, activity.output
        self._help_pages: list[Event] = []
        self._reprompts = self._nudges = 0
        self._quiet_since = self._output.now

    def ask(self, question: Event, confirmation: Confirmation) -> None:
        self.question, self.confirmation = question, confirmation
        self._output.tell([question])

    def _quiet_seconds(self) -> float:
        return self._output.now - self._quiet_since

    def keep_time(self) -> None:
        """Silence is counted from the narrator's last word."""
        if self._output.playback.busy:
            self._quiet_since = self._output.now

    def drop_unanswered(self) -> bool:
        """True if a confirmation has just lapsed."""
        if lapsed := bool(self.confirmation) and self._quiet_seconds() > _QUESTION_SECONDS:
            self.confirmation = None
        return lapsed

    def reprompt(self) -> bool:
        """True if the table has been silent for long enough to be asked again."""
        wait, due = self._activity.wait, self._quiet_seconds() > _REPROMPT_SECONDS
        if not due or self._reprompts == _MOST_REPROMPTS or self._activity.clock.paused or wait.timer or wait.quiet:
            return False
        self._reprompts += 1
        self._quiet_since = self._output.now
        if self._reprompts == 1:
            self._output.tell([wait.prompt], "again")
        elif not self._offer_yes_or_no():
            say_first_page(self._activity)
        return True

    @property
    def _is_asking(self) -> bool:
        """And not just waiting for one word."""
        wait = self._activity.wait
        asking = not (wait.quiet or wait.until_spoken or wait.timer or self._activity.clock.paused)
        return asking and len(list(islice(choices(wait.offers), 2))) > 1

    @property
    def awaits_reply(self) -> bool:
        """The narrator has just asked something, and has not yet nudged as often as it may."""
        return self._is_asking and self._nudges < _MOST_NUDGES and self._quiet_seconds() < _REPLY_SECONDS

    @property
    def is_overdue(self) -> bool:
        """The question was put some time ago, and the table may have turned to other things."""
        return self._is_asking and self._quiet_seconds() >= _REPLY_SECONDS

    def nudge(self) -> None:
        """For a reply that is of no use: first with the choices, and then with each choice for a yes or a no."""
        self._nudges += 1
        self.failures = max(self.failures, self._nudges)
        if self.confirmation:
            self._output.tell([events.SayItAgain()])
        elif self._nudges == 1 or not self._offer_yes_or_no():
            self._output.tell([events.Nudge(), *choices_now(self._activity)])

    def help(self, offers: Iterable[Offer]) -> bool:
        """Says the next page of help. False if there is no more to come."""
        activity = self._activity
        if self._help_pages:
            self._output.tell([self._help_pages.pop(0)])
        elif activity.wait.until_spoken or activity.clock.paused:
            self._output.tell(general_pages(each for each in offers if each.kind is Repeat))
        else:
            self._help_pages = [*say_first_page(activity), *general_pages(offers)]
        if self._help_pages and not activity.racing:
            self._output.tell([events.MoreHelp()])
        return bool(self._help_pages)

    def doubt(self, command: Command, onset: float, *, corrects: bool, for_tool: bool) -> None:
        """Only a move is worth a question, and never over a count-in or a story."""
        activity = self._activity
        is_move = corrects or for_tool or activity.run.admits(command)
        if isinstance(command, Yes | No):
            if self.confirmation or is_move:
                self._output.playback.stop()
                self._output.tell([events.SayItAgain()])
        elif is_move and not activity.wait.until_spoken and not activity.clock.paused:
            self._output.playback.stop()
            self.ask(events.DidYouSay(activity.phrase(command)), Confirmation((command,), onset, corrects))

    def ask_if_meant(self, command: Command, onset: float) -> None:
        self._output.playback.stop()
        self._activity.stall()
        if isinstance(command, Yes | No):
            self._output.tell([events.SayItAgain()])
        else:
            self.ask(events.DoYouMean(self._activity.phrase(command)), Confirmation((command,), onset))

    def ask_after_no(self, denied: Confirmation) -> bool:
        """False if there is nothing else to suggest."""
        if rest := denied.commands[1:]:
            self._suggest(rest)
            return True
        self.failures = self.failures + 1 if denied.onset is not None else 0
        return self._offer_yes_or_no()

    def _offer_yes_or_no(self) -> bool:
        wait = self._activity.wait
        options = tuple(each for each in choices(wait.offers) if not isinstance(each, Called | Answered | Yes | No))
        if self.failures < _FAILURES_BEFORE_YES_OR_NO or not options or wait.timer:
            return False
        self._output.tell([events.LetsTryYesOrNo()])
        self._suggest(options)
        return True

    def _suggest(self, commands: tuple[Command, ...]) -> None:
        self.ask(events.IsIt(self._activity.phrase(commands[0]), type(commands[0]).__name__), Confirmation(commands))
