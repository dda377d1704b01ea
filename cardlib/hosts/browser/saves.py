"""Games in progress on the site. A worker cannot reach the page's storage, so it has a copy: see static/saves.js."""

from __future__ import annotations

import json
from collections.abc import Mapping

from cardlib.session.saves import VERSION, Saved, parse

Texts = dict[str, str | None]
"""By a table's name. None is for one that has been removed."""


class Saves:
    def __init__(self) -> None:
        self.held: Texts = {}
        self._changes: Texts = {}

    def learn(self, news: Mapping[str, str | None]) -> None:
        self.held |= news

    def put(self, name: str, text: str | None) -> None:
        self.held[name] = self._changes[name] = text

    def changes(self) -> Texts:
        changes, self._changes = self._changes, {}
        return changes

    def slot(self, device: str, table: str) -> Slot:
        """The storage is the device's own, so its name is not needed."""
        return Slot(self, table)


class Slot:
    def __init__(self, saves: Saves, name: str) -> None:
        self._saves, self._name = saves, name

    def read(self) -> Saved | None:
        text = self._saves.held.get(self._name)
        return None if text is None else parse(text)

    def set_aside(self) -> None:
        self._saves.put(
            f"{self._name} unreadable", json.dumps({"version": VERSION, "text": self._saves.held[self._name]})
        )
        self._saves.put(self._name, None)

    def write(self, saved: Saved) -> None:
        self._saves.put(self._name, json.dumps({"version": VERSION, **saved}))
