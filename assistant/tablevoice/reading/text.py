"""Text from a file, in whatever encoding an editor chose."""

import codecs
import re
import unicodedata
from pathlib import Path

from tablevoice.problems import FileProblem

MOST_BYTES = 256 * 1024  # ten times our longest file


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
    text = _decode(data)
    if text is None or "\0" in text:
        raise FileProblem(path, (None, "this is not plain text: save it as text, in UTF-8"))
    text = re.sub(r"\r\n?", "\n", text)
    text = re.sub("[\ufeff\u200b\x1a]", "", text)
    text = re.sub(r"(?m)^```\w*[ \t]*$", "", text)  # the fence round an example that was pasted from a page
    return unicodedata.normalize("NFC", re.sub("[\u00a0\u202f]", " ", text))


def _decode(data: bytes) -> str | None:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encodings = ["utf-16"]
    elif b"\0" in data[:2]:
        encodings = ["utf-16-le" if data[0] else "utf-16-be"]
    else:
        encodings = ["utf-8", "cp1252"]
    for encoding in encodings:
        try:
            return data.decode(encoding)
        except UnicodeDecodeError:
            continue
    return None
