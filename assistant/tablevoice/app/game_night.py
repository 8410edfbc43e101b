"""`tablevoice`, `play` and `resume`."""

import logging
import secrets
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cache, partial

import click

from tablevoice.app import catalogue, saves
from tablevoice.app.current_game import CurrentGame
from tablevoice.app.entry import Options
from tablevoice.app.errands import name_clashes
from tablevoice.app.errands.voices import VoiceErrands
from tablevoice.app.lobby.between_games import BetweenGames
from tablevoice.app.lobby.commands import AnotherGame
from tablevoice.app.lobby.dialogue import BackToSaved, Lobby
from tablevoice.app.lobby.events import CannotStart, ToolsKept
from tablevoice.app.lobby.plans import Plan, noted, plan_of
from tablevoice.app.settings import Settings
from tablevoice.app.table import Table, open_table
from tablevoice.app.tools import saved as saved_tools
from tablevoice.app.tools.activity import TableTools
from tablevoice.devices.portaudio import NoDevice
from tablevoice.files.journal import Journal
from tablevoice.problems import FileProblem, Problem
from tablevoice.rules.engine.steps import Command, Event
from tablevoice.terminal.text import echo, report

log = logging.getLogger(__name__)


def _look_up(game: str | None) -> str | None:
    if game:
        return catalogue.named(game)
    catalogue.read_shelves()
    return None


def play(settings: Settings, game: str | None, options: Options, seed: int | None) -> None:
    game = _look_up(game)
    needs_page = any(entry.needs_page(options.flags) for entry in catalogue.GAMES.values())
    settings = replace(settings, page=settings.page or needs_page)
    options = replace(options, page=settings.paged)
    if game:
        catalogue.fields_for(game, options)
    _at_table(settings, tuple(options.teams), lambda table: GameNight(settings, table, options, seed).begin(game))


def resume(settings: Settings, game: str | None = None) -> None:
    game = _look_up(game)
    if not game and saved_tools.were_used_last(scripted=settings.scripted):
        options = Options(page=settings.paged)
        _at_table(settings, (), lambda table: GameNight(settings, table, options).resume_tools())
        return
    opened = saves.reopen(game, scripted=settings.scripted)
    settings = replace(settings, page=settings.page or catalogue.GAMES[opened.game].needs_page(dict(opened.setup)))
    options = Options(page=settings.paged)
    _at_table(settings, opened.setup.players, lambda table: GameNight(settings, table, options).resume(opened))


@dataclass
class GameNight:
    """One game after another, until the table has had enough."""

    settings: Settings
    table: Table
    given: Options
    seed: int | None = None
    _voices: VoiceErrands | None = None  # of the last game
    _early_request: Command | None = None  # made as it ended
    _news: tuple[Event, ...] = ()  # as in `Lobby`, for the first one
    _at_tools: bool = False

    def _next_seed(self) -> int:
        if self.seed is None and not self.settings.scripted:
            return secrets.randbelow(10**9)
        self.seed = (seed := self.seed or 0) + 1
        return seed

    @contextmanager
    def _tools(self, *, resumed: bool, listening: bool = False) -> Iterator[TableTools]:
        """They are as they were left if that would be missed. A script has its own, which only `resume` brings back."""
        scripted, table = self.settings.scripted, self.table
        kept = saved_tools.reopen(scripted=scripted) if resumed or not scripted else None
        if kept and not (resumed or saved_tools.would_be_missed(kept)):
            kept.journal.release()
            kept = None
        seed = self.seed or (0 if scripted else secrets.randbelow(10**9))
        tools = table.lay_out_tools(history := kept or saved_tools.begin(seed, scripted=scripted))
        tools.hold(listening=listening)
        try:
            yield tools
        finally:
            history.journal.release()
            if history.journal.saved and not tools.in_game and saved_tools.would_be_missed(history):
                self._say_how_to_resume("The table tools are saved.", history.journal)

    def _say_how_to_resume(self, saved: str, journal: Journal) -> None:
        flag = " --script FILE" if self.settings.script else " --input FILE" if self.settings.recording else ""
        hint = f"{saved} Go on with: tablevoice resume{flag}"
        report(self.settings.as_json, hint, type="saved", file=str(journal.path))

    def begin(self, game: str | None) -> None:
        with self._tools(resumed=False) as tools:
            self._news = (ToolsKept(bool(tools.timers())),) if tools.run.moves else ()
            self._begin(game)

    def resume_tools(self) -> None:
        with self._tools(resumed=True, listening=True) as tools:
            self._news, self._at_tools = tools.recap_in_full(), True
            self._begin(None)

    def _begin(self, game: str | None) -> None:
        if game and (players := tuple(self.given.teams)):
            for warning in name_clashes.warnings(players, self.table.session.dispatcher):
                log.warning("%s", warning)
            options = replace(self.given, extra_time=self.table.memory.family.extra_time(players))
            plan = Plan(None, game, options, asked=False)
            last = self._play_out(self._open(plan), plan, resumed=False)
        else:
            last = self._ask_and_play(game=game)
        if not (game and self.settings.scripted):
            self._go_on(last)

    def resume(self, opened: saves.Opened) -> None:
        with self._tools(resumed=True) as tools:
            self.table.say(*filter(None, [tools.box.timers.recap(tools.reading)]))
            last = self._resume(opened)
            if not self.settings.scripted:
                self._go_on(last, lingers=True)

    def _go_on(self, last: Plan | None, *, lingers: bool = False) -> None:
        lingers = lingers or bool(self.given.teams)
        self.given = Options(dice=self.given.dice, page=self.given.page)
        while (
            last and not self.table.session.stopped and (self._early_request or not self.table.equipment.source.ended)
        ):
            last = self._ask_and_play(last=last, lingers=lingers)

    def _ask_and_play(self, game: str | None = None, last: Plan | None = None, lingers: bool = False) -> Plan | None:
        table, scripted = self.table, self.settings.scripted
        waiting = cache(lambda kind: None if game and scripted else saves.waiting(kind, scripted=scripted))
        early_request, self._early_request = self._early_request, None
        lingers = lingers and not (self.settings.paged or (table.tools and table.tools.timers()))
        lobby = partial(Lobby, table.memory.family, table.naming, self.given, waiting, game, last, lingers)
        lobby, self._news, self._at_tools = partial(lobby, early_request, self._news, self._at_tools), (), False
        seed = self.seed or (0 if self.settings.scripted else secrets.randbelow(10**9))
        chosen = None
        waiting(None)  # this may put a game back on the shelf
        table.session.output.add_words("game", catalogue.titles())
        try:
            chosen = (between := BetweenGames(table, lobby, seed, self._voices)).play()
            if between.went_back:
                self._early_request, self.given = AnotherGame(), Options(dice=self.given.dice, page=self.given.page)
                return self._ask_and_play(last=last)
            if table.session.stopped or not isinstance(chosen, Plan | BackToSaved):
                return None
            opened = self._open(chosen) if isinstance(chosen, Plan) else saves.reopen(chosen.game, scripted=scripted)
        except Problem as problem:
            if not (chosen or isinstance(problem, FileProblem)):  # it is about a device or a model, not the game
                raise
            table.say(CannotStart())
            if game or not chosen or table.equipment.source.ended:
                raise
            log.warning("%s", problem)
            return self._ask_and_play(last=last)
        return self._play_out(opened, chosen, resumed=False) if isinstance(chosen, Plan) else self._resume(opened)

    def _open(self, plan: Plan) -> saves.Opened:
        opened = saves.begin(
            plan.game, catalogue.set_up(plan.game, plan.options), self._next_seed(), scripted=self.settings.scripted
        )
        self.table.memory.note(lambda family: noted(family, plan))
        return opened

    def _resume(self, opened: saves.Opened) -> Plan | None:
        memory, players = self.table.memory, opened.setup.players
        memory.note(lambda family: family.seated(players))
        return self._play_out(opened, plan_of(opened.game, opened.setup, memory.family, self.given), resumed=True)

    def _play_out(self, opened: saves.Opened, plan: Plan, *, resumed: bool) -> Plan | None:
        """What "play again" would mean, or None if the game was left unfinished."""
        settings, table = self.settings, self.table
        game = CurrentGame(table, opened, plan.options)
        if game.voices and settings.seated and not settings.seat_channels and not game.voices.seated:
            game.voices.enrol()
        try:
            if not table.session.stopped:
                game.play(resumed=resumed)
        finally:
            opened.journal.release()
            if opened.run.result:
                table.session.output.view.event(opened.run.result, table.session.output.now)
            elif opened.journal.saved:
                self._say_how_to_resume("The game is saved.", opened.journal)
        again = replace(plan, options=game.options)
        if not opened.run.result:
            self._early_request = game.switch_to
            return again if game.switch_to else None
        table.memory.note(lambda family: noted(family, again, finished=game.finished))
        table.say(*table.session.take_faults())
        self._voices, self._early_request = game.voices, game.early_request
        return again


def _at_table(settings: Settings, players: tuple[str, ...], action: Callable[[Table], None]) -> None:
    try:
        with open_table(settings, players) as table:
            action(table)
    except NoDevice as missing:
        if settings.typing:
            raise
        if settings.as_json or not (sys.stdin.isatty() and sys.stdout.isatty()):
            raise Problem(f"{missing} Until then, try `tablevoice demo`, or add --type to play by typing.") from missing
        echo(missing)
        wanted = click.prompt(
            "Until then: the demo, or play by typing?", "demo", type=click.Choice(["demo", "type", "quit"], False)
        )
        if wanted == "demo":
            from tablevoice.app import demo

            demo.run(settings)
        elif wanted == "type":
            _at_table(replace(settings, typing=True), players, action)
