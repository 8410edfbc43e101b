"""How the narrator speaks, as the table sets it by voice."""

from collections.abc import Sequence
from typing import get_args

from tablevoice.conversation import words
from tablevoice.narration.cues import Manner, Talk
from tablevoice.rules.engine.steps import Command, Event

SPEEDS, VOLUMES = (0.6, 1.6), (0.15, 1.1)  # the limits, as factors
_SPEED_STEP, _VOLUME_STEP = 1.15, 1.5
_TALKS: tuple[Talk, ...] = get_args(Talk)  # least first


def within(limits: tuple[float, float], value: float) -> float:
    return min(limits[1], max(limits[0], value))


def change(manner: Manner, command: Command, narrators: Sequence[str]) -> Event | None:
    """None for a command that is about something else."""
    before = vars(manner).copy()
    match command:
        case words.Slower():
            manner.speed = within(SPEEDS, manner.speed / _SPEED_STEP)
        case words.Faster():
            manner.speed = within(SPEEDS, manner.speed * _SPEED_STEP)
        case words.Quieter():
            manner.volume = within(VOLUMES, manner.volume / _VOLUME_STEP)
        case words.Louder():
            manner.volume = within(VOLUMES, manner.volume * _VOLUME_STEP)
        case words.TalkLess() | words.TalkMore():
            place = _TALKS.index(manner.talk) + (1 if isinstance(command, words.TalkMore) else -1)
            manner.talk = _TALKS[min(len(_TALKS) - 1, max(0, place))]
        case words.ChangeVoice():
            ring = [*narrators, *narrators, manner.voice, manner.voice]
            manner.voice = ring[ring.index(manner.voice) + 1]
        case _:
            return None
    return words.MannerChanged(type(command).__name__.lower(), at_limit=vars(manner) == before)
