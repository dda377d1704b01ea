"""The frame of the list of games."""

from typing import Literal, TypedDict

from cardlib.screens.frames.parts import Button, Choice, Spans, Stamp
from cardlib.screens.frames.table import Download


class Marks(TypedDict):
    """A row of stars or of steps."""

    done: list[float]  #: how much of each, from 0 to 1
    name: str  #: for a screen reader


class Badge(TypedDict):
    label: Spans
    learnt: bool  #: whether every rule is


class Tile(TypedDict):
    id: str
    href: str
    title: Spans
    aliases: Spans | None
    summary: Spans
    drawing: str | None  #: an SVG file's text
    tint: str
    picture: list[str]
    facts: list[Spans]
    stars: Marks | None
    badge: Badge | None
    notice: Spans | None


class CarryOn(TypedDict):
    href: str
    drawing: str | None
    tint: str
    title: Spans
    place: list[Spans]
    steps: Marks | None  #: of the chapter
    label: Spans


class Search(TypedDict):
    key: str
    label: str
    limit: int


class Chooser(TypedDict):
    id: str
    label: Spans
    buttons: list[Button]


class Choices(TypedDict):
    query: str
    players: int  #: 0 for any number
    kind: str  #: empty for any


class Brought(TypedDict):
    """What a progress file adds to the browser's storage."""

    done: dict[str, list[str]]
    due: dict[str, int]
    places: dict[str, str]
    ours: list[Choice]
    switches: dict[str, bool]
    last: str | None


class Transfer(TypedDict):
    title: Spans
    help: Spans
    buttons: list[Button]
    said: list[Spans]
    warns: bool
    swap: Button | None  #: for the file's games in place of those being played here
    download: Download | None
    brought: Brought | None


class HomeFrame(Stamp):
    kind: Literal["home"]
    recall: str  #: the key under which the browser tells its `choices`, and with them all that it has kept
    choices: Choices  #: for the browser to keep
    carry_on: CarryOn | None
    search: Search
    choosers: list[Chooser]
    count: Spans | None
    clear: Button | None
    games: list[Tile]
    transfer: Transfer
