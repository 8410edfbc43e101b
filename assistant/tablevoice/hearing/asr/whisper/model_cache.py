"""Fetches a Whisper model and converts it, once, into the models folder."""

import shutil
import subprocess
import sys
import tempfile
import zlib
from pathlib import Path
from typing import NamedTuple

from tablevoice.files import folders
from tablevoice.files.downloads import fetch, from_hub
from tablevoice.hearing import WEIGHTS
from tablevoice.inference import runtime
from tablevoice.problems import Problem

DEFAULT_SIZE = "base"
_LAYOUT = 1  # raised whenever the graphs change, so that old ones are not opened
_TOKENIZER_SHA256 = "27fc476bfe7f17299480be2273fc0608e4d5a99aba2ab5dec5374b4482d1a566"


class _Release(NamedTuple):
    heads: int
    megabytes: int
    commit: str
    sha256: str


SIZES = {
    "tiny": _Release(
        6,
        153,
        "169d4a4341b33bc18d8881c4b69c2e104e1cc0af",
        "7ebd0e69e78190ffe1438491fa05cc1f5c1aa3a4c4db3bc1723adbb551ea2395",
    ),
    "base": _Release(
        8,
        293,
        "e37978b90ca9030d5170a5c07aadb050351a65bb",
        "07cadb9f25677c8d50df603e66a98fbd842cce45047139baeb16e6219a1e807b",
    ),
    "small": _Release(
        12,
        969,
        "973afd24965f72e36ca33b3055d56a652f456b4d",
        "1d7734884874f1a1513ed9aa760a4f8e97aaa02fd6d93a3a85d27b2ae9ca596b",
    ),
}


def _adapter(size: str) -> Path | None:
    path = WEIGHTS / f"adapter-{size}.npz"
    return path if path.exists() else None


def folder_of(size: str) -> Path:
    if size not in SIZES:
        raise Problem(f"Whisper has no size {size!r}. Give --model one of: {', '.join(SIZES)}.")
    adapted = f"-{zlib.crc32(adapter.read_bytes()):08x}" if (adapter := _adapter(size)) else ""
    return folders.models() / f"whisper-{size}-v{_LAYOUT}{adapted}"


def fetch_weights(size: str, into: Path) -> None:
    release = SIZES[size]
    for name, sha256 in (("tokenizer.json", _TOKENIZER_SHA256), ("model.safetensors", release.sha256)):
        fetch(from_hub(f"openai/whisper-{size}", release.commit, name, sha256), into / name)


def ensure(size: str) -> Path:
    folder = folder_of(size)
    if not folder.exists():
        runtime()  # if this is missing, say so before the download
        source = folders.models() / f"whisper-{size}"
        fetch_weights(size, source)
        # In a process of its own, so that the game does not keep the memory that converting takes.
        done = subprocess.run([sys.executable, "-m", __name__, size, source], capture_output=True)
        if not folder.exists():
            cause = done.stderr.decode(errors="replace").strip().rpartition("\n")[2] or "it ran out of memory"
            raise Problem(f"Could not prepare Whisper in {folder.parent}: {cause}")
        shutil.rmtree(source, ignore_errors=True)
    return folder


def _convert(size: str, source: Path) -> None:
    from tablevoice.hearing.asr.whisper import encoder, graphs

    with tempfile.TemporaryDirectory(dir=source) as scratch:
        weights, made = source / "model.safetensors", Path(scratch) / "model"
        made.mkdir()
        # The padding stands for silence, which the adapter has no need to change.
        graphs.write_encoder(weights, made.parent / "encoder.onnx")
        encoder.write_padding(made.parent / "encoder.onnx", made / "padding.npz", SIZES[size].heads)
        graphs.write_encoder(weights, made / "encoder.onnx", _adapter(size))
        graphs.write_decoder(weights, made / "decoder.onnx")
        shutil.copy(source / "tokenizer.json", made)
        made.rename(folder_of(size))


if __name__ == "__main__":
    _convert(sys.argv[1], Path(sys.argv[2]))
