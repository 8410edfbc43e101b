"""Finds sound devices, and says what is missing."""

import sys
from collections import Counter
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any, Literal

from tablevoice.problems import Problem

Kind = Literal["input", "output"]
NOUNS = {"input": "microphone", "output": "speaker"}
_HOST_ERROR = -9999
_CUT_NAME_LENGTH = 31  # Windows' default host API keeps no more of a name
_DEFAULT_ALIAS = "Sound Mapper"  # it stands for whichever device is the default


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


def _entries(kind: Kind) -> list[dict[str, Any]]:
    """PortAudio's own list, which has a device once for each host API that reaches it."""
    sounddevice = library()
    try:
        return [each for each in sounddevice.query_devices() if each[f"max_{kind}_channels"]]
    except sounddevice.PortAudioError:
        return []


def _device(facts: dict[str, Any], kind: Kind) -> Device:
    return Device(facts["index"], facts["name"], int(facts["default_samplerate"]), facts[f"max_{kind}_channels"])


def devices(kind: Kind) -> list[Device]:
    """Each device once, under a whole name that no other has. The second of one make ends in "#2"."""
    entries, found, seen = _entries(kind), [], Counter[str]()
    for facts in entries:
        if facts["hostapi"] != library().default.hostapi or _DEFAULT_ALIAS in facts["name"]:
            continue
        name = facts["name"]
        longer = {each["name"] for each in entries if each["name"].startswith(name)} - {name}
        name = longer.pop() if len(name) == _CUT_NAME_LENGTH and len(longer) == 1 else name
        seen[name] += 1
        found.append(replace(_device(facts, kind), name=f"{name} #{seen[name]}" if seen[name] > 1 else name))
    return found


def matching(kind: Kind, wanted: str) -> list[Device]:
    """The best match first. Another host API's entry is only found when none of the listed devices is."""
    for known in (devices(kind), [_device(each, kind) for each in _entries(kind)]):
        exact = [each for each in known if wanted in (str(each.index), each.name)]
        similar = [each for each in known if wanted.casefold() in each.name.casefold()]
        by_number = any(wanted == str(each["index"]) for each in _entries(kind))
        if found := exact if by_number else [*exact, *similar]:
            return list(dict.fromkeys(found))
    return []


def find(kind: Kind, wanted: str | None, taken: Collection[Device] = ()) -> Device:
    """By part of its name or by its number; the system's own choice if none is wanted."""
    sounddevice, noun = library(), NOUNS[kind]
    if wanted is None:
        try:
            default = _device(sounddevice.query_devices(kind=kind), kind)
        except (sounddevice.PortAudioError, ValueError) as error:
            raise NoDevice(
                f"No {noun} was found. Plug one in, or choose one in the system's sound settings."
            ) from error
        return next((each for each in devices(kind) if each.index == default.index), default)
    found = matching(kind, wanted)
    if free := [each for each in found if each not in taken]:
        return free[0]
    names = ", ".join(f"{each.index} ({each.name})" for each in devices(kind)) or "none"
    raise Problem(f"No {'other ' * bool(found)}{noun} matches {wanted!r}. The {noun}s here are: {names}.")


def find_each(kind: Kind, wanted: Collection[str | None]) -> list[Device]:
    """A name that is given twice means two devices."""
    found: list[Device] = []
    for each in wanted:
        found.append(find(kind, each, found))
    return found


def open_stream(kind: Kind, device: Device, **settings: Any) -> Any:
    sounddevice = library()
    stream = sounddevice.InputStream if kind == "input" else sounddevice.OutputStream
    try:
        opened = stream(device=device.index, samplerate=device.rate, dtype="float32", **settings)
        opened.start()
    except sounddevice.PortAudioError as error:
        if sys.platform == "win32" and kind == "input" and _HOST_ERROR in error.args:
            raise NoDevice(
                f"Windows will not let Tablevoice use the microphone {device.name!r}. Open Settings, then Privacy & "
                'security, then Microphone, and turn on "Microphone access" and "Let desktop apps access your '
                'microphone".'
            ) from error
        raise NoDevice(
            f"The {NOUNS[kind]} {device.name!r} would not open ({error.args[0]}). Close other programs that use it."
        ) from error
    return opened
