"""Finds sound devices, and says what is missing."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Literal

from tablevoice.problems import Problem

Kind = Literal["input", "output"]
NOUNS = {"input": "microphone", "output": "speaker"}


class NoDevice(Problem):
    """There is no such device at all, as against one that was named wrongly."""


def library() -> Any:
    try:
        import sounddevice  # late: importing it fails without PortAudio
    except OSError as error:
        raise NoDevice(
            "PortAudio is missing, so there is no microphone or speaker. To cure it: sudo apt install libportaudio2"
        ) from error
    return sounddevice


def look_again() -> None:
    """PortAudio lists the devices only as it starts. Every stream must be closed first."""
    sounddevice = library()
    with suppress(sounddevice.PortAudioError):
        sounddevice._terminate()
    with suppress(sounddevice.PortAudioError):
        sounddevice._initialize()


@dataclass(frozen=True)
class Device:
    index: int
    name: str
    rate: int
    channels: int


def devices(kind: Kind) -> list[Device]:
    sounddevice = library()
    try:
        return [_device(each, kind) for each in sounddevice.query_devices() if each[f"max_{kind}_channels"]]
    except sounddevice.PortAudioError:
        return []


def _device(facts: dict[str, Any], kind: Kind) -> Device:
    return Device(facts["index"], facts["name"], int(facts["default_samplerate"]), facts[f"max_{kind}_channels"])


def find(kind: Kind, wanted: str | None) -> Device:
    """By part of its name or by its number; the system's own choice if none is wanted."""
    sounddevice = library()
    if wanted is None:
        try:
            return _device(sounddevice.query_devices(kind=kind), kind)
        except (sounddevice.PortAudioError, ValueError) as error:
            raise NoDevice(
                f"No {NOUNS[kind]} was found. Plug one in, or choose one in the system's sound settings."
            ) from error
    known = devices(kind)
    exact = [each for each in known if wanted in (str(each.index), each.name)]
    if found := exact or [each for each in known if wanted.casefold() in each.name.casefold()]:
        return found[0]
    names = ", ".join(f"{each.index} ({each.name})" for each in known) or "none"
    raise Problem(f"No {NOUNS[kind]} matches {wanted!r}. The {NOUNS[kind]}s here are: {names}.")


def open_stream(kind: Kind, device: Device, **settings: Any) -> Any:
    sounddevice = library()
    stream = sounddevice.InputStream if kind == "input" else sounddevice.OutputStream
    try:
        opened = stream(device=device.index, samplerate=device.rate, dtype="float32", **settings)
        opened.start()
    except sounddevice.PortAudioError as error:
        raise NoDevice(
            f"The {NOUNS[kind]} {device.name!r} would not open ({error.args[0]}). Close other programs that use it."
        ) from error
    return opened
