"""Before a game and after it: what to play, who is playing, and how. It runs on the same engine as the games."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from itertools import cycle, islice

from tablevoice.app.catalogue import GAMES, choices
from tablevoice.app.entry import Options
from tablevoice.app.errands.player_names import NameDialogue
from tablevoice.app.family import Family
from tablevoice.app.lobby import commands, events
from tablevoice.app.lobby.plans import Plan, last_time, seated
from tablevoice.app.lobby.players import who_plays
from tablevoice.dialogue.help import MOST_CHOICES
from tablevoice.language.normalise import same_names
from tablevoice.rules.engine.answers import Named, No, Nobody, Yes, agrees
from tablevoice.rules.engine.interlude import Interlude, ToolUsed
from tablevoice.rules.engine.records import Setup
from tablevoice.rules.engine.referee import names
from tablevoice.rules.engine.steps import Command, Event, Offer, Play, Result, Timer, Wait, ask, offer
from tablevoice.rules.engine.timers import tell

_LINGER_SECONDS = 12  # from the start of "play again?", which takes about 4


@dataclass(frozen=True)
class BackToSaved(Result):
    game: str | None  # None for whichever was played last


@dataclass
class Lobby(Interlude):
    family: Family
    naming: NameDialogue
    given: Options  # on the command line
    waiting: Callable[[str | None], tuple[str, Setup] | None]  # the latest unfinished game, of one kind or of any
    game: str | None = None
    last: Plan | None = None  # the game that has just ended
    lingers: bool = False  # after it, only for a moment
    early_request: Command | None = None  # said before it could ask
    news: tuple[Event, ...] = ()  # of the tools that were left out last time
    at_tools: bool = False  # the table is using them, so it is not asked what to play
    players: list[str] = field(default_factory=list)
    _offered: str | None = None  # the saved game that has been asked about
    _requests: Sequence[tuple[str, Offer]] = ()  # each with its game

    def roster(self, prompt: Event) -> tuple[str, ...] | None:
        """The last game's winner stays on show until another game is wanted."""
        return None if isinstance(prompt, events.WhatNext) else tuple(self.players)

    def play(self) -> Play[Result]:
        said = commands.ChooseGame(self.game) if self.game else (yield from self._what_now())
        if wanted := next((game for game, each in self._requests if each.admits(said)), None):
            if self.last and self.last.game == wanted:
                self.game, self.players = wanted, list(self.last.options.teams)
                plan = replace(self.last, options=replace(self.last.options, request=said), asked=True)
                return (yield from _with_own_questions(plan))
            self.given, said = replace(self.given, request=said), commands.ChooseGame(wanted)
        match said:
            case commands.ChooseGame(game):
                self.game = game
                yield events.GameChosen(game)
                if (yield from self._goes_back_to(game)):
                    return BackToSaved(None, game)
                return (yield from self._set_up(game))
            case commands.PlayAgain():
                assert self.last
                self.game, self.players = self.last.game, list(self.last.options.teams)
                return (yield from _again(self.last))
            case commands.Resume() | Yes():
                return BackToSaved(None, None)
            case commands.Goodbye():
                yield events.SeeYou()
        return Result(None)

    def _what_now(self) -> Play[Command]:
        saved = self.waiting(None)
        command: Command | None = None
        anyway = (
            choices(commands.ChooseGame),
            offer(commands.Goodbye),
            offer(commands.MoreGames).spoken_only(),
            *([offer(commands.Resume)] if saved else []),
        )
        usual = self.last.options if self.last else seated(self.given, self.family.table, self.family)
        self._requests = [(game, each) for game, entry in GAMES.items() for each in entry.requests(usual)]
        unlisted = (*(each.unlisted() for each in anyway), *(each for _, each in self._requests))
        if self.last:
            self.players = list(self.last.options.teams)
            asked = offer(commands.PlayAgain), offer(commands.AnotherGame), offer(commands.Goodbye)
            timer = Timer(0, _LINGER_SECONDS, audible=False) if self.lingers else None
            if self.early_request:
                yield from tell(events.WishHeard())
            command = self.early_request or (
                yield from self._among(Wait(events.WhatNext(), (*asked, *unlisted), timer=timer))
            )
            if not isinstance(command, commands.AnotherGame | commands.MoreGames):
                return command
        elif not self.early_request:
            yield from () if self.at_tools else [events.Welcome(known=bool(self.family.table))]
            yield from self.news
            if saved and not (self.family.finished or self.at_tools):
                self._offered = saved[0]
                offers = offer(Yes), offer(No), offer(commands.AnotherGame).unlisted(), *unlisted
                command = yield from self._among(Wait(events.FinishSavedGame(saved[0], saved[1].players), offers))
                if not isinstance(command, No | commands.AnotherGame | commands.MoreGames):
                    return command
        return (yield from self._which_game((anyway[0], *unlisted[1:]), asked_for_more=command == commands.MoreGames()))

    def _which_game(self, offers: tuple[Offer, ...], *, asked_for_more: bool) -> Play[Command]:
        """The games are named a few at a time, with the family's own at the head of the second few."""
        first, rest = tuple(GAMES)[:MOST_CHOICES], tuple(GAMES)[MOST_CHOICES:]
        rest = tuple(sorted(rest, key=lambda game: (not GAMES[game].is_familys, not GAMES[game].title)))
        pages: list[Event] = [events.WhichGame(first, next(iter(rest), None))]
        for start in range(0, len(rest), MOST_CHOICES):
            pages.append(events.OtherGames(rest[start : start + MOST_CHOICES], bool(rest[start + MOST_CHOICES :])))
        for page in islice(cycle(pages), asked_for_more, None):
            if not isinstance(
                command := (yield from self._among(Wait(page, offers, free_choice=True))), commands.MoreGames
            ):
                break
        return command

    def _goes_back_to(self, game: str) -> Play[bool]:
        """A game that was given up, and another played since, is not asked about for ever."""
        before = self.family.games.get(game)
        if game == self._offered or (before and before.finished) or not (saved := self.waiting(game)):
            return False
        return (yield from agrees(events.FinishSavedGame(game, saved[1].players)))

    def _set_up(self, game: str) -> Play[Result]:
        family, usual = self.family, tuple(self.players) or self.family.table
        before = last_time(family, game, usual, self.given)
        if before and (yield from agrees(events.LikeLastTime(usual))):
            self.players, options = list(usual), before
        else:
            yield from who_plays(game, GAMES[game].seats, usual, self.naming, self.players)
            players = tuple(self.players)
            options = seated(self.given, players, family)
            if GAMES[game].has_dice and options.dice == "table" and (before or not same_names(players, family.table)):
                options = replace(options, rolled_for=(yield from _who_is_rolled_for(players)))
        if options.rolled_for and GAMES[game].has_dice:
            yield events.RollingFor(options.rolled_for, everyone=len(options.rolled_for) == len(self.players))
        if len(options.rolled_for) == len(self.players):
            options = replace(options, dice="virtual")
        plan = yield from _with_own_questions(Plan(None, game, options, asked=True))
        if game not in family.games and (GAMES[game].lesson or not GAMES[game].title):
            yield events.LessonOffered()
        return plan

    def _among(self, wait: Wait) -> Play[Command]:
        """Once a tool has been used, the table is busy with a game of its own, and is not asked again."""
        while True:
            asked = replace(wait, quiet=True, timer=None) if self.at_tools else wait
            command = (yield from ask(replace(asked, accepts=(ToolUsed,)))).command
            self.at_tools = isinstance(command, ToolUsed)
            if not isinstance(command, ToolUsed):
                return command
            self.players = list(command.players) or self.players


def _who_is_rolled_for(players: Sequence[str]) -> Play[tuple[str, ...]]:
    question = events.WhoIsRolledFor(len(players))
    if len(players) == 1:
        return tuple(players) if (yield from agrees(question)) else ()
    unlisted = offer(No).unlisted(), offer(Yes).refused(lambda _: events.SayWhoIsRolledFor())
    move = yield from ask(Wait(question, (offer(Nobody), offer(commands.Everyone), names(players), *unlisted)))
    named = move.command.players if isinstance(move.command, Named) else ()
    return tuple(each for each in players if each in named or isinstance(move.command, commands.Everyone))


def _with_own_questions(plan: Plan) -> Play[Plan]:
    asking = GAMES[plan.game].ask
    return replace(plan, options=(yield from asking(plan.options))) if asking else plan


def _again(plan: Plan) -> Play[Plan]:
    if not (plan.asked and (anew := GAMES[plan.game].moves_on)):
        return plan
    flags = {name: value for name, value in plan.options.flags.items() if name not in anew}
    return (yield from _with_own_questions(replace(plan, options=replace(plan.options, flags=flags))))
