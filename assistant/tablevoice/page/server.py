"""Serves the page from a thread of its own, so that no browser can hold up the game."""

import asyncio
import socket
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import segno
import uvicorn
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route, WebSocketRoute
from starlette.websockets import WebSocket

from tablevoice.page.addresses import LOOPBACK
from tablevoice.page.bulletin import Bulletin
from tablevoice.page.crowd import UncrowdedHttp
from tablevoice.page.gate import Gate, Tokens
from tablevoice.page.messages import LONGEST_MESSAGE
from tablevoice.page.seats import Seats
from tablevoice.page.taps import Tap
from tablevoice.page.visit import Visit
from tablevoice.problems import Problem
from tablevoice.rules.ubongo.pieces import PIECES

_STATIC = Path(__file__).parent / "static"
_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
}
MOST_VISITS = 16  # of each link, so that phones can never crowd out the table
_FAREWELL_SECONDS = 1.0


def _files() -> dict[str, tuple[bytes, str]]:
    """Everything that can be fetched, with its type. No path from a request ever reaches the disk."""
    paths = (each for each in _STATIC.rglob("*") if each.suffix in _TYPES)
    files = {each.relative_to(_STATIC).as_posix(): (each.read_bytes(), _TYPES[each.suffix]) for each in paths}
    pictures = b"".join(files.pop(name)[0] for name in sorted(files) if name.startswith("pictures/"))
    page, kind = files.pop("index.html")
    return files | {"": (page.replace(b"<!-- pictures -->", pictures), kind)}


class PageServer:
    def __init__(self, bulletin: Bulletin, add_tap: Callable[[Tap], None], lan: tuple[str, ...] = ()) -> None:
        """`lan` has this machine's addresses, the one for the QR code first. With none, only loopback is served."""
        try:
            self._socket = socket.create_server(("" if lan else LOOPBACK, 0))
        except OSError as error:
            raise Problem(f"The table page could not be served: {error.strerror}.") from error
        self.address, self.port = self._socket.getsockname()
        self._bulletin, self._add_tap, self.seats, self._tokens = bulletin, add_tap, Seats(bulletin), Tokens()
        self._files = _files()
        self._visits: set[Visit] = set()
        self.url = f"http://{LOOPBACK}:{self.port}/{self._tokens.table}/"
        self.phone_url = f"http://{lan[0]}:{self.port}/{self._tokens.phone}/" if lan else None
        app = Starlette(
            routes=[WebSocketRoute("/{token}/play", self._visit), Route("/{token}/{name:path}", self._file)]
        )
        config = uvicorn.Config(
            Gate(app, self._tokens, {f"{host}:{self.port}" for host in (LOOPBACK, "localhost", *lan)}),
            http=UncrowdedHttp,
            backlog=32,
            ws="websockets-sansio",
            ws_max_size=LONGEST_MESSAGE,
            ws_per_message_deflate=False,
            lifespan="off",
            log_config=None,
            log_level="critical",  # a stranger's bad request is not the family's business
            proxy_headers=False,
            server_header=False,
            timeout_graceful_shutdown=1,
        )
        self._server = uvicorn.Server(config)
        self._thread = threading.Thread(target=lambda: asyncio.run(self._serve()), name="page", daemon=True)
        self._thread.start()

    async def _serve(self) -> None:
        loop = asyncio.get_running_loop()

        def tell_all() -> None:
            for visit in self._visits:
                visit.news.set()

        def wake() -> None:
            if self._visits:
                with suppress(RuntimeError):  # the loop has closed
                    loop.call_soon_threadsafe(tell_all)

        self._bulletin.on_change = wake
        await self._server.serve([self._socket])

    async def _file(self, request: Request) -> Response:
        if found := self._files.get(request.path_params["name"]):
            return Response(found[0], media_type=found[1])
        return Response(status_code=404)

    async def _visit(self, socket: WebSocket) -> None:
        phone = socket.path_params["token"] != self._tokens.table
        if sum(each.phone == phone for each in self._visits) >= MOST_VISITS:
            await socket.close()
            return
        self._visits.add(visit := Visit(socket, self._bulletin, self.seats, self._add_tap, phone=phone))
        try:
            await socket.accept()
            await visit.run({"phone": phone, "shapes": PIECES, "invitation": None if phone else self._invitation()})
        finally:
            self._visits.discard(visit)

    def _invitation(self) -> dict[str, object] | None:
        if not self.phone_url:
            return None
        return {"url": self.phone_url, "code": [list(row) for row in segno.make_qr(self.phone_url).matrix]}

    def close(self) -> None:
        self._bulletin.post("ended", True)
        deadline = time.perf_counter() + _FAREWELL_SECONDS
        while self._visits and time.perf_counter() < deadline:
            time.sleep(0.01)
        self._server.should_exit = True
        self._thread.join(2 * _FAREWELL_SECONDS)
