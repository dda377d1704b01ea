"""The kernel's end of a screen.

Each frame lists what can be done, by key. The browser can only send back one of those keys, so it has no way to
name a seat, a move or a method of its own choosing.
"""

from __future__ import annotations

import logging
import secrets
from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

from cardlib.core.errors import check_language
from cardlib.session.saves import Storage
from cardlib.text.words import Phrases, flatten, read_toml

Json = dict[str, Any]

log = logging.getLogger("cardlib")


def table_text() -> dict[str, Any]:
    return read_toml(Path(__file__).with_name("text.toml"))


@cache
def table_phrases() -> Phrases:
    return dict(flatten({"ui": table_text()["ui"]}))


class Presenter(ABC):
    storage: Storage | None = None  #: set by a host that has any

    def __init__(self, lang: str) -> None:
        self.lang = check_language(lang)
        self._offers: dict[str, tuple[Callable[[Any], object], bool]] = {}
        self._token = ""
        self._greeted = False
        self.moved_on()

    def moved_on(self) -> None:
        """Make stale whatever was offered for the position so far. Tokens are random, so they count nothing."""
        self._token = secrets.token_hex(6)

    def offer(self, key: str, action: Callable[[], object], *, lasting: bool = False) -> str:
        """Offer an action in the frame being painted. Unless `lasting`, it is for this very position only."""
        self._offers[key] = (lambda _: action()), lasting
        return key

    def offer_input(self, key: str, action: Callable[[Any], object], *, lasting: bool = True) -> str:
        """Offer an action that takes a value from the browser, and must check it."""
        self._offers[key] = action, lasting
        return key

    def handle(self, message: object) -> Json:
        """Act on a message if it is one that was offered, and answer with the frame to show."""
        try:
            if isinstance(message, dict) and isinstance(key := message.get("key"), str):
                if key == "hello" and not self._greeted:
                    self._greeted = True
                    self.greet(message)
                elif key in self._offers:
                    action, lasting = self._offers[key]
                    if lasting or message.get("token") == self._token:
                        action(message.get("value"))
            self._offers = {}
            return {**self.paint(), "lang": self.lang, "token": self._token}
        except Exception:
            log.exception("The table could not handle a message")
            return {"kind": "fault", "lang": self.lang}

    def greet(self, hello: Json) -> None:  # noqa: B027
        """The first message from a browser. It may hold `device` and `language`."""

    @abstractmethod
    def paint(self) -> Json:
        """The frame to show now; its shape is in web/frames.js."""
