"""One browser's connection: what it is sent, and what it may ask for."""

import asyncio
import json
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, fields, is_dataclass
from typing import Any

from pydantic import BaseModel, ValidationError
from starlette.websockets import WebSocket, WebSocketDisconnect

from tablevoice.page.messages import MESSAGES, Hear, Hello, Lay, Message, Ping, Sit, Unseat
from tablevoice.page.scene import Scene
from tablevoice.page.seats import Seats
from tablevoice.page.state import PageState
from tablevoice.page.taps import Tap

_MESSAGES_A_SECOND = 60  # a browser that is setting its clock sends 20
_TAPS_A_SECOND = 20  # four children drumming on one screen
_BURST_SECONDS = 3  # what a stalled link may deliver at once
_SLOWEST_SEND_SECONDS = 10
_BROKE_THE_RULES = 1008  # a WebSocket close code


@dataclass
class _RateLimit:
    a_second: float
    _spent: float = 0
    _at: float = field(default_factory=time.perf_counter)

    def take(self) -> bool:
        before, self._at = self._at, time.perf_counter()
        self._spent = max(0, self._spent - (self._at - before) * self.a_second)
        allowed = self._spent < self.a_second * _BURST_SECONDS
        self._spent += allowed
        return allowed


def _as_json(value: Any) -> object:
    if isinstance(value, BaseModel):
        return value.model_dump(mode="json")
    if is_dataclass(value):
        return {each.name: getattr(value, each.name) for each in fields(value)}
    return sorted(value) if isinstance(value, set | frozenset) else dict(value)


class Connection:
    def __init__(
        self, socket: WebSocket, state: PageState, seats: Seats, add_tap: Callable[[Tap], None], *, phone: bool
    ) -> None:
        self.news = asyncio.Event()
        self.phone = phone
        self._socket, self._state, self._seats, self._add_tap = socket, state, seats, add_tap
        self._device: str | None = None
        self._messages, self._taps = _RateLimit(_MESSAGES_A_SECOND), _RateLimit(_TAPS_A_SECOND)

    async def run(self, greeting: dict[str, object]) -> None:
        """Until the browser leaves, stalls or breaks the rules, or has been told that the program has ended."""
        tasks = asyncio.create_task(self._listen()), asyncio.create_task(self._tell(greeting))
        try:
            done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            for task in done:
                with suppress(WebSocketDisconnect, TimeoutError, RuntimeError):  # the last is a send after a close
                    task.result()
        finally:
            for task in tasks:
                task.cancel()

    async def _send(self, message: dict[str, object]) -> None:
        async with asyncio.timeout(_SLOWEST_SEND_SECONDS):
            await self._socket.send_text(json.dumps(message, default=_as_json))

    @property
    def _player(self) -> str | None:
        return self._seats.player_of(self._device)

    async def _tell(self, greeting: dict[str, object]) -> None:
        sent: dict[str, object] = {}
        while "ended" not in sent:
            self.news.clear()
            sections: dict[str, object] = {**greeting, **self._state.read(), "me": self._player}  # type: ignore[dict-item]
            if self.phone and isinstance(scene := sections.get("scene"), Scene):
                sections |= {"scene": scene.for_phone(self._player), "progress": {}}
            if changed := {name: value for name, value in sections.items() if name not in sent or sent[name] != value}:
                sent = sections
                await self._send(changed)
            else:
                await self.news.wait()

    async def _listen(self) -> None:
        while (frame := await self._socket.receive())["type"] != "websocket.disconnect":
            try:
                message = MESSAGES.validate_json(frame.get("text") or "") if self._messages.take() else None
            except ValidationError:
                message = None
            if not message:
                await self._socket.close(_BROKE_THE_RULES)
                return
            await self._take(message)

    async def _take(self, message: Message) -> None:
        match message:
            case Ping(sent=sent):
                await self._send({"pong": (sent, time.perf_counter())})
            case Hello(device=device):
                self._device = self._device or device
                self.news.set()
            case Sit(player=player):
                scene = self._state.read().get("scene")
                if self.phone and self._device and isinstance(scene, Scene) and player in (None, *dict(scene.players)):
                    self._seats.sit(self._device, player)
            case Unseat(player=player):
                if not self.phone:
                    self._seats.free(player)
            case Lay():
                if player := self._player:
                    shown = self._state.read().get("progress")
                    self._state.post("progress", {**(shown if isinstance(shown, dict) else {}), player: message})
            case _:
                if (self._player or not self.phone or isinstance(message, Hear)) and self._taps.take():
                    self._add_tap(Tap.arriving(message, self._player))
