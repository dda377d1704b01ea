"""Pages made of plain parts (text, buttons, menus, bars) round a table."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple, Unpack

from cardlib.core.voice import Voice
from cardlib.screens.frames.page import Block, GroupStyle, Inner, NotedMeter, PageExtras, PageFrame, TextStyle
from cardlib.screens.frames.parts import ButtonState, Spans
from cardlib.screens.frames.request import NOTHING, Request
from cardlib.screens.painter import Painter, Say, T
from cardlib.screens.presenter import Action, Presenter
from cardlib.text.markup import to_reading

OUTER = "page:"
"""Begins the keys of a page's own parts. Every other key belongs to the table within it."""


class Parts(NamedTuple):
    head: Sequence[Block] = ()
    inner: Inner | None = None
    foot: Sequence[Block] = ()
    extras: PageExtras = {}  # noqa: RUF012


class Page(Presenter[PageFrame]):
    """A screen with another inside it."""

    live = False  #: whether it can change unasked

    def __init__(self, lang: str) -> None:
        super().__init__(lang)
        self.inner: Presenter[Inner] | None = None
        self._hello = Request("hello")
        self._for_inner = NOTHING
        self._met: Presenter[Inner] | None = None

    def work_for(self, request: Request) -> Iterator[object]:
        return self.inner.work_for(request) if self.inner else iter(())

    def receive(self, request: Request) -> None:
        if request.hello:
            self._hello, self._met = request, None
        self._for_inner = NOTHING if request.key.startswith(OUTER) else request
        super().receive(request)

    def paint_inner(self) -> Inner | None:
        """Pass the message on, if it was for the table that is still there, and return the table's frame."""
        request, self._for_inner = self._for_inner, NOTHING
        if not self.inner:
            return None
        self.inner.receive(request if self.inner is self._met else self._hello)
        self._met = self.inner
        return self.inner.frame()

    @abstractmethod
    def compose(self) -> Parts: ...

    def parts(self) -> Parts:
        return self.compose()

    def paint(self) -> PageFrame:
        head, inner, foot, extras = self.parts()
        return {
            "kind": "page",
            **self.stamp(),
            "token": inner["token"] if inner else self.offers.token,
            "head": list(head),
            "inner": inner,
            "foot": list(foot),
            "live": self.live,
            **extras,
        }


class Blocks:
    """Makes a page's parts. What they do is offered for as long as they are showing."""

    def __init__(self, page: Page, voice: Voice) -> None:
        self.page = page
        self.painter = Painter(page.offers, voice, OUTER)
        self.plain = self.painter.plain

    def text(self, what: Say | Spans, style: TextStyle = "") -> Block:
        return {"block": "text", "text": what if isinstance(what, list) else self.painter.text(what), "style": style}

    def button(self, key: str, label: Say, action: Action, **state: Unpack[ButtonState]) -> Block:
        return {"block": "button", **self.painter.button(key, label, action, lasting=True, **state)}

    def offer(self, key: str, action: Action) -> None:
        """For a key of the keyboard, or a button that the table within draws."""
        self.page.offers.add(OUTER + key, action, lasting=True)

    def link(self, label: Say, href: str, download: bool = False) -> Block:
        return {"block": "link", "label": self.painter.text(label), "href": href, "download": download}

    def entry(self, key: str, label: Say, keep: Callable[[object], object], limit: int) -> Block:
        key = self.page.offers.add_input(OUTER + key, keep)
        return {"block": "entry", "key": key, "label": self.painter.text(label), "limit": limit}

    def menu(self, key: str, label: Say, value: T, choices: Mapping[T, Say], keep: Callable[[T], object]) -> Block:
        return {"block": "field", **self.painter.menu(key, label, value, choices, keep)}

    def read_menu(self, key: str, label: Say, value: T, choices: Mapping[T, Say], keep: Callable[[T], object]) -> Block:
        """For children. A menu cannot show furigana, so the readings stand in for their kanji."""
        read = {each: to_reading(self.painter.text(name)) for each, name in choices.items()}
        return self.menu(key, label, value, read, keep)

    def bar(self, label: Say, value: int, most: int, note: Say) -> NotedMeter:
        return {**self.painter.meter(label, value, most), "note": self.painter.text(note)}

    def table(self, heads: Iterable[Say], rows: list[list[Block]]) -> Block:
        return {"block": "table", "heads": self.painter.texts(heads), "rows": rows}

    def popup(self, name: str, label: Say, *parts: Block) -> Block:
        return {"block": "popup", "id": name, "label": self.painter.text(label), "parts": list(parts)}

    @staticmethod
    def group(name: str, *parts: Block | None, style: GroupStyle = "row") -> Block:
        return {"block": "group", "id": name, "style": style, "parts": [part for part in parts if part]}
