"""A page of a class. It changes when others write to the class file, and says so when nobody can."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress

from cardlib.classroom.store import FileTrouble, Store
from cardlib.classroom.words import say, speaking
from cardlib.screens.frames.request import Request
from cardlib.screens.page import Blocks, Page, Parts


class LivePage(Page):
    live = True
    store: Store
    period = 0.4  #: seconds between the host's looks at the file
    reader = "teacher"  #: whose words the warning is in
    qr: Callable[[str], Sequence[Iterable[int]]] | None = None  #: set by a host that can make a QR code's rows

    def stale(self) -> bool:
        """Whether what others have written may change the frame."""
        return True

    def heard(self) -> None:
        """The browser is there. Nobody else can tell this page that the disk is full, so it finds out for itself."""
        with suppress(FileTrouble):
            self.store.check_room()

    def receive(self, request: Request) -> None:
        if request.key and (self.store.trouble or not self.greeted):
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
