"""Keeping what a screen shows across reloads, while other tabs show the same thing and the disk may fail.

Before each message the screen takes up whatever another tab has kept since, and after it, keeps what has changed.
"""

from __future__ import annotations

import secrets
from collections.abc import Callable
from contextlib import suppress
from typing import Literal

from cardlib.core.errors import CardlibError
from cardlib.screens.frames.parts import Button, Notice
from cardlib.screens.frames.request import NOTHING, Request
from cardlib.screens.painter import Painter
from cardlib.screens.presenter import F
from cardlib.screens.wording import ui
from cardlib.session.saves import Keeper, Overtaken, Saved, Storage, UnreadableSave
from cardlib.session.shelf import OPEN, Shelf

GO_ON, TAKE_BACK = "keeping:go-on", "keeping:take-back"

DAMAGE = (UnreadableSave, CardlibError, KeyError, TypeError, ValueError)


class Keeping:
    """`pack` gives the screen's state as JSON data, whose `played` says whether it holds anybody's work.

    `resume` puts the screen into such a state, or raises one of DAMAGE and changes nothing.
    """

    def __init__(
        self, what: Literal["game", "check", "pad"], pack: Callable[[], Saved], resume: Callable[[Saved], object]
    ) -> None:
        self._what, self._pack, self._resume = what, pack, resume
        self._keeper: Keeper | None = None
        self._reached = False  #: whether the keeper has ever answered
        self._stored: Saved | None = None  #: what the keeper last held
        self._safe: Saved | None = None  #: the screen's state that this stands for
        self._displaced: Saved | None = None  #: unsaved work that gave way to what was stored
        self._trouble: Literal["", "unread", "unsaved", "nameless"] = ""
        self._news: Literal["", "newer", "found", "set-aside"] = ""

    @property
    def paused(self) -> bool:
        """Whether nothing may move until a person asks. Two tabs that both went on would take turns for ever."""
        return self._news in ("newer", "found")

    def unsaved(self) -> Saved | None:
        """The screen's state, if the host has not kept it."""
        return self._pack() if self._trouble in ("unsaved", "nameless") else None

    def open_for(self, storage: Storage | None, hello: Request, name: str) -> None:
        """Open the place of this name that belongs to a browser."""
        shelf = Shelf(storage, hello.device)
        if hello.visit:
            OPEN[hello.visit, name] = self
        if keeper := shelf.place(name):
            self.open(keeper)
            shelf.enter(name)
        else:
            self._trouble = "nameless"

    def open(self, keeper: Keeper) -> None:
        """Go on with what is kept there, if anything is, and keep every change there from now on."""
        self._keeper = keeper
        if self._look():
            self._news = ""
        self._keep()

    def admit(self, request: Request) -> Request:
        """Before a message is acted on. Returns what is left of it, since one meant for an older state is dropped."""
        overtaken = self._look()
        if request.key == TAKE_BACK and self._displaced:
            self._resume(self._displaced)
        if request.key in (GO_ON, TAKE_BACK):
            if self.paused:  # a write, even of the same game, stops the bots in the other tab
                self._safe = None
            self._news, self._displaced = "", None
        return NOTHING if overtaken and not request.hello else request

    def painted(self, paint: Callable[[], F]) -> F:
        """Keep the state only once it has been painted, so that one that faults is not there after a reload."""
        before, frame = self._said, paint()
        return paint() if self._keep() or self._said != before else frame

    @property
    def _said(self) -> list[str]:
        return [name for name in (self._trouble, self._news, "displaced" if self._displaced else "") if name]

    def _look(self) -> bool:
        """Take up what is stored, if it is new, and return whether it was."""
        with suppress(OSError, Overtaken):
            return self._keeper is not None and self._take_up(self._keeper)
        return False

    def _take_up(self, keeper: Keeper) -> bool:
        try:
            stored = keeper.read()
            stored = stored and {name: value for name, value in stored.items() if name != "version"}
            if newer := stored is not None and stored != self._stored:
                assert stored is not None
                own = self._pack()
                self._resume(stored)
                if self._trouble and own["played"]:
                    self._displaced = own
                self._safe, self._news = self._pack(), "newer" if self._reached else "found"
                self._trouble = ""
        except DAMAGE:
            keeper.set_aside()
            stored, newer = None, False
            if not self._reached:
                self._news = "set-aside"
        self._stored, self._reached = stored, True
        return newer

    def _keep(self) -> bool:
        """Write the state if it has changed. Returns whether a newer one had to be taken up instead."""
        if not self._keeper:
            return False
        state = self._pack()
        if state == self._safe and self._stored is not None:
            self._trouble = ""
            return False
        if self.paused:  # a person has gone on here
            self._news, self._displaced = "", None
        stamped = state | {"stamp": secrets.token_hex(6)}
        try:
            if self._take_up(self._keeper):
                return True
            self._keeper.write(stamped)
        except Overtaken:
            return self._keep()
        except OSError:
            self._trouble = "unsaved" if self._reached else "unread"
        else:
            self._stored, self._safe, self._trouble = stamped, state, ""
        return False

    def notice(self, painter: Painter) -> Notice | None:
        """Its buttons are answered by `admit`, whichever table is showing."""
        if not self._said:
            return None
        buttons: list[Button] = []
        if self._news or self._keeper:
            label = "go-on" if self.paused else "ok" if self._news else "retry"
            buttons.append({"key": GO_ON, "label": painter.text(ui(f"keeping.{label}")), "primary": bool(self._news)})
        if self._displaced:
            buttons.append({"key": TAKE_BACK, "label": painter.text(ui("keeping.take-back"))})
        lines = painter.texts(ui(f"keeping.{self._what}.{name}") for name in self._said)
        return {"lines": lines, "warns": bool(self._trouble), "buttons": buttons}
