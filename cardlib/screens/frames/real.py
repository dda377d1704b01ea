"""The frame of the Real cards tab."""

from typing import Literal, TypedDict

from cardlib.screens.frames.felt import Card, Face, Strip
from cardlib.screens.frames.parts import Button, Field, Line, Notice, Spans, Stamp
from cardlib.screens.frames.table import Glossary, Tone


class Row(TypedDict):
    key: str
    label: Spans
    cards: list[Face]
    active: bool
    room: bool  #: for another card


class CardKey(Card):
    key: str
    dim: bool


class Keypad(TypedDict):
    """It has cards or buttons, and beside them its controls."""

    cards: list[CardKey]
    buttons: list[Button]
    digits: bool
    joker: CardKey | None
    back: Button
    clear: Button
    ok: Button


class Asking(TypedDict):
    view: Literal["asking"]
    topics: list[Button]
    facts: list[Button]
    rows: list[Row]
    strip: Strip | None
    prompt: Spans | None
    tone: Tone
    lines: list[Line]
    keypad: Keypad | None
    buttons: list[Button]


class Picker(TypedDict):
    label: Spans
    buttons: list[Button]
    menu: Field | None  #: in place of too many buttons


class Heaped(TypedDict):
    label: Spans
    cards: list[Face]
    count: str | None
    ring: int  #: how many cards lie in a circle, in place of `cards`


class Dealt(TypedDict):
    top: Face | None
    count: int
    name: str
    tags: list[Spans]
    across: int  #: if not 0, the cards lie in numbered rows of so many


class Laying(TypedDict):
    view: Literal["laying"]
    pickers: list[Picker]
    pack: list[Heaped]
    seats: list[Dealt]  #: clockwise from the dealer
    middle: list[Heaped]
    steps: list[Spans]


class NameBox(TypedDict):
    key: str
    name: str
    hint: str
    most: int


class Tally(TypedDict):
    name: str
    total: str
    points: list[str]
    ahead: bool


class PadLine(TypedDict):
    title: Spans
    said: Spans
    working: list[Spans]
    correct: Button | None


class Scores(TypedDict):
    view: Literal["scores"]
    pickers: list[Picker]
    names: list[NameBox]
    said: list[Spans]
    warns: bool
    heads: list[Spans]
    tallies: list[Tally]
    lines: list[PadLine]  #: the latest first
    buttons: list[Button]


class CardEntry(TypedDict):
    name: Spans | None
    cards: list[Card]
    text: Spans | None


class CardSection(TypedDict):
    title: Spans
    entries: list[CardEntry]
    ordered: bool


class TableCard(TypedDict):
    view: Literal["card"]
    pickers: list[Picker]
    title: Spans
    sections: list[CardSection]
    print: Spans


View = Asking | Laying | Scores | TableCard


class RealFrame(Stamp):
    kind: Literal["real"]
    easy: bool
    glossary: Glossary | None
    tabs: list[Button]
    rules: Spans
    notice: Notice | None
    shown: View
