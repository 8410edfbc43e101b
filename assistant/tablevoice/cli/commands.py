"""The commands that belong to no one game."""

from dataclasses import fields
from pathlib import Path
from typing import Any

import click
from click.shell_completion import CompletionItem

from tablevoice.app import game_folders
from tablevoice.app.settings import Settings
from tablevoice.cli import extensions
from tablevoice.cli.flags import (
    FILE,
    all_of,
    caller_options,
    json_option,
    microphone_option,
    output_option,
    seat_channels_option,
    settings_from,
    speaker_option,
    table_options,
    voice_option,
)
from tablevoice.terminal.text import report

_MOST_TIMER_SECONDS = 3600
game_folders.import_each("cli")


class _Game(click.ParamType[str]):
    """It loads the games only when their names are needed."""

    name = "game"

    def _names(self) -> list[str]:
        from tablevoice.app import catalogue

        catalogue.read_shelves()
        return [each.replace(" ", "-") for each in catalogue.GAMES]

    def get_metavar(self, param: click.Parameter, ctx: click.Context) -> str:
        return "|".join(self._names())

    def shell_complete(self, ctx: click.Context, param: click.Parameter, incomplete: str) -> list[CompletionItem]:
        return [CompletionItem(game) for game in self._names() if game.startswith(incomplete)]


@click.group(invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]})
@click.option("--engine", type=click.Choice(["whisper", "vosk"], False), default="whisper", help="The recogniser.")
@click.option("--model", metavar="SIZE|DIR", help="Whisper's size (tiny, base, small), or a Vosk model's folder.")
@table_options
@click.version_option(package_name="tablevoice")
def tablevoice(engine: str, model: str | None, **flags: Any) -> None:
    """A voice assistant and narrator for tabletop play. With no command, it asks what to play."""
    if click.get_current_context().invoked_subcommand is None:
        from tablevoice.app import game_night
        from tablevoice.app.entry import Options

        game_night.play(settings_from(flags), None, Options(), None)


@tablevoice.command(epilog=" ".join(extensions.PLAY_NOTES))
@click.argument("game", type=_Game())
@click.option("--players", metavar="A,B", help="In seating order.")
@click.option("--seed", type=int, help="The same seed gives the same cards, gems and virtual dice.")
@click.option("--dice", type=click.Choice(["table", "virtual"], False), default="table", help="Whose dice are rolled.")
@click.option("--timer", type=float, metavar="SECONDS", help="In place of the game's usual timer. 0 is none.")
@click.option("--deck", type=FILE, metavar="FILE", help="Cards of your own, in place of the game's.")
@all_of(*extensions.PLAY_OPTIONS)
@caller_options
@table_options
def play(game: str, players: str | None, seed: int | None, dice: Any, **flags: Any) -> None:
    """Play a game."""
    from tablevoice.app import catalogue, game_night

    own = {name: flags.pop(name) for name in flags.keys() - {each.name for each in fields(Settings)}}
    if not 0 <= (own["timer"] or 0) <= _MOST_TIMER_SECONDS:
        raise click.BadParameter(f"give 0 to {_MOST_TIMER_SECONDS} seconds.", param_hint="--timer")
    teams = {} if players is None else catalogue.parse_players(players)
    options = catalogue.Options(teams, dice, {name: value for name, value in sorted(own.items()) if value is not None})
    game_night.play(settings_from(flags), game, options, seed)


@tablevoice.command()
@click.argument("game", required=False, type=_Game(), metavar="[GAME]")
@caller_options
@table_options
def resume(game: str | None, **flags: Any) -> None:
    """Go on with the last unfinished game, or the last of that GAME."""
    from tablevoice.app import game_night

    game_night.resume(settings_from(flags), game)


@tablevoice.command()
@all_of(output_option, voice_option, speaker_option, json_option)
def demo(**flags: Any) -> None:
    """Hear synthesised players play a short game. It needs no microphone."""
    from tablevoice.app import demo

    demo.run(settings_from(flags))


@tablevoice.command()
@click.argument("files", nargs=-1, required=True, type=FILE)
@json_option
def check(files: tuple[Path, ...], as_json: bool) -> int:
    """Check your own files, or a folder of them."""
    from tablevoice.cli import checking

    return checking.check(files, as_json=as_json)


@tablevoice.command()
@click.option("--intents", required=True, type=FILE, help="What to listen for, in hassil's format.")
@click.argument("audio", nargs=-1, required=True, type=FILE)
@json_option
def hear(intents: Path, audio: tuple[Path, ...], **flags: Any) -> None:
    """Print the commands that live play would act on in recordings."""
    from tablevoice.cli import measuring

    measuring.hear(settings_from(flags), intents, audio)


@tablevoice.command()
@click.option("--word", required=True, help="The call to listen for.")
@click.option("--players", metavar="A,B", help="Who may call.")
@click.option("--voices", type=FILE, metavar="DIR", help="DIR/NAME/ holds recordings of that player's call.")
@seat_channels_option
@click.argument("audio", nargs=-1, required=True, type=FILE)
@json_option
def calls(word: str, players: str | None, voices: Path | None, audio: tuple[Path, ...], **flags: Any) -> None:
    """Print the calls in recordings, in order."""
    from tablevoice.cli import measuring

    measuring.calls(settings_from(flags), word, players, voices, audio)


@tablevoice.command()
@click.argument("names", nargs=-1)
@click.option("--all", "everyone", is_flag=True, help="Forget every voice.")
@json_option
def forget(names: tuple[str, ...], everyone: bool, as_json: bool) -> None:
    """Delete players' voice prints."""
    from tablevoice.app.errands.voices import voice_store

    if bool(names) == everyone:
        raise click.UsageError("Give the players' names, or --all.")
    count = sum(map(voice_store().forget, names or [None]))
    report(as_json, f"Voice prints deleted: {count}", type="forgotten", voices=count)


@tablevoice.command()
@all_of(voice_option, json_option)
def models(**flags: Any) -> None:
    """Fetch every model now, to play offline later."""
    from tablevoice.app.models import fetch_all
    from tablevoice.files import folders

    settings, folder = settings_from(flags), str(folders.models())
    for name in fetch_all(settings):
        report(settings.as_json, f"{name} is ready, in {folder}", type="model", name=name, folder=folder)


@tablevoice.command()
@click.option("--hearing", is_flag=True, help="Have each player say a dozen things, and say what would help.")
@click.option("--players", metavar="A,B", help="Who takes the hearing check.")
@all_of(voice_option, microphone_option, speaker_option, json_option)
def doctor(hearing: bool, players: str | None, **flags: Any) -> int:
    """Test the devices, the models, and speaking and listening."""
    from tablevoice.cli import doctor

    if players is not None and not hearing:
        raise click.UsageError("--players goes with --hearing.")
    settings = settings_from(flags)
    return doctor.check_hearing(settings, players) if hearing else doctor.run(settings)


for _command in extensions.COMMANDS:
    tablevoice.add_command(_command)
