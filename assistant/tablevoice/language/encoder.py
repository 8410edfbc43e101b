"""A sentence encoder (all-MiniLM-L6-v2). Sentences that mean the same get vectors that point the same way."""

import hashlib
import io
import logging
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from zipfile import BadZipFile

import numpy as np
from filelock import FileLock

from tablevoice.files import folders
from tablevoice.files.downloads import fetch, from_hub
from tablevoice.files.storage import replace_whole
from tablevoice.problems import Problem
from tablevoice.sound import Samples

log = logging.getLogger(__name__)

NAME = "all-MiniLM-L6-v2"
_COMMIT = "751bff37182d3f1213fa05d7196b954e230abad9"
_FILES = {
    "onnx/model_quantized.onnx": "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1",
    "tokenizer.json": "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0",
}
_MAX_TOKENS = 48
_QUICK_SENTENCES = 1000
ADAPTER = Path(__file__).with_name("adapter.npz")


def fetch_encoder() -> Path:
    folder = folders.models() / NAME
    for name, sha256 in _FILES.items():
        fetch(from_hub(f"Xenova/{NAME}", _COMMIT, name, sha256), folder / Path(name).name)
    return folder


def _own_files(folder: Path) -> tuple[Path, Path]:
    """The examples' vectors and the adapted model. A release with another adapter makes its own."""
    version = hashlib.sha256(ADAPTER.read_bytes()).hexdigest()[:12]
    return folder / f"examples-{version}.npz", folder / f"adapted-{version}.onnx"


def is_prepared() -> bool:
    return all(each.exists() for each in _own_files(folders.models() / NAME))


def _unit(vector: Samples) -> Samples:
    return np.asarray(vector / np.linalg.norm(vector), np.float32)


class SentenceEncoder:
    def __init__(self, folder: Path) -> None:
        from tokenizers import Tokenizer  # late, so that a command which plays no game starts quickly

        from tablevoice.inference import open_session

        self._cache, model = _own_files(folder)
        with np.load(ADAPTER) as weights:
            self._projection = weights["projection"].astype(np.float32)
        try:
            if not model.exists():
                from tablevoice.language.adapter import adapted

                with FileLock(folder / ".lock"):
                    replace_whole(model, adapted(folder / "model_quantized.onnx", ADAPTER))
            self._session = open_session(model)
            self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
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
        """Thousands take some seconds, so they are cached on disk. Nothing that was said is ever among them."""
        known = self._cached()
        if missing := set(sentences) - known.keys():
            if len(missing) > _QUICK_SENTENCES:
                log.warning("Learning the example sentences. This is done once, and takes up to a minute.")
            known |= {each: self.purpose(each).astype(np.float16) for each in missing}
            content = io.BytesIO()
            np.savez(content, sentences=np.bytes_("\n".join(known).encode()), vectors=np.stack(list(known.values())))
            with suppress(OSError), FileLock(self._cache.with_suffix(".lock")):
                replace_whole(self._cache, content.getvalue())
        return np.array([known[each] for each in sentences], np.float32)

    def _cached(self) -> dict[str, np.ndarray]:
        try:
            with np.load(self._cache) as stored:
                return dict(zip(stored["sentences"].item().decode().split("\n"), stored["vectors"], strict=True))
        except (OSError, ValueError, KeyError, EOFError, BadZipFile):
            return {}
