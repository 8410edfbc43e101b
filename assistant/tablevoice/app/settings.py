"""What the user chose about models and devices."""

import sys
from dataclasses import dataclass
from pathlib import Path

from tablevoice.problems import Problem


@dataclass(frozen=True)
class Engine:
    name: str = "whisper"
    model: str | None = None


@dataclass(frozen=True)
class Settings:
    engine: Engine
    as_json: bool = False
    typing: bool = False
    script: Path | None = None
    recording: Path | None = None
    output: Path | None = None
    voice: str | None = None  # without one, the family's last choice between Piper and Kokoro stands
    microphones: tuple[str, ...] = ()
    speaker: str | None = None
    seats: bool = False
    seat_channels: bool = False
    keys: str | None = None
    plain: bool = False
    page: bool = False
    lan: bool = False

    @property
    def paged(self) -> bool:
        return self.page or self.lan

    @property
    def scripted(self) -> bool:
        """The words come from a file, so the run is the same every time and is not the family's."""
        return bool(self.script or self.recording)

    @property
    def live(self) -> bool:
        """It runs in real time, and not as fast as a file or a pipe allows."""
        return not (self.scripted or (self.typing and not sys.stdin.isatty() and not self.paged))

    @property
    def seated(self) -> bool:
        return self.seats or self.seat_channels or len(self.microphones) > 1

    def check(self, players: tuple[str, ...]) -> None:
        if sum(map(bool, (self.typing, self.script, self.recording))) > 1:
            raise Problem("Give only one of --type, --script and --input.")
        if self.output and self.recording and self.output.resolve() == self.recording.resolve():
            raise Problem("--output would overwrite the recording. Give it another name.")
        if (self.keys or self.seated) and not players:
            raise Problem("Keys and seats belong to players: give --players too.")
        if self.seated and (self.typing or self.script):
            raise Problem("Seats are microphones, so they cannot go with --type or --script.")
        if self.keys and (self.typing or self.script or self.recording):
            raise Problem("--keys is for live play, so it cannot go with --type, --script or --input.")
