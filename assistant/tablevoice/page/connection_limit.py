"""Limits connections before they have said a word. Idle ones could use up the files that the game needs to save."""

import asyncio

from uvicorn.protocols.http.h11_impl import H11Protocol

from tablevoice.page.addresses import LOOPBACK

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
