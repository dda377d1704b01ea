"""The frame of a page of plain parts round a table: the projector, and a class's pages."""

from __future__ import annotations

from typing import Literal, TypedDict

from cardlib.screens.frames.explore import Settling
from cardlib.screens.frames.parts import Button, Field, Meter, Spans, Stamp
from cardlib.screens.frames.practice import PracticeFrame
from cardlib.screens.frames.real import RealFrame
from cardlib.screens.frames.table import Download, TableFrame

TextStyle = Literal["", "title", "big", "code", "help", "warning", "refusal", "alert"]
GroupStyle = Literal[
    "row",
    "card",
    "columns",
    "stack",
    "split",
    "bar",
    "steps",
    "tabs",
    "dots",
    "keys",
    "typing",
    "question",
    "stages",
    "entry",
    "tiles",
    "form",
]


class TextBlock(TypedDict):
    block: Literal["text"]
    text: Spans
    style: TextStyle


class ButtonBlock(Button):
    block: Literal["button"]


class FieldBlock(Field):
    block: Literal["field"]


class LinkBlock(TypedDict):
    block: Literal["link"]
    label: Spans
    href: str
    download: bool


class EntryBlock(TypedDict):
    """A place to paste some text."""

    block: Literal["entry"]
    key: str
    label: Spans
    limit: int


class CopyBlock(TypedDict):
    """Some text, and a button that copies it."""

    block: Literal["copy"]
    text: str
    label: Spans


class ChartBlock(TypedDict):
    block: Literal["chart"]
    chart: Settling


class QrBlock(TypedDict):
    block: Literal["qr"]
    size: int
    path: str
    name: str


class NotedMeter(Meter):
    note: Spans


class BarsBlock(TypedDict):
    block: Literal["bars"]
    bars: list[NotedMeter]


class TableBlock(TypedDict):
    block: Literal["table"]
    heads: list[Spans]
    rows: list[list[Block]]


class FoldBlock(TypedDict):
    block: Literal["fold"]
    label: Spans
    parts: list[Block]


class PopupBlock(TypedDict):
    """A button that opens a list of others."""

    block: Literal["popup"]
    id: str  #: the one called "options" also gets the page's switches
    label: Spans
    parts: list[Block]


class GroupBlock(TypedDict):
    block: Literal["group"]
    id: str
    style: GroupStyle
    parts: list[Block]


Control = ButtonBlock | FieldBlock | LinkBlock | EntryBlock | CopyBlock
Block = TextBlock | Control | ChartBlock | QrBlock | BarsBlock | TableBlock | FoldBlock | PopupBlock | GroupBlock
Inner = TableFrame | PracticeFrame | RealFrame


class PageExtras(TypedDict, total=False):
    layout: Literal["large", "desk", "form"]  #: a desk scrolls, and so does a form, which is a part of a game's page
    keys: dict[str, str]  #: of the keyboard, each with the key that it sends
    leave: str  #: an address to go to
    download: Download


class PageFrame(Stamp, PageExtras):
    kind: Literal["page"]
    head: list[Block]
    inner: Inner | None
    foot: list[Block]
    live: bool  #: whether it can change unasked
