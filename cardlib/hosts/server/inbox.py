"""Pupils' taps that arrive together wait for the disk together, so that a slow one makes no queue."""

from __future__ import annotations

import time
from collections.abc import Callable
from contextlib import nullcontext
from typing import NamedTuple

from cardlib.hosts.server.switchboard import Json, Switchboard, Window


class _Letter(NamedTuple):
    window: Window
    message: Json
    done: Callable[[float], object]


class Inbox:
    """`soon` calls a function once the messages that are waiting have been received."""

    def __init__(self, board: Switchboard, soon: Callable[[Callable[[], None]], object]) -> None:
        self._board, self._soon = board, soon
        self._waiting: list[_Letter] = []

    def put(self, window: Window, message: Json, done: Callable[[float], object]) -> None:
        """`done` is told the seconds of the server's time that it took."""
        letter = _Letter(window, message, done)
        if not window.visitor.pupil or message.get("key") == "beat":
            self._deliver(letter)
        else:
            if not self._waiting:
                self._soon(self._deliver_all)
            self._waiting.append(letter)

    def _deliver(self, letter: _Letter) -> None:
        began = time.monotonic()
        self._board.receive(letter.window, letter.message)
        letter.done(time.monotonic() - began)

    def _deliver_all(self) -> None:
        waiting, self._waiting = self._waiting, []
        with self._board.together() if len(waiting) > 1 else nullcontext():
            for letter in waiting:
                self._deliver(letter)
