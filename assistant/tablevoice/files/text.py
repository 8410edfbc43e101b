"""Text from a file or from standard input, in whatever encoding an editor chose."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from pathlib import Path

import chardet

from tablevoice.problems import FileProblem

MOST_BYTES = 256 * 1024  # ten times our longest file
_ENCODINGS = "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"  # what editors save English in


def read_bytes(path: Path, most: int, limit: str) -> bytes:
    """No more than `most` bytes are ever read. `limit` puts that in words."""
    try:
        with path.open("rb") as file:
            data = file.read(most + 1)
    except OSError as error:
        raise FileProblem(path, (None, f"cannot read it: {error.strerror}")) from error
    if len(data) > most:
        raise FileProblem(path, (None, f"it is over the limit of {limit}"))
    return data


def read_text(path: Path) -> str:
    data = read_bytes(path, MOST_BYTES, f"{MOST_BYTES // 1024} KB: split it up")
    not_text = FileProblem(path, (None, "this is not plain text: save it as text, in UTF-8"))
    try:
        text = _decode(data)
    except UnicodeDecodeError as error:
        raise not_text from error
    if "\0" in text:
        raise not_text
    text = re.sub(r"\r\n?", "\n", text)
    text = re.sub("[\ufeff\u200b\x1a]", "", text)
    text = re.sub(r"(?m)^```\w*[ \t]*$", "", text)  # the fence round an example that was pasted from a page
    return unicodedata.normalize("NFC", re.sub("[\u00a0\u202f]", " ", text))


def read_lines(read: Callable[[int], bytes]) -> Iterator[str]:
    """From a pipe or a terminal, each as soon as it has arrived whole."""
    data = b""
    while (more := read(MOST_BYTES)) or data:
        data += more
        if not more or data.rstrip(b"\0").endswith(b"\n"):  # in UTF-16 a line break has a second byte
            yield from _decode(data, "replace").splitlines()
            data = b""


def _decode(data: bytes, errors: str = "strict") -> str:
    found = chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=MOST_BYTES)
    return data.decode(found["encoding"] or "utf-8", errors)
