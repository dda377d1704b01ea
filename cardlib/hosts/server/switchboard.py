"""Carries messages between the class's pages and their browsers, on one thread, so that nobody waits long.

A tap is answered at once. Between taps come the pages that others have changed, and then the long work.
"""

from __future__ import annotations

import json
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from enum import IntEnum
from typing import Any, NamedTuple, Protocol

from cardlib.classroom import results
from cardlib.classroom.room import Room
from cardlib.classroom.store import FileTrouble
from cardlib.screens.classroom.big_screen import BigScreen
from cardlib.screens.classroom.live import LivePage
from cardlib.screens.classroom.pupil import PupilPage
from cardlib.screens.classroom.teacher import TeacherPage
from cardlib.screens.frames.request import Request
from cardlib.screens.presenter import log

SCREEN = "class"
"""The name of a page's one place."""
PUSHING, WORKING = 0.03, 0.001
"""Seconds of painting what others have changed, or of long work, between two looks for taps."""
PAUSE = 5
"""Turns of the server's loop from one piece of long work to the next. A tap takes four to get here."""
REST, LEAST_REST = 25, 0.1
"""The teacher's page and the projector follow everything. Each rests 25 times as long as it took to paint."""

Json = dict[str, Any]
_JSON = json.JSONEncoder(ensure_ascii=False, check_circular=False, separators=(",", ":"))


class Farewell(IntEnum):
    """Why a socket is closed. See line.js."""

    RELOAD = 4000
    ELSEWHERE = 4001
    LEFT = 4002


class Line(Protocol):
    @property
    def drained(self) -> bool:
        """Whether all that was sent has left."""

    def send(self, text: str) -> None: ...
    def close(self, code: int) -> None: ...


class Visitor(NamedTuple):
    role: str
    pupil: int  #: 0 for the teacher
    secret: str
    lang: str


@dataclass(eq=False)
class Window:
    """A visitor's page. It outlasts their line, so that a reload or a sleep finds even a half-done step as it was."""

    visitor: Visitor
    line: Line | None = None
    page: LivePage | None = None
    hello: Json | None = None
    sent: str = ""
    rests_until: float = 0  #: nothing is pushed to it before then
    paid_until: float = 0  #: its line's account of what it has sent, which a new line does not clear


class Switchboard:
    """`soon` calls a function once the messages that are waiting have been received."""

    def __init__(self, room: Room, most: int, soon: Callable[[Callable[[], None]], object]) -> None:
        self.room, self._soon = room, soon
        self._most = most  #: how many pupils' lines can be open at once
        self._windows: dict[tuple[str, int], Window] = {}
        self._behind: dict[Window, None] = {}  #: in the order that they fell behind
        self._work: dict[Window | None, Iterator[object]] = {}  #: taken in turn; under None is the class's own
        self._looked: object = None
        self._awake = False
        self._paused = 0
        self._held: dict[Window, Json | None] | None = None  #: frames that wait for the disk, or for each other

    def has_room(self, pupil: int | None) -> bool:
        others = (each for each in self._windows.values() if each.line and each.visitor.pupil not in (0, pupil))
        return sum(1 for _ in others) < self._most

    def connect(self, visitor: Visitor, line: Line) -> Window:
        """A visitor has one line: that of the page opened last."""
        window = self._windows.get(visitor[:2])
        if window and (earlier := window.line):
            self.disconnect(window, earlier)
            earlier.close(Farewell.ELSEWHERE)
        if not window or window.visitor != visitor:
            window = self._windows[visitor[:2]] = Window(visitor)
        window.line, window.sent = line, ""
        return window

    def disconnect(self, window: Window, line: Line) -> None:
        if window.line is line:
            window.line = None
            self._work.pop(window, None)

    def receive(self, window: Window, message: Json) -> None:
        """Every message gets an answer, or is overtaken by one that does."""
        if self._held is not None:
            self._held[window] = None
        if message.get("key") == "hello":
            window.hello = message
        if not window.page and window.hello:  # it is new, or it failed and is tried afresh
            self._show(window, window.hello)
        elif window.page and message.get("key") != "beat":
            self._work.pop(window, None)
            self._advance(window, self._answer(window, window.page, message))
        elif window.line:
            if window.page:
                window.page.heard()
            window.line.send('{"kind":"pong"}')
        self._wake()

    @contextmanager
    def together(self) -> Iterator[None]:
        """For one tap from each of several pupils. No answer leaves until all that they did is in the file.

        If it cannot be written then none of it has happened, and their pages are made afresh, as after a restart.
        """
        store, held = self.room.store, dict[Window, Json | None]()
        try:
            with ExitStack() as stack:
                with suppress(FileTrouble):  # where that is known beforehand, each page makes do by itself
                    if not store.trouble:
                        stack.enter_context(store.writing())
                        self._held = held
                yield
        except FileTrouble:
            self.room.reread()
            for window in held:
                window.page = None
                self._work.pop(window, None)
                self._show(window, window.hello)  # in place of the answer that was held
        finally:
            self._held = None
        self._release(held)

    def tick(self) -> None:
        self.room.tick()
        if None not in self._work and self.room.store.activity.kind == "results":
            self._work[None] = results.simulate(self.room.store)
        self._looked = None  # time alone can make a page stale
        self._wake()

    def _answer(self, window: Window, page: LivePage, message: Json) -> Iterator[object]:
        yield from page.work_for(Request.read(message))
        self._show(window, message)

    def _advance(self, window: Window | None, work: Iterator[object]) -> None:
        try:
            next(work)
            self._work[window] = work
        except (StopIteration, FileTrouble):
            pass
        except Exception:
            self._fail(window)

    def _wake(self) -> None:
        if not self._awake:
            self._awake = True
            self._soon(self._take_a_turn)

    def _take_a_turn(self) -> None:
        self._awake, now = False, time.monotonic()
        if self._looked != (changes := self.room.changes):
            self._looked = changes
            behind = (window for window in self._windows.values() if self._is_behind(window, now))
            self._behind |= dict.fromkeys(sorted(behind, key=lambda window: not window.visitor.pupil))
        if self._behind:
            self._push(now)
        elif self._work:
            self._paused = (self._paused + 1) % PAUSE
            while not self._paused and self._work and self._looked == self.room.changes:
                self._advance(whose := next(iter(self._work)), self._work.pop(whose))
                if time.monotonic() >= now + WORKING:
                    break
        if self._behind or self._work or self._looked != self.room.changes:
            self._wake()

    def _push(self, now: float) -> None:
        """All are painted before any is sent, so that a table sees a card at one moment."""
        held = self._held = dict[Window, Json | None]()
        for window in list(self._behind):
            del self._behind[window]
            if self._is_behind(window, now):
                if self._work.pop(window, None):  # the frame asks again for whatever is still to be done
                    window.sent = ""
                self._show(window, None)
            if time.monotonic() >= now + PUSHING:
                break
        self._release(held, again=False)

    def _release(self, held: dict[Window, Json | None], again: bool = True) -> None:
        self._held = None
        for window, frame in held.items():
            try:
                if frame:
                    self._send(window, frame, again)
            except Exception:
                self._fail(window)

    def _is_behind(self, window: Window, now: float) -> bool:
        page, line = window.page, window.line
        try:
            return bool(page and line and window.sent and now >= window.rests_until and page.stale() and line.drained)
        except Exception:
            self._fail(window)
            return False

    def _fail(self, window: Window | None) -> None:
        log.exception("A page of the class failed")
        if window:
            self._send(window, {"kind": "fault", "lang": window.visitor.lang})

    def _open(self, visitor: Visitor) -> LivePage:
        if visitor.pupil:
            return PupilPage(self.room, visitor.secret, visitor.lang)
        return (TeacherPage if visitor.role == "teacher" else BigScreen)(self.room, visitor.lang)

    def _show(self, window: Window, message: Json | None) -> None:
        """With no message the frame is sent only if it differs, so that nothing tells of a hidden event."""
        began = time.monotonic()
        try:
            window.page = window.page or self._open(window.visitor)
            self._send(window, {**window.page.handle(message)}, again=message is not None)
        except Exception:
            self._fail(window)
        if not window.visitor.pupil:
            window.rests_until = began + max(LEAST_REST, REST * (time.monotonic() - began))

    def _send(self, window: Window, frame: Json, again: bool = True) -> None:
        if self._held is not None:
            self._held[window] = frame
            return
        text = _JSON.encode(frame | {"screen": SCREEN})
        if window.line and (again or text != window.sent):
            window.sent = text if frame["kind"] == "page" else window.sent
            window.line.send(text)
        if frame["kind"] == "fault":
            window.page = None
        elif "leave" in frame and self._windows.get(window.visitor[:2]) is window:
            del self._windows[window.visitor[:2]]
            if window.line:
                window.line.close(Farewell.LEFT)
