"""A page that changes when somebody else writes to the class file, and the widget that carries it."""

from __future__ import annotations

import asyncio
import time

from cardlib.screens.classroom.live import LivePage
from cardlib.screens.presenter import log
from cardlib.widgets import Screen
from cardlib.widgets.channel import Json, Send

LEASE = 15
"""The kernel watches the file for this many seconds after the browser last spoke, and then goes idle."""


class LiveScreen(Screen):
    """It sends a frame unasked only if it differs from the last, so that no message tells of a hidden event."""

    presenter: LivePage
    _reply: Send

    def __init__(self, presenter: LivePage) -> None:
        super().__init__(presenter)
        self._sent: Json | None = None
        self._serial = 0
        self._changes = -1
        self._until = 0.0
        self._watching = False

    def receive(self, message: Json, reply: Send) -> None:
        self._reply = reply
        self._until = time.monotonic() + LEASE
        if not self._watching:
            self._watching = True
            asyncio.get_running_loop().call_later(self.presenter.period, self._watch)
        if message.get("key") == "sync":
            self.presenter.heard()
            if not self._look(again=message.get("value") != self._serial):  # a frame can be lost with the line
                reply({"kind": "pong"})
        else:
            self._show({**self.presenter.handle(message)})

    def _show(self, frame: Json) -> None:
        self._sent, self._serial = frame, self._serial + 1
        self._reply(frame | {"serial": self._serial})

    def _look(self, again: bool = False) -> bool:
        """Send the frame if it has changed. Returns whether it did."""
        if self._sent is None or not (self.presenter.stale() or again):
            return False
        frame = {**self.presenter.handle(None)}
        if changed := again or frame != self._sent:
            self._show(frame)
        return changed

    def _watch(self) -> None:
        try:
            if (changes := self.presenter.store.changes) != self._changes:
                self._changes = changes
                self._look()
        except Exception:
            log.exception("The class file could not be read")
        self._watching = time.monotonic() < self._until
        if self._watching:
            asyncio.get_running_loop().call_later(self.presenter.period, self._watch)
