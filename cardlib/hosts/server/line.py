"""A page's websocket. Its cookie fixes whose it is, and nothing that it sends can change that."""

from __future__ import annotations

import asyncio
import json
import time
from contextlib import suppress
from typing import Any

from tornado.web import HTTPError
from tornado.websocket import WebSocketClosedError, WebSocketHandler

from cardlib.hosts.server import pages
from cardlib.hosts.server.handlers import Guarded
from cardlib.hosts.server.switchboard import Farewell, Json, Window
from cardlib.screens.classroom.satchel import MAX_SIZE

LARGEST_MESSAGE = 64_000
LARGEST_FILE = MAX_SIZE
"""A file comes as a binary message, just before the one that it is the value of."""
RATE, BURST = 20, 60
"""A socket may send so many messages a second, after so many at once. The rest wait their turn."""
SHARE = 0.1
"""Nor may it have more than this share of the server's time, after the same burst."""
MALFORMED, TOO_BIG = 1007, 1009


class Socket(Guarded, WebSocketHandler):
    """Tornado refuses a page whose origin is not this very host and port."""

    _window: Window | None = None
    _file: bytes | None = None
    _leaving: asyncio.Future[None] | None = None

    def prepare(self) -> None:
        if self.request.headers.get("Upgrade", "").lower() != "websocket":
            raise HTTPError(400)

    def open(self, *path: str, **_: str) -> None:
        """A page that is refused is told to reload, and that shows why."""
        visitor, current = self.visitor(path[0]), self.get_query_argument("front", "") == pages.front_end()
        if visitor and current and (not visitor.pupil or self.board.has_room(visitor.pupil)):
            self.set_nodelay(True)
            self._window = self.board.connect(visitor, self)
        else:
            self.close(Farewell.RELOAD)

    def on_close(self) -> None:
        if self._window:
            self.board.disconnect(self._window, self)

    @property
    def drained(self) -> bool:
        return not self._leaving or self._leaving.done()

    def send(self, text: str) -> None:
        with suppress(WebSocketClosedError):
            self._leaving = self.write_message(text.encode(errors="replace"))
            self._leaving.add_done_callback(lambda sent: sent.cancelled() or sent.exception())  # on_close follows

    async def on_message(self, message: str | bytes) -> None:
        """Nothing more is read from this socket until it returns."""
        began, took = time.monotonic(), 0.0
        if not self._window or self._window.line is not self:
            return
        if isinstance(message, bytes):
            self._file = message
        elif (fields := self._read(message)) is not None:
            file, self._file = self._file, None
            reading = time.monotonic() - began
            delivered: asyncio.Future[float] = asyncio.Future()
            fields |= {} if file is None else {"value": file}
            self.settings["inbox"].put(self._window, fields, delivered.set_result)
            took = reading + await delivered
        now = time.monotonic()
        cost = max(1 / RATE, took / SHARE, len(message) / LARGEST_FILE * BURST / RATE)
        self._window.paid_until = until = max(self._window.paid_until, now - BURST / RATE) + cost
        if until > now:
            await asyncio.sleep(until - now)
        if self._leaving and not self.drained:  # a browser that does not read gets no more answers to hold
            await asyncio.wait([self._leaving])

    def _read(self, text: str) -> Json | None:
        fields: Any = None
        with suppress(ValueError, RecursionError):
            fields = json.loads(text) if len(text) <= LARGEST_MESSAGE else None
        if isinstance(fields, dict):
            return fields
        self.on_close()
        self.close(MALFORMED if len(text) <= LARGEST_MESSAGE else TOO_BIG)
        return None
