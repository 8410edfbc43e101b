"""Voice prints on disk: one small JSON file a player. No recording is ever kept."""

import hashlib
import json
import os
from pathlib import Path
from typing import Any

import numpy as np

from tablevoice.files.storage import replace_whole
from tablevoice.hearing.callers.prints import COLUMNS, USED_BANDS, VoicePrint
from tablevoice.language.normalise import letters
from tablevoice.problems import FileProblem, Problem, warn_once

VERSION = 1
_LOUDEST_DB = 200


def _decibels(power: Any) -> Any:
    return np.round(10 * np.log10(power)).astype(int).tolist()


def _power(decibels: Any, *shape: int) -> Any:
    values = np.array(decibels, np.float32)
    if values.shape != shape or not np.all(np.abs(values) < _LOUDEST_DB):
        raise ValueError
    return 10 ** (values / 10)


def _print(take: Any) -> VoicePrint:
    score = None if take.get("odds") is None else float(take["odds"])
    return VoicePrint(_power(take["bands"], COLUMNS, USED_BANDS), _power(take["background"], USED_BANDS), score)


class VoiceStore:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def _path(self, player: str) -> Path:
        # A name is text, never part of a path.
        return self._folder / f"{hashlib.sha256(letters(player).encode()).hexdigest()[:16]}.json"

    def _read(self, player: str) -> dict[str, list[VoicePrint]]:
        path = self._path(player)
        try:
            stored = json.loads(path.read_bytes())
            if stored["version"] > VERSION:
                raise Problem(
                    f"{path}: a newer Tablevoice learnt {player}'s voice (format {stored['version']}): update it"
                )
            return {word: list(map(_print, takes)) for word, takes in stored["calls"].items()}
        except (FileNotFoundError, NotADirectoryError):
            return {}
        except (OSError, ValueError, LookupError, TypeError, AttributeError) as error:
            raise FileProblem(path, (None, f'{player}\'s voice print is damaged: say "learn our voices"')) from error

    def takes(self, word: str, players: tuple[str, ...]) -> dict[str, list[VoicePrint]]:
        found = {}
        for player in players:
            try:
                found[player] = self._read(player).get(letters(word), [])
            except Problem as problem:
                warn_once(str(problem))
        return {player: prints for player, prints in found.items() if prints}

    def knows(self, player: str) -> bool:
        return os.path.lexists(self._path(player))

    def keep(self, player: str, word: str, prints: list[VoicePrint]) -> None:
        try:
            known = self._read(player)
        except FileProblem:
            known = {}
        calls = {
            said: [
                {"bands": _decibels(each.power), "background": _decibels(each.background), "odds": each.score}
                for each in takes
            ]
            for said, takes in (known | {letters(word): prints}).items()
        }
        written = json.dumps({"version": VERSION, "player": player, "calls": calls})
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            replace_whole(self._path(player), written.encode())
        except OSError as error:
            raise Problem(f"{player}'s voice cannot be kept in {self._folder} ({error.strerror}).") from error

    def forget(self, player: str | None) -> int:
        """None is everyone. Returns how many voices were deleted."""
        paths = list(self._folder.glob(self._path(player).stem + ".*" if player else "*.*"))
        try:
            for path in paths:
                path.unlink()
        except OSError as error:
            raise Problem(f"The voices in {self._folder} cannot be deleted ({error.strerror}).") from error
        return len(paths)
