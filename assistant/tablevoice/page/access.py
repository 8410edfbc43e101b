"""Lets a request in only with a token from one of the two links, a Host that is this machine, and our own Origin."""

import secrets
from collections.abc import Collection
from dataclasses import dataclass, field

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

_TOKEN_BYTES = 16
_REFUSAL = "This link is not for the game that is running. Use the link or the QR code that Tablevoice shows now.\n"


def _token() -> str:
    return secrets.token_urlsafe(_TOKEN_BYTES)


@dataclass(frozen=True)
class Tokens:
    table: str = field(default_factory=_token)
    phone: str = field(default_factory=_token)


class AccessGuard:
    def __init__(self, app: ASGIApp, tokens: Tokens, hosts: Collection[str]) -> None:
        self._app, self._tokens, self._hosts = app, tokens, hosts

    def _admits(self, scope: Scope) -> bool:
        headers, token = Headers(scope=scope), scope["path"][1:].partition("/")[0].encode(errors="replace")
        host, origin = headers.get("host"), headers.get("origin")
        # Browsers leave out the Origin when they fetch a page's own files, but never for a socket.
        ours = origin == f"http://{host}" or (origin is None and scope["type"] == "http")
        known = any(secrets.compare_digest(token, each.encode()) for each in (self._tokens.table, self._tokens.phone))
        return host in self._hosts and ours and known

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if not self._admits(scope):
            refusal = PlainTextResponse(_REFUSAL, 403) if scope["type"] == "http" else WebSocketClose()
            await refusal(scope, receive, send)
            return

        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_guards(Headers(scope=scope)["host"]))
            await send(message)

        await self._app(scope, receive, send_guarded)


def _guards(host: str) -> dict[str, str]:
    policy = (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
        f"connect-src ws://{host}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
        "require-trusted-types-for 'script'"
    )
    return {
        "Content-Security-Policy": policy,
        "X-Content-Type-Options": "nosniff",
        "Referrer-Policy": "same-origin",
        "Cross-Origin-Resource-Policy": "same-origin",
        "Cache-Control": "no-store",
    }
