"""What a browser sends to a screen."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True)
class Request:
    key: str  #: "hello", or one that the last frame offered
    token: str = ""  #: that frame's
    value: object = None  #: of a field, a file or a race; whatever takes it must check it
    device: str | None = None  #: with "hello" and `kept`: the browser's random name
    language: str = ""  #: with "hello"
    mastery: object = None  #: what the browser has kept of practice
    kept: object = None  #: the rest of what it has kept, for the home page and the progress file
    visit: str = ""  #: a random name that lasts until the page is reloaded, even where nothing can be stored
    ours: object = None  #: with "hello": each game's choice of rules
    address: str = ""  #: with "hello": the page's, on a dashboard

    @classmethod
    def read(cls, message: object) -> Request:
        """Whatever is missing or malformed is left empty, and so asks for nothing."""
        fields = message if isinstance(message, dict) else {}
        key, token, device, language, visit, address = (
            text if isinstance(text := fields.get(name), str) else ""
            for name in ("key", "token", "device", "language", "visit", "address")
        )
        value, mastery, kept, ours = map(fields.get, ("value", "mastery", "kept", "ours"))
        return cls(key, token, value, device, language, mastery, kept, visit, ours, address)

    @property
    def hello(self) -> bool:
        return self.key == "hello"


NOTHING = Request("")
