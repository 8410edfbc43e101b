"""What can happen to the laptop in the middle of a game."""

from dataclasses import dataclass

from tablevoice.rules.engine.steps import Event


@dataclass(frozen=True)
class DeviceLost(Event):
    device: str  # microphone or speaker


@dataclass(frozen=True)
class DeviceBack(Event):
    device: str


class Slept(Event): ...
