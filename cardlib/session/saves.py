"""What a host offers for keeping games in progress. They hold every hand, so they are in no frame unasked."""

from __future__ import annotations

import json
from collections.abc import Callable
from typing import Any, Protocol

VERSION = 1

Saved = dict[str, Any]
"""Stored JSON, which may hold anything."""


class UnreadableSave(Exception):
    """The file is damaged or from a newer release."""


class Overtaken(Exception):
    """Somebody else has written the file since it was last read."""


class Keeper(Protocol):
    """Anywhere that one table's game can be kept. Each method raises OSError if the place is out of order for now."""

    def read(self) -> Saved | None: ...
    def set_aside(self) -> None: ...
    def write(self, saved: Saved) -> None: ...


Storage = Callable[[str, str], Keeper]
"""Given a browser's name and a table's, the place where that one is kept."""


def parse(contents: str | bytes) -> Saved:
    try:
        saved = json.loads(contents)
    except (ValueError, RecursionError) as error:
        raise UnreadableSave from error
    if not isinstance(saved, dict) or saved.get("version") != VERSION:
        raise UnreadableSave
    return saved
