"""A class page that says so when the class file cannot be written to, and goes on when it can."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from cardlib.classroom.store import FileTrouble, Store
from cardlib.classroom.words import say, speaking
from cardlib.screens.page import Blocks, Page
from cardlib.screens.presenter import Json


class LivePage(Page):
    store: Store
    period = 0.4  #: seconds between looks at the file

    def stale(self) -> bool:
        """Whether what others have written may change the frame."""
        return True

    def heard(self) -> None:
        """The browser is there."""


class CopingPage(LivePage):
    reader = "teacher"  #: whose words the warning is in

    def offer(self, key: str, action: Callable[[], object], *, lasting: bool = False) -> str:
        return self.offer_input(key, lambda _: action(), lasting=lasting)

    def offer_input(self, key: str, action: Callable[[Any], object], *, lasting: bool = True) -> str:
        def attempt(value: object) -> None:
            with suppress(FileTrouble):
                action(value)

        return super().offer_input(key, attempt, lasting=lasting)

    def heard(self) -> None:
        """Nobody else can tell this page that the disk is full, so it finds out for itself."""
        with suppress(FileTrouble):
            self.store.check_room()

    def handle(self, message: object) -> Json:
        if message is not None and (self.store.trouble or not self._greeted):
            self.heard()
        return super().handle(message)

    @abstractmethod
    def compose(self) -> Json:
        """The frame, without the warning."""

    def paint(self) -> Json:
        try:
            frame = self.compose()
        except FileTrouble:
            frame = {"kind": "page", "head": [], "inner": None, "foot": []}
        if self.store.trouble:
            warning = say(f"{self.reader}.cannot-save", cause=self.store.trouble)
            frame["head"] = [Blocks(self, speaking(self.lang)).text(warning, "alert"), *frame["head"]]
        return frame | {"live": True}
