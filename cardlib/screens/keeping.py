"""Keeping what a screen shows across reloads, while other tabs show the same thing and the disk may fail.

Before each message the screen takes up whatever another tab has kept since, and after it, keeps what has changed.
"""

from __future__ import annotations

import secrets
from collections.abc import Callable
from contextlib import suppress
from typing import Literal

from cardlib.core.errors import CardlibError
from cardlib.screens.painter import Painter, ui
from cardlib.screens.presenter import Json
from cardlib.session.saves import Keeper, Overtaken, Storage, UnreadableSave

GO_ON, TAKE_BACK = "keeping:go-on", "keeping:take-back"

DAMAGE = (UnreadableSave, CardlibError, KeyError, TypeError, ValueError)


def only_hello(message: object) -> object:
    """What is left of a message when it must not be acted on. A first frame still needs its glossary."""
    return message if isinstance(message, dict) and message.get("key") == "hello" else None


class Keeping:
    """`pack` gives the screen's state as JSON data, whose `played` says whether it holds anybody's work.

    `resume` puts the screen into such a state, or raises one of DAMAGE and changes nothing.
    """

    def __init__(
        self,
        what: Literal["game", "check"],
        painter: Painter,
        pack: Callable[[], Json],
        resume: Callable[[Json], object],
    ) -> None:
        self._what, self._painter = what, painter
        self._pack, self._resume = pack, resume
        self._keeper: Keeper | None = None
        self._reached = False  #: whether the keeper has ever answered
        self._stored: Json | None = None  #: what the keeper last held
        self._safe: Json | None = None  #: the screen's state that this stands for
        self._displaced: Json | None = None  #: unsaved work that gave way to what was stored
        self._trouble: Literal["", "unread", "unsaved", "nameless"] = ""
        self._news: Literal["", "newer", "found", "set-aside"] = ""

    @property
    def paused(self) -> bool:
        """Whether nothing may move until a person asks. Two tabs that both went on would take turns for ever."""
        return self._news in ("newer", "found")

    def open_for(self, storage: Storage | None, hello: Json, name: str) -> None:
        """Open the place of this name that belongs to a browser."""
        device = hello.get("device")
        if storage and isinstance(device, str) and 16 <= len(device) <= 64:
            self.open(storage(device, name))
        else:
            self._trouble = "nameless"

    def open(self, keeper: Keeper) -> None:
        """Go on with what is kept there, if anything is, and keep every change there from now on."""
        self._keeper = keeper
        if self._look():
            self._news = ""
        self._keep()

    def handle(self, message: object, answer: Callable[[object], Json]) -> Json:
        """The frame that `answer` gives, with a notice. A message meant for an older state is not acted on."""
        key = message.get("key") if isinstance(message, dict) else None
        if self._look():
            message = only_hello(message)
        if key == TAKE_BACK and self._displaced:
            self._resume(self._displaced)
        if key in (GO_ON, TAKE_BACK):
            if self.paused:  # a write, even of the same game, stops the bots in the other tab
                self._safe = None
            self._news, self._displaced = "", None
        paused, frame = self.paused, answer(message)
        if frame["kind"] == "fault":
            return frame
        if self._keep() or paused != self.paused:
            frame = answer(only_hello(message))
        return frame | {"notice": self._paint_notice()}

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

    def _paint_notice(self) -> Json | None:
        said = [name for name in (self._trouble, self._news, self._displaced and "displaced") if name]
        if not said:
            return None
        painter, buttons = self._painter, []
        if self._news:
            buttons.append(painter.button(GO_ON, ui("keeping.go-on" if self.paused else "keeping.ok"), primary=True))
        elif self._keeper:
            buttons.append(painter.button(GO_ON, ui("keeping.retry")))
        if self._displaced:
            buttons.append(painter.button(TAKE_BACK, ui("keeping.take-back")))
        return {
            "lines": painter.texts(ui(f"keeping.{self._what}.{name}") for name in said),
            "warns": bool(self._trouble),
            "buttons": buttons,
        }
