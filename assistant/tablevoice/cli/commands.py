"""The commands that belong to no one game."""

from dataclasses import fields
from pathlib import Path
from typing import Any

import click

from tablevoice.cli import groups, jumanji, models, pokemon, ubongo
from tablevoice.cli.flags import (
    FILE,
    all_of,
    caller_options,
    choices_from,
    json_option,
    microphone_option,
    output_option,
    seat_channels_option,
    speaker_option,
    table_options,
    voice_option,
)
from tablevoice.game_night.choices import Choices

_MOST_TIMER_SECONDS = 3600
_GAMES = "jumanji", "ubongo", "pokemon", "contest"  # named here, so that help and completion need not load them


def _complete_game(_context: click.Context, _parameter: click.Parameter, start: str) -> list[str]:
    return [game for game in _GAMES if game.startswith(start)]


@click.group(invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]})
@click.option("--engine", type=click.Choice(["whisper", "vosk"], False), default="whisper", help="The recogniser.")
@click.option("--model", metavar="SIZE|DIR", help="Whisper's size (tiny, base, small), or a Vosk model's folder.")
@table_options
@click.version_option(package_name="tablevoice")
def tablevoice(engine: str, model: str | None, **flags: Any) -> None:
    """A voice assistant and narrator for tabletop play. With no command, it asks what to play."""
    if click.get_current_context().invoked_subcommand is None:
        from tablevoice.game_night import playing
        from tablevoice.games import Options

        playing.play(choices_from(flags), None, Options(), None)


@tablevoice.command()
@click.argument("game", metavar="|".join(_GAMES), shell_complete=_complete_game)
@click.option("--players", metavar="A,B", help="In seating order. Pokémon may follow a name: Ash:Bulbasaur+Pikachu.")
@click.option("--seed", type=int, help="The same seed gives the same cards, gems and virtual dice.")
@click.option("--dice", type=click.Choice(["table", "virtual"], False), default="table", help="Whose dice are rolled.")
@click.option("--timer", type=float, metavar="SECONDS", help="Jumanji: 8. Ubongo: 60. 0 is none.")
@jumanji.play_options
@ubongo.play_options
@pokemon.play_options
@caller_options
@table_options
def play(game: str, players: str | None, seed: int | None, dice: Any, **flags: Any) -> None:
    """Play a game."""
    from tablevoice import games
    from tablevoice.game_night import playing

    own = {name: flags.pop(name) for name in flags.keys() - {each.name for each in fields(Choices)}}
    if not 0 <= (own["timer"] or 0) <= _MOST_TIMER_SECONDS:
        raise click.BadParameter(f"give 0 to {_MOST_TIMER_SECONDS} seconds.", param_hint="--timer")
    teams = {} if players is None else games.parse_players(players)
    options = games.Options(teams, dice, {name: value for name, value in sorted(own.items()) if value is not None})
    playing.play(choices_from(flags), games.named(game), options, seed)


@tablevoice.command()
@click.argument("game", required=False, shell_complete=_complete_game)
@caller_options
@table_options
def resume(game: str | None, **flags: Any) -> None:
    """Go on with the last unfinished game, or the last of that GAME."""
    from tablevoice import games
    from tablevoice.game_night import playing

    playing.resume(choices_from(flags), games.named(game) if game else None)


@tablevoice.command()
@all_of(output_option, voice_option, speaker_option, json_option)
def demo(**flags: Any) -> None:
    """Hear synthesised players play a short game. It needs no microphone."""
    from tablevoice.game_night import demo

    demo.run(choices_from(flags))


@tablevoice.command()
@click.argument("files", nargs=-1, required=True, type=FILE)
@json_option
def check(files: tuple[Path, ...], **flags: Any) -> int:
    """Check your own files, or a folder of them."""
    from tablevoice.cli import checking

    return checking.check(choices_from(flags), files)


@tablevoice.command()
@click.option("--intents", required=True, type=FILE, help="What to listen for, in hassil's format.")
@click.argument("audio", nargs=-1, required=True, type=FILE)
@json_option
def hear(intents: Path, audio: tuple[Path, ...], **flags: Any) -> None:
    """Print the commands that live play would act on in recordings."""
    from tablevoice.cli import measuring

    measuring.hear(choices_from(flags), intents, audio)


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

    measuring.calls(choices_from(flags), word, players, voices, audio)


@tablevoice.command()
@click.argument("names", nargs=-1)
@click.option("--all", "everyone", is_flag=True, help="Forget every voice.")
@json_option
def forget(names: tuple[str, ...], everyone: bool, **flags: Any) -> None:
    """Delete players' voice prints."""
    from tablevoice.game_night import errands

    if bool(names) == everyone:
        raise click.UsageError("Give the players' names, or --all.")
    errands.forget(choices_from(flags), names)


@tablevoice.command()
@all_of(voice_option, microphone_option, speaker_option, json_option)
def doctor(**flags: Any) -> int:
    """Test the devices, the models, and speaking and listening."""
    from tablevoice.cli import doctor

    return doctor.run(choices_from(flags))


for _command in (
    models.models,
    groups.simulate,
    groups.print_,
    groups.new,
    *jumanji.COMMANDS,
    *ubongo.COMMANDS,
    *pokemon.COMMANDS,
):
    tablevoice.add_command(_command)
