"""`tablevoice`, `play` and `resume`."""

import secrets
import sys
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import click
from pydantic import ValidationError

from tablevoice import folders, games, phrasebook
from tablevoice.cli.choices import Choices
from tablevoice.cli.table import Table, laid
from tablevoice.conversation.history import History
from tablevoice.devices.portaudio import NoDevice
from tablevoice.devices.views import print_json
from tablevoice.journal import Journal, SavedGame, last_unfinished
from tablevoice.problems import FileProblem, Problem
from tablevoice.rules.engine.records import Setup
from tablevoice.rules.engine.run import Run
from tablevoice.rules.lobby import Lobby, Plan


def _saves() -> Path:
    return folders.home() / "games"


@dataclass(frozen=True)
class _Sitting:
    entry: games.Entry
    players: tuple[str, ...]
    history: History
    resumed: bool


def _history(entry: games.Entry, setup: Setup, journal: Journal) -> History:
    return History(Run(lambda: entry.rules(setup), journal.draw), journal, entry.keep and partial(entry.keep, setup))


def play(choices: Choices, game: str | None, options: games.Options, seed: int | None) -> None:
    choices = replace(choices, page=choices.page or options.flags.get("boards") == "page")
    options = replace(options, page=choices.paged)
    if game:
        games.fields_for(game, options)

    def at(table: Table) -> None:
        plan = Plan(None, game, tuple(options.teams)) if game and options.teams else _ask_for_plan(table, game)
        if plan and plan.game:
            setup = games.set_up(plan.game, replace(options, teams=options.teams or dict.fromkeys(plan.players, ())))
            journal = Journal.begin(_saves(), plan.game, setup, secrets.randbelow(10**9) if seed is None else seed)
            entry = games.GAMES[plan.game]
            history = _history(entry, setup, journal)
            _play_out(choices, table, _Sitting(entry, setup.players, history, resumed=False))
        elif plan:
            _play_out(choices, table, _saved_game())

    _sit_down(choices, tuple(options.teams), at)


def resume(choices: Choices) -> None:
    sitting = _saved_game()
    _sit_down(choices, sitting.players, lambda table: _play_out(choices, table, sitting))


def _sit_down(choices: Choices, players: tuple[str, ...], action: Callable[[Table], None]) -> None:
    try:
        with laid(choices, players) as table:
            action(table)
    except NoDevice as missing:
        if choices.typing:
            raise
        if choices.as_json or not (sys.stdin.isatty() and sys.stdout.isatty()):
            raise Problem(f"{missing} Until then, try `tablevoice demo`, or add --type to play by typing.") from missing
        click.echo(missing)
        wanted = click.prompt(
            "Until then: the demo, or play by typing?",
            "demo",
            type=click.Choice(["demo", "type", "quit"], False),
        )
        if wanted == "demo":
            from tablevoice.cli import demo

            demo.run(choices)
        elif wanted == "type":
            _sit_down(replace(choices, typing=True), players, action)


def _ask_for_plan(table: Table, game: str | None) -> Plan | None:
    seats = {name: entry.seats for name, entry in games.GAMES.items()}
    nicknames, preambles = map(phrasebook.narrator().words, ("nickname", "before a name"))
    plan = table.play_unsaved(Lobby(seats, nicknames, preambles, game, saved=last_unfinished(_saves()) is not None))
    return plan if isinstance(plan, Plan) else None


def _saved_game() -> _Sitting:
    path = last_unfinished(_saves())
    if not path:
        raise Problem("There is no unfinished game. Start one with: tablevoice")
    saved = SavedGame.read(path)
    try:
        entry = games.GAMES[saved.game]
        setup = entry.setup.model_validate(saved.setup)
    except (KeyError, ValidationError) as error:
        raise FileProblem(path, (1, "this saved game is damaged, or needs a newer Tablevoice")) from error
    history = _history(entry, setup, saved.journal)
    saved.replay(history.run)
    return _Sitting(entry, setup.players, history, resumed=True)


def _play_out(choices: Choices, table: Table, sitting: _Sitting) -> None:
    history, helper = (
        sitting.history,
        table.errands(sitting.entry.call, sitting.players) if sitting.entry.call else None,
    )
    if helper and choices.seated and not choices.seat_channels:
        helper.enrol()
    try:
        table.play(history, resumed=sitting.resumed, helper=helper)
    finally:
        if history.run.result:
            table.announcer.view.event(history.run.result, table.announcer.now)
        elif history.journal.saved and choices.as_json:
            print_json(type="saved", file=str(history.journal.path))
        elif history.journal.saved:
            click.echo("The game is saved. Go on with: tablevoice resume")
