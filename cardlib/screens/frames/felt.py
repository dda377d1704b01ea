"""The felt, and what lies on it. Most parts are those of `core.scene`, put into words."""

from typing import Literal, NotRequired, TypedDict

from cardlib.screens.frames.parts import Button, Meter, Spans


class Card(TypedDict):
    card: str | None  #: None for a back
    name: str


class Face(Card):
    key: str | None
    led: str | None
    tag: str | None
    mark: str
    cited: bool  #: by the remark
    suspense: bool
    source: int | str | None
    target: int | str | None


class HandCard(Card):
    key: str
    dim: bool
    picked: bool
    flag: str


class Slot(TypedDict):
    key: str | None
    number: int
    anchor: str
    name: str
    face: Face


class Chair(TypedDict):
    seat: int
    name: str
    active: bool
    says: str | None
    notes: list[str]


class Seat(Chair):
    count: int
    countName: str
    role: str | None
    played: list[Face]
    shown: list[Card]
    slots: list[Slot]
    hand: list[Card] | None


class NamedSuit(TypedDict):
    suit: str
    name: str


class Zone(TypedDict):
    id: str
    key: str | None
    label: Spans
    cards: list[Face]
    stacked: bool
    suit: NamedSuit | None


class Chip(TypedDict):
    key: str | None
    text: str
    cards: list[str]
    state: str


class Strip(TypedDict):
    label: str
    ordered: bool
    chips: list[Chip]


class Ring(TypedDict):
    key: str | None
    size: int
    left: int
    name: str


class Slap(TypedDict):
    name: str
    text: str
    loses: bool
    came: bool


class Pad(TypedDict):
    seat: int
    label: str
    code: str
    keyName: str
    corner: NotRequired[int]


class Series(TypedDict):
    name: str
    values: list[int]


class Chart(TypedDict):
    label: Spans
    lines: list[Series]


class SheetRow(TypedDict):
    name: str
    working: Spans
    points: str
    total: str
    won: bool


class SheetDeal(TypedDict):
    title: Spans
    rows: list[SheetRow]


class Overview(TypedDict):
    title: Spans
    numbers: list[int]
    rows: list[list[str]]


class Sheet(TypedDict):
    kind: Literal["sheet"]
    title: Spans
    deals: list[SheetDeal]
    overview: Overview | None
    match: bool
    heads: list[Spans]
    winner: Spans
    empty: Spans


class FeltExtras(TypedDict, total=False):
    pads: list[Pad]
    cover: Button | None  #: over the hand, until the device has been passed on
    sheet: Sheet | None  #: in place of the felt


class Felt(FeltExtras):
    badges: list[Spans]
    meters: list[Meter]
    strips: list[Strip]
    seats: list[Seat]  #: clockwise from the bottom
    throng: list[Chair]  #: at a whole class's table, all but the first of those
    zones: list[Zone]
    turning: int
    hand: list[HandCard]
    handName: str
    picking: bool
    actions: list[Button]
    plays: bool
    roster: bool
    handless: bool
    banner: Spans | None
    ring: Ring | None
    slaps: list[Slap]
    chart: Chart | None
    drawnFrom: str | None
