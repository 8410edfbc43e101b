"""The microphone and the speaker that were last chosen by name."""

import logging

from tablevoice.devices import portaudio
from tablevoice.files import folders
from tablevoice.files.storage import Store, Stored
from tablevoice.problems import Problem, warn_once

log = logging.getLogger(__name__)

SYSTEM_CHOICE = "default"


class Devices(Stored):
    microphone: str | None = None
    speaker: str | None = None


def _store() -> Store[Devices]:
    return Store(folders.home() / "devices.json", Devices)


def choose(kind: portaudio.Kind, wanted: str | None) -> str | None:
    """The full name of the device to use, or None for the system's choice. One that is named is kept for next time."""
    noun = portaudio.NOUNS[kind]
    name = portaudio.find(kind, wanted).name if wanted not in (None, SYSTEM_CHOICE) else None
    try:
        if wanted is not None:
            _store().update(lambda kept: kept.model_copy(update={noun: name}))
            return name
        kept = _store().read_or_empty()
        name = kept.microphone if kind == "input" else kept.speaker
    except Problem as problem:
        warn_once(str(problem))
        return name
    if name and not portaudio.matching(kind, name):
        log.warning("The %s %r is not plugged in, so the system's is used.", noun, name)
        return None
    return name
