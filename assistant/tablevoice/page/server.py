"""Serves the page from a thread of its own, so that no browser can hold up the game."""

import asyncio
import socket
import threading
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

import segno
import uvicorn
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route, WebSocketRoute
from starlette.websockets import WebSocket
from uvicorn.protocols.http.h11_impl import H11Protocol

from tablevoice.page.access import AccessGuard, Tokens
from tablevoice.page.addresses import LOOPBACK
from tablevoice.page.connection import Connection
from tablevoice.page.messages import LONGEST_MESSAGE
from tablevoice.page.seats import Seats
from tablevoice.page.state import PageState
from tablevoice.page.taps import Tap
from tablevoice.problems import Problem

_STATIC = Path(__file__).parent / "static"
_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
}
_GAME_LINKS = '<link rel="stylesheet" href="{0}.css"><script type="module" src="{0}.js"></script>'
MOST_SOCKETS = 16  # of each link, so that phones can never crowd out the table
_FAREWELL_SECONDS = 1.0


MOST_CONNECTIONS_A_DEVICE = 48  # a browser opens seven
_MOST_CONNECTIONS = 128  # from the network; macOS gives a process 256 files


class LimitedHttp(H11Protocol):
    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        device = self.client and self.client[0]
        clients = (getattr(each, "client", None) for each in self.connections)
        own = sum(bool(client and client[0] == device) for client in clients)
        if own > MOST_CONNECTIONS_A_DEVICE or (device != LOOPBACK and len(self.connections) > _MOST_CONNECTIONS):
            transport.abort()


def _files(games: Sequence[Path]) -> dict[str, tuple[bytes, str]]:
    """Everything that can be fetched, with its type. No path from a request ever reaches the disk.

    Each game's `static/` is served beside ours, and the page loads the script and the styles named after the game.
    """
    files = {
        each.relative_to(folder).as_posix(): (each.read_bytes(), _TYPES[each.suffix])
        for folder in (_STATIC, *(game / "static" for game in games))
        for each in folder.rglob("*")
        if each.suffix in _TYPES
    }
    pictures = b"".join(files.pop(name)[0] for name in sorted(files) if name.startswith("pictures/"))
    links = "".join(_GAME_LINKS.format(game.name) for game in games if f"{game.name}.js" in files).encode()
    page, kind = files.pop("index.html")
    return files | {"": (page.replace(b"<!-- games -->", links).replace(b"<!-- pictures -->", pictures), kind)}


class PageServer:
    def __init__(
        self,
        state: PageState,
        add_tap: Callable[[Tap], None],
        lan: tuple[str, ...] = (),
        seats: Seats | None = None,
        games: Sequence[Path] = (),
        game_data: Mapping[str, object] | None = None,
    ) -> None:
        """`lan` has this machine's addresses, the one for the QR code first. With none, only loopback is served."""
        try:
            self._socket = socket.create_server(("" if lan else LOOPBACK, 0))
        except OSError as error:
            raise Problem(f"The table page could not be served: {error.strerror}.") from error
        self.address, self.port = self._socket.getsockname()
        self._state, self._add_tap, self._tokens = state, add_tap, Tokens()
        self._seats, self._files, self._game_data = seats or Seats(state), _files(games), game_data or {}
        self._connections: set[Connection] = set()
        self.url = f"http://{LOOPBACK}:{self.port}/{self._tokens.table}/"
        self.phone_url = f"http://{lan[0]}:{self.port}/{self._tokens.phone}/" if lan else None
        app = Starlette(
            routes=[WebSocketRoute("/{token}/play", self._connect), Route("/{token}/{name:path}", self._file)]
        )
        config = uvicorn.Config(
            AccessGuard(app, self._tokens, {f"{host}:{self.port}" for host in (LOOPBACK, "localhost", *lan)}),
            http=LimitedHttp,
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
        self._thread = threading.Thread(target=self._run, name="page", daemon=True)
        self._thread.start()

    def _run(self) -> None:
        # Windows' default loop closes the listening socket when a phone drops a connection that is being accepted.
        with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
            runner.run(self._serve())

    async def _serve(self) -> None:
        loop = asyncio.get_running_loop()

        def tell_all() -> None:
            for connection in self._connections:
                connection.news.set()

        def wake() -> None:
            if self._connections:
                with suppress(RuntimeError):  # the loop has closed
                    loop.call_soon_threadsafe(tell_all)

        self._state.on_change = wake
        await self._server.serve([self._socket])

    async def _file(self, request: Request) -> Response:
        if found := self._files.get(request.path_params["name"]):
            return Response(found[0], media_type=found[1])
        return Response(status_code=404)

    async def _connect(self, socket: WebSocket) -> None:
        phone = socket.path_params["token"] != self._tokens.table
        if sum(each.phone == phone for each in self._connections) >= MOST_SOCKETS:
            await socket.close()
            return
        self._connections.add(connection := Connection(socket, self._state, self._seats, self._add_tap, phone=phone))
        try:
            await socket.accept()
            await connection.run(
                {**self._game_data, "phone": phone, "invitation": None if phone else self._invitation()}
            )
        finally:
            self._connections.discard(connection)

    def _invitation(self) -> dict[str, object] | None:
        if not self.phone_url:
            return None
        return {"url": self.phone_url, "code": [list(row) for row in segno.make_qr(self.phone_url).matrix]}

    def close(self) -> None:
        self._state.post("ended", True)
        deadline = time.perf_counter() + _FAREWELL_SECONDS
        while self._connections and time.perf_counter() < deadline:
            time.sleep(0.01)
        self._server.should_exit = True
        self._thread.join(2 * _FAREWELL_SECONDS)
