"""A sentence encoder (all-MiniLM-L6-v2). Sentences that mean the same get vectors that point the same way."""

import hashlib
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from filelock import FileLock

from tablevoice.files import folders
from tablevoice.files.downloads import fetch, from_hub
from tablevoice.inference import open_session
from tablevoice.problems import Problem
from tablevoice.sound import Samples

NAME, MEGABYTES = "all-MiniLM-L6-v2", 24
_COMMIT = "751bff37182d3f1213fa05d7196b954e230abad9"
_FILES = {
    "onnx/model_quantized.onnx": "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1",
    "tokenizer.json": "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0",
}
_MAX_TOKENS = 48
ADAPTER, VECTORS = (Path(__file__).with_name("weights") / each for each in ("adapter.npz", "examples.npz"))


def fetch_encoder() -> Path:
    folder = folders.models() / NAME
    for name, sha256 in _FILES.items():
        fetch(from_hub(f"Xenova/{NAME}", _COMMIT, name, sha256), folder / Path(name).name)
    return folder


def is_fetched() -> bool:
    return all((folders.models() / NAME / Path(name).name).exists() for name in _FILES)


def _adapted_folder() -> Path:
    """A release with another adapter makes its own."""
    return folders.models() / NAME / f"adapted-{hashlib.sha256(ADAPTER.read_bytes()).hexdigest()[:12]}"


def is_prepared() -> bool:
    return _adapted_folder().exists()


def _adapt(original: Path, folder: Path) -> None:
    from tablevoice.language.adapter import write_adapted

    with FileLock(folder.parent / ".lock"), TemporaryDirectory(dir=folder.parent) as scratch:
        if not folder.exists():
            (made := Path(scratch) / "made").mkdir()
            write_adapted(original, ADAPTER, made / "model.onnx")
            made.rename(folder)


def key_of(sentence: str) -> int:
    return int.from_bytes(hashlib.blake2b(sentence.encode(), digest_size=7).digest())


def _unit(vector: Samples) -> Samples:
    return np.asarray(vector / np.linalg.norm(vector), np.float32)


class SentenceEncoder:
    def __init__(self, folder: Path) -> None:
        from tokenizers import Tokenizer  # late, so that a command which plays no game starts quickly

        adapted = _adapted_folder()
        with np.load(ADAPTER) as weights:
            self._projection = weights["projection"].astype(np.float32)
        try:
            if not adapted.exists():
                _adapt(folder / "model_quantized.onnx", adapted)
            self._session = open_session(adapted / "model.onnx")
            self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        except Problem:
            raise
        except Exception as error:  # neither library's errors share a narrower base
            raise Problem(f"The sentence encoder is damaged. Delete {folder}, and it will be fetched again.") from error
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(_MAX_TOKENS)

    def _pooled(self, sentence: str, strength: float) -> Samples:
        """There are no batches, since 8-bit activations are scaled by the whole batch."""
        ids = np.array([self._tokenizer.encode(sentence).ids], np.int64)
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        states = self._session.run(None, inputs | {"strength": np.array(strength, np.float32)})[0][0]
        return np.asarray(states.mean(axis=0))

    def purpose(self, sentence: str) -> Samples:
        """By the adapted encoder: what the sentence is for."""
        return _unit(self._pooled(sentence, 1) @ self._projection)

    def topic(self, sentence: str) -> Samples:
        """By the original encoder: what the sentence is about."""
        return _unit(self._pooled(sentence, 0))

    def encode_examples(self, sentences: Sequence[str]) -> Samples:
        """Ours would take a minute, so their vectors come with the adapter."""
        with np.load(VECTORS) as stored:
            rows, ours = {key: row for row, key in enumerate(stored["keys"].tolist())}, stored["vectors"]
        vectors = np.empty((len(sentences), ours.shape[1]), np.float32)
        for vector, sentence in zip(vectors, sentences, strict=True):
            row = rows.get(key_of(sentence))
            vector[:] = self.purpose(sentence) if row is None else _unit(ours[row].astype(np.float32))
        return vectors
