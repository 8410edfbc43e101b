"""`tablevoice`, `play` and `resume`."""

import logging
import secrets
import sys
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache, partial

import click

from tablevoice import games
from tablevoice.devices.portaudio import NoDevice
from tablevoice.devices.views import print_json
from tablevoice.game_night import saves
from tablevoice.game_night.between_games import BetweenGames
from tablevoice.game_night.choices import Choices
from tablevoice.game_night.errands import VoiceErrands
from tablevoice.game_night.in_play import InPlay
from tablevoice.game_night.table import Table, laid
from tablevoice.games import Options, names
from tablevoice.games.lobby import BackToSaved, Lobby
from tablevoice.games.plans import Plan, noted, plan_of
from tablevoice.problems import FileProblem, Problem
from tablevoice.rules.engine.steps import Command
from tablevoice.rules.lobby import CannotStart
from tablevoice.terminal.text import echo

log = logging.getLogger(__name__)


def play(choices: Choices, game: str | None, options: Options, seed: int | None) -> None:
    needs_page = any(entry.needs_page(options.flags) for entry in games.GAMES.values())
    choices = replace(choices, page=choices.page or needs_page)
    options = replace(options, page=choices.paged)
    if game:
        games.fields_for(game, options)
    _sit_down(choices, tuple(options.teams), lambda table: GameNight(choices, table, options, seed).begin(game))


def resume(choices: Choices, game: str | None = None) -> None:
    opened = saves.reopen(game, scripted=choices.scripted)
    choices = replace(choices, page=choices.page or games.GAMES[opened.game].needs_page(dict(opened.setup)))
    options = Options(page=choices.paged)
    _sit_down(choices, opened.setup.players, lambda table: GameNight(choices, table, options).resume(opened))


@dataclass
class GameNight:
    """One game after another, until the table has had enough."""

    choices: Choices
    table: Table
    given: Options
    seed: int | None = None
    _voices: VoiceErrands | None = None  # of the last game
    _wish: Command | None = None  # made as it ended

    def _next_seed(self) -> int:
        if self.seed is None and not self.choices.scripted:
            return secrets.randbelow(10**9)
        self.seed = (seed := self.seed or 0) + 1
        return seed

    def begin(self, game: str | None) -> None:
        if game and (players := tuple(self.given.teams)):
            for warning in names.warnings(players, self.table.dispatcher):
                log.warning("%s", warning)
            options = replace(self.given, extra_time=self.table.notebook.family.extra_time(players))
            plan = Plan(None, game, options, asked=False)
            last = self._play_out(self._open(plan), plan, resumed=False)
        else:
            last = self._ask_and_play(game=game)
        if not (game and self.choices.scripted):
            self._go_on(last)

    def resume(self, opened: saves.Opened) -> None:
        last = self._resume(opened)
        if not self.choices.scripted:
            self._go_on(last, lingers=True)

    def _go_on(self, last: Plan | None, *, lingers: bool = False) -> None:
        lingers = lingers or bool(self.given.teams)
        self.given = Options(dice=self.given.dice, page=self.given.page)
        while last and not self.table.evening.stopped and (self._wish or not self.table.equipment.source.ended):
            last = self._ask_and_play(last=last, lingers=lingers)

    def _ask_and_play(self, game: str | None = None, last: Plan | None = None, lingers: bool = False) -> Plan | None:
        table, scripted = self.table, self.choices.scripted
        waiting = cache(lambda kind: None if game and scripted else saves.waiting(kind, scripted=scripted))
        wish, self._wish = self._wish, None
        lobby = partial(Lobby, table.notebook.family, table.naming, self.given, waiting, game, last, lingers, wish)
        seed = self.seed or (0 if self.choices.scripted else secrets.randbelow(10**9))
        chosen = None
        try:
            chosen = BetweenGames(table, lobby, seed, self._voices).play()
            if table.evening.stopped or not isinstance(chosen, Plan | BackToSaved):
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
            plan.game, games.set_up(plan.game, plan.options), self._next_seed(), scripted=self.choices.scripted
        )
        self.table.notebook.note(lambda family: noted(family, plan))
        return opened

    def _resume(self, opened: saves.Opened) -> Plan | None:
        notebook, players = self.table.notebook, opened.setup.players
        notebook.note(lambda family: family.seated(players))
        return self._play_out(opened, plan_of(opened.game, opened.setup, notebook.family, self.given), resumed=True)

    def _play_out(self, opened: saves.Opened, plan: Plan, *, resumed: bool) -> Plan | None:
        """What "play again" would mean, or None if the game was left unfinished."""
        choices, table = self.choices, self.table
        game = InPlay(table, opened, plan.options)
        if game.voices and choices.seated and not choices.seat_channels and not game.voices.seated:
            game.voices.enrol()
        try:
            if not table.evening.stopped:
                table.play(game.history, game.offers, game.run, resumed=resumed)
        finally:
            if opened.journal.lock:
                opened.journal.lock.release()
            if opened.run.result:
                table.announcer.view.event(opened.run.result, table.announcer.now)
            elif opened.journal.saved and choices.as_json:
                print_json(type="saved", file=str(opened.journal.path))
            elif opened.journal.saved:
                flag = " --script FILE" if choices.script else " --input FILE" if choices.recording else ""
                echo(f"The game is saved. Go on with: tablevoice resume{flag}")
        if not opened.run.result:
            return None
        again = replace(plan, options=game.options)
        table.notebook.note(lambda family: noted(family, again, finished=game.history.finished))
        table.say(*table.evening.take_faults())
        self._voices, self._wish = game.voices, game.wish
        return again


def _sit_down(choices: Choices, players: tuple[str, ...], action: Callable[[Table], None]) -> None:
    try:
        with laid(choices, players) as table:
            action(table)
    except NoDevice as missing:
        if choices.typing:
            raise
        if choices.as_json or not (sys.stdin.isatty() and sys.stdout.isatty()):
            raise Problem(f"{missing} Until then, try `tablevoice demo`, or add --type to play by typing.") from missing
        echo(missing)
        wanted = click.prompt(
            "Until then: the demo, or play by typing?",
            "demo",
            type=click.Choice(["demo", "type", "quit"], False),
        )
        if wanted == "demo":
            from tablevoice.game_night import demo

            demo.run(choices)
        elif wanted == "type":
            _sit_down(replace(choices, typing=True), players, action)
