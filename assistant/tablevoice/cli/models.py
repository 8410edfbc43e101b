"""`models`: fetches all that play could need, for a trip with no internet."""

import click

from tablevoice import folders
from tablevoice.cli.flags import choices_from, json_option
from tablevoice.game_night.choices import Choices
from tablevoice.terminal.text import echo


@click.command()
@json_option
def models(**flags: bool) -> None:
    """Fetch the recogniser and every voice now, to play offline later."""
    from tablevoice import library
    from tablevoice.game_night.equipment import fetch_recogniser
    from tablevoice.narration.voices import piper_model

    choices = choices_from(flags)
    fetch_recogniser(choices.engine)
    _report(choices, choices.engine.name)
    for name in sorted({part.piper for part in library.cast().voices.values()}):
        piper_model(name)
        _report(choices, name)


def _report(choices: Choices, name: str) -> None:
    from tablevoice.devices.views import print_json

    if choices.as_json:
        print_json(type="model", name=name, folder=str(folders.models()))
    else:
        echo(f"{name} is ready, in {folders.models()}")
