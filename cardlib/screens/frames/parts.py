"""What frames of every kind are made of. A `key` is what the browser sends back when the thing is pressed."""

from typing import NotRequired, TypedDict

from cardlib.text.markup import Span

Spans = list[Span]


Readings = list[list[str]]
"""Pieces of text, each with its reading, for the page round the screens."""


class Outline(TypedDict):
    """A chapter of the lesson."""

    title: Readings
    steps: list[str]


class Shown(TypedDict):
    """What a game's page shows for a choice of rules, in one language."""

    rules: list[str]  #: the names of those in force
    line: Readings
    chapters: list[Outline] | None  #: None if they are the usual ones


class Choice(TypedDict):
    """Our rules for one game, for the browser to keep."""

    game: str
    options: dict[str, bool | int | str]
    shown: dict[str, Shown]  #: by language
    stamp: str  #: of all that `shown` was worked out from
    made: bool  #: whether a person has just chosen them, as against the browser's having told of them


class Stamp(TypedDict):
    lang: str
    token: str  #: of the position
    ours: NotRequired[Choice]


class Rule(TypedDict):
    id: str
    label: Spans
    text: Spans
    ruling: Spans | None


class Line(TypedDict):
    text: Spans
    rule: Rule | None


class ButtonState(TypedDict, total=False):
    name: str  #: for a screen reader, in place of the label
    primary: bool
    pressed: bool
    disabled: bool
    dim: bool
    mark: str  #: "right" or "wrong"
    limit: int  #: it opens a file of up to this many bytes


class Button(ButtonState):
    key: str
    label: Spans


class Field(TypedDict):
    """A menu, or with no choices a switch."""

    key: str
    label: Spans
    choices: list[str]
    chosen: int
    help: Spans | None


class Meter(TypedDict):
    label: Spans
    value: int
    goal: int


class Notice(TypedDict):
    lines: list[Spans]
    warns: bool
    buttons: list[Button]
