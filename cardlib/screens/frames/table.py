"""The frame of a lesson step, free play, a review or a seat in a class."""

from typing import Literal, TypedDict

from cardlib.screens.frames.felt import Card, Face, Felt, Sheet
from cardlib.screens.frames.parts import Button, Field, Line, Meter, Notice, Spans, Stamp

Tone = Literal["plain", "wrong", "right", "hint"]


class Titled(TypedDict):
    title: Spans


class Log(Titled):
    kind: Literal["log"]
    lines: list[Line]


class Replayed(TypedDict):
    name: str
    face: Face
    why: Line | None


class Recap(Titled):
    kind: Literal["recap"]
    plays: list[Replayed]


class Study(Titled):
    kind: Literal["study"]
    lines: list[Line]
    bars: list[Meter]
    cards: list[Card | None]


class Fieldset(Titled):
    note: Spans
    fields: list[Field]
    buttons: list[Button]


class Settings(Titled):
    kind: Literal["settings"]
    groups: list[Fieldset]


class Seating(Fieldset):
    kind: Literal["seating"]
    outcome: Spans


class Findings(Titled):
    kind: Literal["findings"]
    progress: Meter | None
    notes: list[Spans]
    mistakes: list[Button]


Panel = Sheet | Log | Recap | Study | Settings | Seating | Findings


class Slider(TypedDict):
    key: str
    value: int
    most: int


class Bar(TypedDict):
    buttons: list[Button]
    slider: Slider
    place: str
    field: Field


class Term(TypedDict):
    word: Spans
    other: Spans  #: in the other language
    means: Spans


Glossary = dict[str, Term]


class Heading(Titled):
    text: Spans
    more: Spans | None


class Finale(Titled):
    """The end of a chapter."""

    can: Spans
    next: Spans


class Done(TypedDict):
    game: str
    step: str


class Download(TypedDict):
    name: str
    text: str


class TableCore(TypedDict):
    glossary: Glossary | None  #: it is long, so only in the answer to "hello"
    easy: bool  #: whether the Japanese has spaces, and breaks only there
    prompt: Spans
    felt: Felt
    tone: Tone
    verdict: Spans | None  #: a heading for the lines
    running: bool  #: whether the lines are a commentary, of which the last matters most
    lines: list[Line]
    tools: list[Button]


class TableExtras(TypedDict, total=False):
    heading: Heading | None
    done: Done | None  #: for the browser to tick off
    onward: Spans | None
    finale: Finale | None
    bar: Bar
    notice: Notice | None
    hinted: str | None
    download: Download | None
    steady: bool  #: whether `tick` counts from the last message, so that thinking fits within the pause
    shared: bool  #: whether others play at other devices, so that the table waits for nobody


class TableFrame(Stamp, TableCore, TableExtras):
    kind: Literal["table"]
    panel: Panel | None
    tick: int | None  #: after so many milliseconds, the browser is to send "tick"
    race: int | None  #: it is to time slaps for so long, and send "race"
