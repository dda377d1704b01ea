"""Pages made of plain parts (text, buttons, menus, bars) round a table. web/page/page.js draws them."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from cardlib.core.voice import Voice
from cardlib.screens.presenter import Json, Presenter
from cardlib.text.markup import Span
from cardlib.text.words import Text, Words

OUTER = "page:"
"""Begins the keys of a page's own parts. Every other key belongs to the table within it."""

Say = Words | Text | str
"""A string is a user's own text, and is shown exactly as it is."""


class Page(Presenter):
    """A presenter with another inside it."""

    def __init__(self, lang: str) -> None:
        super().__init__(lang)
        self.inner: Presenter | None = None
        self._hello: Json = {"key": "hello"}
        self._for_inner: object = None
        self._met: Presenter | None = None

    def handle(self, message: object) -> Json:
        key = message.get("key") if isinstance(message, dict) else None
        if isinstance(message, dict) and key == "hello":
            self._hello, self._met = message, None
        self._for_inner = message if isinstance(key, str) and not key.startswith(OUTER) else None
        frame = super().handle(message)
        return frame | {"token": frame["inner"]["token"]} if frame.get("inner") else frame

    def paint_inner(self) -> Json | None:
        """Pass the message on, if it was for the table, and return the table's frame."""
        message, self._for_inner = self._for_inner, None
        if not self.inner:
            return None
        if self.inner is not self._met:
            message, self._met = self._hello, self.inner
        frame = self.inner.handle(message)
        if frame["kind"] == "fault":
            raise RuntimeError("the table within the page failed")
        return frame


class Blocks:
    """Makes the parts, and offers what they do."""

    def __init__(self, page: Presenter, voice: Voice) -> None:
        self._page = page
        self.voice = voice

    def spans(self, what: Say) -> list[Span]:
        return [Span(what)] if isinstance(what, str) else self.voice.spans(what)

    def plain(self, what: Say) -> str:
        return what if isinstance(what, str) else self.voice.plain(what)

    def text(self, what: Say, style: str = "") -> Json:
        """`style` is title, big, help, warning or alert."""
        return {"block": "text", "text": self.spans(what), "style": style}

    def button(self, key: str, label: Say, action: Callable[[], object], **state: bool | str) -> Json:
        if not state.get("disabled"):
            self._page.offer(OUTER + key, action, lasting=True)
        return {"block": "button", "key": OUTER + key, "label": self.spans(label), **state}

    def link(self, label: Say, href: str, download: bool = False) -> Json:
        return {"block": "link", "label": self.spans(label), "href": href, "download": download}

    def menu(self, key: str, label: Say, value: Any, choices: Mapping[Any, Say], keep: Callable[[Any], object]) -> Json:
        values = list(choices)

        def choose(index: object) -> None:
            if type(index) is int and 0 <= index < len(values):
                keep(values[index])

        return {
            "block": "field",
            "key": self._page.offer_input(OUTER + key, choose),
            "label": self.spans(label),
            "choices": [self.plain(each) for each in choices.values()],
            "chosen": values.index(value) if value in choices else 0,
        }

    def bars(self, bars: Iterable[tuple[Say, int, int, Say]]) -> Json:
        """Each is a label, a value, the most that it could be, and a note."""
        painted = [
            {"label": self.spans(label), "value": value, "goal": most, "note": self.spans(note)}
            for label, value, most, note in bars
        ]
        return {"block": "bars", "bars": painted}

    def table(self, heads: Sequence[Say], rows: Iterable[Sequence[Say | Json]]) -> Json:
        cells = [
            [cell if isinstance(cell, dict) and "block" in cell else self.text(cell) for cell in row] for row in rows
        ]
        return {"block": "table", "heads": [self.spans(head) for head in heads], "rows": cells}

    @staticmethod
    def group(name: str, *parts: Json | None, style: str = "row") -> Json:
        """`style` is row, card, columns, stack, tabs, dots, keys, typing, question or said."""
        return {"block": "group", "id": name, "style": style, "parts": [part for part in parts if part]}
