"""The only module that touches the network: it fetches a model's files, once."""

import hashlib
import logging
import os
from contextlib import AbstractContextManager
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from filelock import FileLock, Timeout
from rich.console import Console
from rich.progress import BarColumn, DownloadColumn, Progress, TextColumn, TimeRemainingColumn

from tablevoice.problems import Problem

if TYPE_CHECKING:
    from requests import Response

log = logging.getLogger(__name__)

_PATIENCE_SECONDS = 15, 120  # to connect, and between blocks
_BLOCK_BYTES = 1 << 16
_RETRIES = 6
_PASSING_STATUSES = 408, 429, 500, 502, 503, 504
_BACKOFF: dict[str, Any] = {"backoff_factor": 1, "retry_after_max": 60}  # in seconds


@dataclass(frozen=True)
class Download:
    url: str
    sha256: str | None


def from_hub(repository: str, commit: str, name: str, sha256: str | None) -> Download:
    hub = os.environ.get("HF_ENDPOINT", "https://huggingface.co").rstrip("/")
    return Download(f"{hub}/{repository}/resolve/{commit}/{name}", sha256)


def fetch(download: Download, target: Path) -> Path:
    """The file appears whole or not at all. A broken download goes on from where it stopped."""
    if target.exists():
        return target
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with _one_at_a_time(target.parent):
            return target if target.exists() else _fetch_whole(download, target)
    except OSError as error:  # the errors of `requests` are OSErrors too
        raise Problem(
            f"Could not fetch {download.url} ({error.strerror or 'the connection failed'}). "
            f"The first run needs the internet and room in {target.parent}; run it again to go on."
        ) from error


def _one_at_a_time(folder: Path) -> AbstractContextManager[object]:
    lock = FileLock(folder / ".lock")
    try:
        return lock.acquire(timeout=0)
    except Timeout:
        log.warning("Another Tablevoice is fetching the models, so this one waits for it.")
        return lock.acquire()


def _fetch_whole(download: Download, target: Path) -> Path:
    partial = target.with_name(target.name + ".part")
    _receive(download.url, partial, f"Fetching {target.parent.name}/{target.name}")
    with partial.open("r+b") as file:
        digest = hashlib.file_digest(file, "sha256").hexdigest()
        os.fsync(file.fileno())  # or a flat battery could leave the name without the contents
    if download.sha256 not in (None, digest):
        partial.unlink()
        raise Problem(f"{download.url} arrived damaged. Run the command again to fetch it afresh.")
    return partial.replace(target)


def _size(partial: Path) -> int:
    return partial.stat().st_size if partial.exists() else 0


def _receive(url: str, partial: Path, label: str) -> None:
    """urllib3 tries again until an answer begins. One that breaks off is resumed for as long as it gets further."""
    import requests  # late: a warm start never needs it
    from requests.adapters import HTTPAdapter
    from urllib3 import Retry

    retry = Retry(_RETRIES, connect=1, other=0, status_forcelist=_PASSING_STATUSES, raise_on_status=False)
    with requests.Session() as session:
        for scheme in ("https://", "http://"):
            session.mount(scheme, HTTPAdapter(max_retries=retry.new(**_BACKOFF)))
        while True:
            have = _size(partial)
            headers = {"Accept-Encoding": "identity"} | ({"Range": f"bytes={have}-"} if have else {})
            with session.get(url, headers=headers, stream=True, timeout=_PATIENCE_SECONDS) as response:
                if response.status_code == 416:  # nothing was left to fetch
                    return None
                if not response.ok:
                    status = f"HTTP {response.status_code} {response.reason}"
                    raise Problem(f"Could not fetch {url}: the server answered {status}. Try again later.")
                try:
                    return _write(response, partial, label)
                except requests.RequestException:
                    if _size(partial) <= have:
                        raise


def _write(response: "Response", partial: Path, label: str) -> None:
    have = _size(partial) if response.status_code == 206 else 0
    length = response.headers.get("Content-Length")
    columns = TextColumn(label, markup=False), BarColumn(), DownloadColumn(), TimeRemainingColumn()
    with Progress(*columns, console=Console(stderr=True)) as bar, partial.open("ab" if have else "wb") as file:
        task = bar.add_task(label, total=have + int(length) if length else None, completed=have)
        for block in response.iter_content(_BLOCK_BYTES):
            bar.advance(task, file.write(block))
