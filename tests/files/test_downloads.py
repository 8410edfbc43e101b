"""Against a server of the test's own, on this machine's loopback."""

import hashlib
import io
import threading
import time
import zipfile
from concurrent.futures import ThreadPoolExecutor
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from tablevoice.files import downloads
from tablevoice.files.downloads import Download, fetch
from tablevoice.hearing.asr import vosk
from tablevoice.problems import Problem

BODY = bytes(range(256)) * 4000
SHA256 = hashlib.sha256(BODY).hexdigest()


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        start = int(self.headers.get("Range", "bytes=0-")[6:-1])
        self.server.starts.append(start)
        self.server.before_answering()
        if self.server.refusals:
            self.send_response(self.server.refusals.pop(0))
            self.send_header("Retry-After", "0")
            self.end_headers()
            return
        body = self.server.body[start:]
        self.send_response(206 if start else 200)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body[: self.server.breaks_after.pop(0) if self.server.breaks_after else None])

    def log_message(self, *_):
        pass


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setitem(downloads._BACKOFF, "backoff_factor", 0)
    with HTTPServer(("127.0.0.1", 0), Handler) as running:
        running.body, running.starts, running.breaks_after, running.refusals = BODY, [], [], []
        running.before_answering = lambda: None
        running.url = f"http://127.0.0.1:{running.server_port}/model.zip"
        threading.Thread(target=running.serve_forever, args=(0.01,), daemon=True).start()
        yield running
        running.shutdown()


def test_a_model_is_fetched_once(server, tmp_path):
    for _ in range(2):
        assert fetch(Download(server.url, SHA256), tmp_path / "model").read_bytes() == BODY
    assert server.starts == [0]


def test_a_broken_download_leaves_no_model_and_goes_on_from_where_it_stopped(server, tmp_path):
    server.breaks_after = [600_000, 0]
    with pytest.raises(Problem, match="run it again to go on"):
        fetch(Download(server.url, SHA256), tmp_path / "model")
    assert not (tmp_path / "model").exists()
    assert fetch(Download(server.url, SHA256), tmp_path / "model").read_bytes() == BODY
    assert server.starts[1] > 0


def test_a_busy_server_and_dropped_connections_are_outlasted(server, tmp_path):
    server.refusals, server.breaks_after = [429, 503, 429], [300_000] * 2
    assert fetch(Download(server.url, SHA256), tmp_path / "model").read_bytes() == BODY
    assert server.starts[:4] == [0] * 4 and 0 < server.starts[4] < server.starts[5]


@pytest.mark.parametrize(("status", "tries"), [(404, 1), (403, 1), (429, 7)])
def test_a_refusal_is_told_with_its_status(server, tmp_path, status, tries):
    server.refusals = [status] * 20
    with pytest.raises(Problem, match=f"answered HTTP {status}"):
        fetch(Download(server.url, SHA256), tmp_path / "model")
    assert len(server.starts) == tries


def test_of_two_copies_that_need_a_model_one_fetches_it_and_the_other_waits(server, tmp_path, caplog):
    def until_the_other_waits():
        deadline = time.perf_counter() + 20
        while "waits for it" not in caplog.text and time.perf_counter() < deadline:
            time.sleep(0.01)

    server.before_answering = until_the_other_waits
    with ThreadPoolExecutor(2) as copies:
        models = list(copies.map(fetch, [Download(server.url, SHA256)] * 2, [tmp_path / "model"] * 2))
    assert ([each.read_bytes() == BODY for each in models], server.starts) == ([True, True], [0])


def test_models_says_what_is_missing_when_it_cannot_fetch(server, tablevoice, tmp_path):
    settings = {"TABLEVOICE_MODELS": str(tmp_path), "HF_ENDPOINT": server.url}
    done = tablevoice("models", env=settings)
    assert (done.returncode, "tokenizer.json arrived damaged" in done.stderr) == (2, True)
    assert done.stderr.startswith("Tablevoice is downloading about 440 MB, just this once")


def test_a_damaged_download_is_thrown_away(server, tmp_path):
    with pytest.raises(Problem, match="arrived damaged"):
        fetch(Download(server.url, "0" * 64), tmp_path / "model")
    assert list(tmp_path.glob("model*")) == []


def test_vosks_model_is_unpacked_whole_or_not_at_all(server, tmp_path, monkeypatch):
    monkeypatch.setenv("TABLEVOICE_MODELS", str(tmp_path))
    with pytest.raises(Problem, match="Could not unpack"):
        vosk.ensure(Download(server.url, None))
    assert list((tmp_path / "vosk").glob("[!.]*")) == []
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        archive.writestr("model/am/final.mdl", "weights")
    server.body = packed.getvalue()
    assert (vosk.ensure(Download(server.url, None)) / "am/final.mdl").read_text() == "weights"
