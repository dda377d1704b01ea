"""What frames of every kind are made of. A `key` is what the browser sends back when the thing is pressed."""

from typing import TypedDict

from cardlib.text.markup import Span

Spans = list[Span]


class Stamp(TypedDict):
    lang: str
    token: str  #: of the position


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
