"""What a browser sends to a screen."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True)
class Request:
    key: str  #: "hello", or one that the last frame offered
    token: str = ""  #: that frame's
    value: object = None  #: of a field, a file or a race; whatever takes it must check it
    device: str | None = None  #: with "hello": the browser's random name
    language: str = ""  #: with "hello"
    mastery: object = None  #: what the browser has kept of practice

    @classmethod
    def read(cls, message: object) -> Request:
        """Whatever is missing or malformed is left empty, and so asks for nothing."""
        fields = message if isinstance(message, dict) else {}
        key, token, device, language = (
            text if isinstance(text := fields.get(name), str) else "" for name in ("key", "token", "device", "language")
        )
        return cls(key, token, fields.get("value"), device, language, fields.get("mastery"))

    @property
    def hello(self) -> bool:
        return self.key == "hello"


NOTHING = Request("")
