"""Against a server of the test's own, on this machine's loopback."""

import hashlib
import io
import threading
import zipfile
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from tablevoice.downloads import Download, fetch
from tablevoice.hearing import vosk
from tablevoice.problems import Problem

BODY = bytes(range(256)) * 4000
SHA256 = hashlib.sha256(BODY).hexdigest()


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        start = int(self.headers.get("Range", "bytes=0-")[6:-1])
        self.server.starts.append(start)
        body = self.server.body[start:]
        self.send_response(206 if start else 200)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body[: self.server.breaks_after])

    def log_message(self, *_):
        pass


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with HTTPServer(("127.0.0.1", 0), Handler) as running:
        running.body, running.starts, running.breaks_after = BODY, [], None
        running.url = f"http://127.0.0.1:{running.server_port}/model.zip"
        threading.Thread(target=running.serve_forever, args=(0.01,), daemon=True).start()
        yield running
        running.shutdown()


def test_a_model_is_fetched_once(server, tmp_path):
    for _ in range(2):
        assert fetch(Download(server.url, SHA256), tmp_path / "model").read_bytes() == BODY
    assert server.starts == [0]


def test_a_broken_download_leaves_no_model_and_goes_on_from_where_it_stopped(server, tmp_path):
    server.breaks_after = 600_000
    with pytest.raises(Problem, match="run it again to go on"):
        fetch(Download(server.url, SHA256), tmp_path / "model")
    assert not (tmp_path / "model").exists()
    assert fetch(Download(server.url, SHA256), tmp_path / "model").read_bytes() == BODY
    assert server.starts[1] > 0


def test_a_damaged_download_is_thrown_away(server, tmp_path):
    with pytest.raises(Problem, match="arrived damaged"):
        fetch(Download(server.url, "0" * 64), tmp_path / "model")
    assert list(tmp_path.iterdir()) == []


def test_vosks_model_is_unpacked_whole_or_not_at_all(server, tmp_path, monkeypatch):
    monkeypatch.setenv("TABLEVOICE_MODELS", str(tmp_path))
    with pytest.raises(Problem, match="Could not unpack"):
        vosk.ensure(Download(server.url, None))
    assert list((tmp_path / "vosk").iterdir()) == []
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        archive.writestr("model/am/final.mdl", "weights")
    server.body = packed.getvalue()
    assert (vosk.ensure(Download(server.url, None)) / "am/final.mdl").read_text() == "weights"
