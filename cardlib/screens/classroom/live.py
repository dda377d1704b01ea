"""A page of a class. It changes with what others do, and says so when nothing can be saved."""

from __future__ import annotations

from contextlib import suppress

from cardlib.classroom.room import Room
from cardlib.classroom.store import FileTrouble, Store
from cardlib.classroom.words import say, speaking
from cardlib.screens.frames.page import PageFrame
from cardlib.screens.frames.request import Request
from cardlib.screens.page import Blocks, Page, Parts


class LivePage(Page):
    live = True
    room: Room
    reader = "teacher"  #: whose words the warning is in
    _painted: object = None

    @property
    def store(self) -> Store:
        return self.room.store

    def stale(self) -> bool:
        """Whether what others have done may change the frame. It is asked very often."""
        return self.room.changes != self._painted

    def heard(self) -> None:
        """The browser is there."""

    def receive(self, request: Request) -> None:
        with suppress(FileTrouble):
            if request.key and self.store.trouble:
                self.store.check_room()
        if request.key:
            self.heard()
        with suppress(FileTrouble):
            super().receive(request)

    def parts(self) -> Parts:
        parts = Parts()
        with suppress(FileTrouble):
            parts = self.compose()
        if not self.store.trouble:
            return parts
        warning = say(f"{self.reader}.cannot-save", cause=self.store.trouble)
        return parts._replace(head=[Blocks(self, speaking(self.lang)).text(warning, "alert"), *parts.head])

    def paint(self) -> PageFrame:
        frame = super().paint()
        self._painted = self.room.changes
        return frame
