"""Kokoro, a livelier voice than Piper's, and several times slower."""

import json
from collections.abc import Iterable
from functools import cache
from pathlib import Path

import numpy as np

from tablevoice.files import folders
from tablevoice.files.downloads import Download, fetch, from_hub
from tablevoice.inference import open_session, runtime
from tablevoice.language.lexicon import Lexicon
from tablevoice.sound import VOICE_RATE, Samples, resample, silence

NAME, MEGABYTES = "Kokoro-82M", 98
_REPOSITORY, _COMMIT = "onnx-community/Kokoro-82M-v1.0-ONNX", "1939ad2a8e416c0acfeecc08a694d14ef25f2231"
_FILES = {
    "onnx/model_quantized.onnx": "fbae9257e1e05ffc727e951ef9b9c98418e6d79f1c9b6b13bd59f5c9028a1478",
    "tokenizer.json": "77a02c8e164413299b4b4c403b14f8e0e1c1b727db4d46a09d6327b861060a34",
}
_RATE, _STYLE_WIDTH, _MOST_PHONEMES = 24_000, 256, 509
_NEAREST = str.maketrans({"ʲ": "j", "r": "ɹ", "x": "k", "ɬ": "l"})  # to espeak's phonemes that Kokoro's English lacks


def folder() -> Path:
    return folders.models() / NAME


def _downloads(speakers: Iterable[str]) -> dict[Path, Download]:
    files = _FILES | dict.fromkeys(f"voices/{each}.bin" for each in speakers)
    return {folder() / Path(name).name: from_hub(_REPOSITORY, _COMMIT, name, sha) for name, sha in files.items()}


def fetch_kokoro(speakers: Iterable[str]) -> None:
    for target, download in _downloads(speakers).items():
        fetch(download, target)


def is_fetched(speakers: Iterable[str]) -> bool:
    return all(each.exists() for each in _downloads(speakers))


class KokoroVoice:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._session = open_session(folder() / "model_quantized.onnx")  # on one thread, to leave a core for hearing
        self._ids: dict[str, int] = json.loads((folder() / "tokenizer.json").read_text("utf-8"))["model"]["vocab"]
        self._styles = cache(lambda name: np.fromfile(folder() / f"{name}.bin", "<f4").reshape(-1, 1, _STYLE_WIDTH))
        self.run_options = runtime().RunOptions()  # setting `terminate` makes `speak` raise at once

    def speak(self, text: str, speed: float = 1, model: str = "") -> Samples:
        phonemes = self._lexicon.phonemes(text).translate(_NEAREST)
        ids = [self._ids[each] for each in phonemes if each in self._ids]
        parts = [self._part(ids[at : at + _MOST_PHONEMES], speed, model) for at in range(0, len(ids), _MOST_PHONEMES)]
        return resample(np.concatenate(parts), _RATE, VOICE_RATE) if parts else silence(0)

    def _part(self, ids: list[int], speed: float, speaker: str) -> Samples:
        inputs = {
            "input_ids": np.array([[0, *ids, 0]], np.int64),
            "style": self._styles(speaker)[len(ids)],  # a speaker has a style for each length of sentence
            "speed": np.array([speed], np.float32),
        }
        return np.asarray(self._session.run(None, inputs, self.run_options)[0], np.float32).ravel()
