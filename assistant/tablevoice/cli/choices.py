"""What the user chose about models and devices."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Engine:
    name: str = "whisper"
    model: str | None = None


@dataclass(frozen=True)
class Choices:
    engine: Engine
    as_json: bool = False
    typing: bool = False
    script: Path | None = None
    recording: Path | None = None
    output: Path | None = None
    voice: str = "piper"
    microphone: str | None = None
    speaker: str | None = None
