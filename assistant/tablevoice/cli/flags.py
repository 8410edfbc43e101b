"""The flags that several commands share."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click
from click.core import ParameterSource

from tablevoice.app.settings import Engine, Settings

Function = TypeVar("Function", bound=Callable[..., Any])
FILE = click.Path(path_type=Path, readable=False)


def all_of(*options: Callable[[Function], Function]) -> Callable[[Function], Function]:
    def decorate(function: Function) -> Function:
        for option in reversed(options):
            function = option(function)
        return function

    return decorate


def _here_or_before_the_command(context: click.Context, _: click.Parameter, given: bool) -> bool:
    return given or bool(context.find_root().params.get("as_json"))


json_option = click.option(
    "--json", "as_json", is_flag=True, callback=_here_or_before_the_command, help="Print one JSON object a line."
)
voice_option = click.option(
    "--voice",
    type=click.Choice(["piper", "kokoro", "system"], False),
    help="Kokoro is livelier. The system's needs no download.",
)
output_option = click.option("--output", type=FILE, help="Write the narration to this audio file, not the speaker.")
speaker_option = click.option(
    "--speaker",
    metavar="NAME",
    help="Part of a speaker's name, or its number. It is remembered, until you give `default`.",
)
microphone_option = click.option(
    "--microphone",
    "microphones",
    multiple=True,
    metavar="NAME",
    help="A microphone, chosen in the same way. Give just one, or one for each seat.",
)
seat_channels_option = click.option("--seat-channels", is_flag=True, help="Channel N is player N's microphone.")
caller_options = all_of(
    click.option(
        "--seats", is_flag=True, help="Each channel is a seat's microphone. Players claim theirs by shouting."
    ),
    seat_channels_option,
    click.option("--keys", metavar="A=a,B=l", help="A key for each player who would rather not shout."),
)
table_options = all_of(
    click.option("--type", "typing", is_flag=True, help="Type your words in place of saying them."),
    click.option("--script", type=FILE, help="Take the words from lines of `+SECONDS words`."),
    click.option("--input", "recording", type=FILE, help="Listen to a recording in place of the microphone."),
    output_option,
    voice_option,
    speaker_option,
    microphone_option,
    click.option("--page", is_flag=True, help="Show the table page in a browser."),
    click.option("--lan", is_flag=True, help="The page, and a QR code for phones on your network."),
    click.option("--plain", is_flag=True, help="A terminal that only appends, for screen readers."),
    json_option,
)


def settings_from(flags: dict[str, Any]) -> Settings:
    """A flag counts whether it stands before the command or after it."""
    context = click.get_current_context()
    earlier = dict(context.find_root().params)
    given = {
        name: value for name, value in flags.items() if context.get_parameter_source(name) != ParameterSource.DEFAULT
    }
    engine = Engine(earlier.pop("engine"), earlier.pop("model"))
    return Settings(engine, **(earlier | given))
