"""The commands and their flags."""

import math
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click
from click.core import ParameterSource

from tablevoice.cli.choices import Choices, Engine

Function = TypeVar("Function", bound=Callable[..., Any])
_FILE = click.Path(path_type=Path, readable=False)
_MOST_TIMER_SECONDS = 3600


def _all(*options: Callable[[Function], Function]) -> Callable[[Function], Function]:
    def decorate(function: Function) -> Function:
        for option in reversed(options):
            function = option(function)
        return function

    return decorate


json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON object a line.")
voice_option = click.option(
    "--voice",
    type=click.Choice(["piper", "system"], False),
    default="piper",
    help="The system's needs no download.",
)
output_option = click.option("--output", type=_FILE, help="Write the narration to this audio file, not the speaker.")
speaker_option = click.option("--speaker", metavar="NAME", help="Part of a speaker's name, or its number.")
microphone_option = click.option(
    "--microphone", "microphones", multiple=True, metavar="NAME", help="Likewise. Give one for each seat, or just one."
)
seat_channels_option = click.option("--seat-channels", is_flag=True, help="Channel N is player N's microphone.")
caller_options = _all(
    click.option(
        "--seats", is_flag=True, help="Each channel is a seat's microphone. Players claim theirs by shouting."
    ),
    seat_channels_option,
    click.option("--keys", metavar="A=a,B=l", help="A key for each player who would rather not shout."),
)
table_options = _all(
    click.option("--type", "typing", is_flag=True, help="Type your words in place of saying them."),
    click.option("--script", type=_FILE, help="Take the words from lines of `+SECONDS words`."),
    click.option("--input", "recording", type=_FILE, help="Listen to a recording in place of the microphone."),
    output_option,
    voice_option,
    speaker_option,
    microphone_option,
    json_option,
)


def _choices(flags: dict[str, Any]) -> Choices:
    """A flag counts whether it stands before the command or after it."""
    context = click.get_current_context()
    earlier = dict(context.find_root().params)
    given = {
        name: value for name, value in flags.items() if context.get_parameter_source(name) != ParameterSource.DEFAULT
    }
    engine = Engine(earlier.pop("engine"), earlier.pop("model"))
    return Choices(engine, **(earlier | given))


@click.group(invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]})
@click.option("--engine", type=click.Choice(["whisper", "vosk"], False), default="whisper", help="The recogniser.")
@click.option("--model", metavar="SIZE|DIR", help="Whisper's size (tiny, base, small), or a Vosk model's folder.")
@table_options
@click.version_option(package_name="tablevoice")
def tablevoice(engine: str, model: str | None, **flags: Any) -> None:
    """A voice assistant and narrator for tabletop play. With no command, it asks what to play."""
    if click.get_current_context().invoked_subcommand is None:
        from tablevoice.cli import playing
        from tablevoice.games import Options

        playing.play(_choices(flags), None, Options(), None)


@tablevoice.command()
@click.argument("game", metavar="jumanji|ubongo|pokemon|contest")
@click.option("--players", metavar="A,B", help="In seating order. Pokémon may follow a name: Ash:Bulbasaur+Pikachu.")
@click.option("--seed", type=int, help="The same seed gives the same cards, gems and virtual dice.")
@click.option("--dice", type=click.Choice(["table", "virtual"], False), default="table", help="Whose dice are rolled.")
@click.option("--timer", type=float, metavar="SECONDS", help="Jumanji: 8. Ubongo: 60, or 0 for none.")
@click.option("--no-luck", is_flag=True, default=None, help="Ubongo: gems by place, with no pouch.")
@click.option("--episode", metavar="NUMBER|FILE", help="Pokémon: the episode to play. Default: 1.")
@caller_options
@table_options
def play(
    game: str,
    players: str | None,
    seed: int | None,
    dice: Any,
    timer: float | None,
    no_luck: bool | None,
    episode: str | None,
    **flags: Any,
) -> None:
    """Play a game."""
    from tablevoice import games
    from tablevoice.cli import playing

    if timer is not None and (math.isnan(timer) or not 0 <= timer <= _MOST_TIMER_SECONDS):
        raise click.BadParameter(f"give 0 to {_MOST_TIMER_SECONDS} seconds.", param_hint="--timer")
    teams = {} if players is None else games.parse_players(players)
    options = games.Options(teams, dice, timer, no_luck or None, episode)
    playing.play(_choices(flags), games.named(game), options, seed)


@tablevoice.command()
@caller_options
@table_options
def resume(**flags: Any) -> None:
    """Go on with the last unfinished game."""
    from tablevoice.cli import playing

    playing.resume(_choices(flags))


@tablevoice.command()
@_all(output_option, voice_option, speaker_option, json_option)
def demo(**flags: Any) -> None:
    """Hear synthesised players play a short game. It needs no microphone."""
    from tablevoice.cli import demo

    demo.run(_choices(flags))


@tablevoice.command()
@click.argument("files", nargs=-1, required=True, type=_FILE)
@json_option
def check(files: tuple[Path, ...], **flags: Any) -> int:
    """Check episodes, cards, decks, intents, lines, lexicons and scripts."""
    from tablevoice.cli import checking

    return checking.check(_choices(flags), files)


@tablevoice.command()
@click.option("--intents", required=True, type=_FILE, help="What to listen for, in hassil's format.")
@click.argument("audio", nargs=-1, required=True, type=_FILE)
@json_option
def hear(intents: Path, audio: tuple[Path, ...], **flags: Any) -> None:
    """Print the commands that live play would act on in recordings."""
    from tablevoice.cli import measuring

    measuring.hear(_choices(flags), intents, audio)


@tablevoice.command()
@click.option("--word", required=True, help="The call to listen for.")
@click.option("--players", metavar="A,B", help="Who may call.")
@click.option("--voices", type=_FILE, metavar="DIR", help="DIR/NAME/ holds recordings of that player's call.")
@seat_channels_option
@click.argument("audio", nargs=-1, required=True, type=_FILE)
@json_option
def calls(word: str, players: str | None, voices: Path | None, audio: tuple[Path, ...], **flags: Any) -> None:
    """Print the calls in recordings, in order."""
    from tablevoice.cli import measuring

    measuring.calls(_choices(flags), word, players, voices, audio)


@tablevoice.command()
@click.argument("names", nargs=-1)
@click.option("--all", "everyone", is_flag=True, help="Forget every voice.")
@json_option
def forget(names: tuple[str, ...], everyone: bool, **flags: Any) -> None:
    """Delete players' voice prints."""
    from tablevoice.cli import errands

    if bool(names) == everyone:
        raise click.UsageError("Give the players' names, or --all.")
    errands.forget(_choices(flags), names)


@tablevoice.command()
@_all(voice_option, microphone_option, speaker_option, json_option)
def doctor(**flags: Any) -> int:
    """Test the devices, the models, and speaking and listening."""
    from tablevoice.cli import doctor

    return doctor.run(_choices(flags))
