"""How the narrator speaks, as the table sets it by voice."""

from collections.abc import Sequence
from typing import get_args

from tablevoice.dialogue import commands, events
from tablevoice.narration.cues import Talk, VoiceSettings
from tablevoice.rules.engine.steps import Command, Event

SPEEDS, VOLUMES = (0.6, 1.6), (0.15, 1.1)  # the limits, as factors
_SPEED_STEP, _VOLUME_STEP = 1.15, 1.5
_TALKS: tuple[Talk, ...] = get_args(Talk)  # least first


def within(limits: tuple[float, float], value: float) -> float:
    return min(limits[1], max(limits[0], value))


def change(settings: VoiceSettings, command: Command, narrators: Sequence[str]) -> Event | None:
    """None for a command that is about something else."""
    before = vars(settings).copy()
    sign = 1 if isinstance(command, commands.Faster | commands.Louder | commands.TalkMore) else -1
    match command:
        case commands.Slower() | commands.Faster():
            settings.speed = within(SPEEDS, settings.speed * _SPEED_STEP**sign)
        case commands.Quieter() | commands.Louder():
            settings.volume = within(VOLUMES, settings.volume * _VOLUME_STEP**sign)
        case commands.TalkLess() | commands.TalkMore():
            settings.talk = _TALKS[min(len(_TALKS) - 1, max(0, _TALKS.index(settings.talk) + sign))]
        case commands.ChangeVoice():
            ring = [*narrators, *narrators, settings.voice, settings.voice]
            settings.voice = ring[ring.index(settings.voice) + 1]
        case commands.UseStoryteller() | commands.UseUsualVoice():
            settings.storyteller = isinstance(command, commands.UseStoryteller)
        case _:
            return None
    return events.MannerChanged(type(command).__name__.lower(), at_limit=vars(settings) == before)
