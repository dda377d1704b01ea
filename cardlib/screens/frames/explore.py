"""The frame of the experiments."""

from typing import Literal, TypedDict

from cardlib.screens.frames.parts import Button, Spans, Stamp


class Level(TypedDict):
    value: float
    label: Spans


class Settling(TypedDict):
    """A running average in its band, against a line."""

    title: Spans
    across: Spans
    average: Spans
    band: Spans
    alt: str
    most: int
    reach: float
    points: list[tuple[int, float, float, float]]  #: count, mean, low, high
    line: Level
    exact: Level | None


class Conclusion(TypedDict):
    side: str | None
    book: str | None
    answer: Spans
    why: Spans
    lines: list[Spans]
    exact: Spans | None


class Inquiry(TypedDict):
    source: Spans
    question: Spans
    how: Spans
    steps: list[Spans]
    predictions: list[Button]
    runs: list[Button]
    tools: list[Button]
    status: Spans
    chart: Settling
    reading: Spans | None
    verdict: Conclusion | None
    notes: list[Spans]


class ExploreFrame(Stamp):
    kind: Literal["explore"]
    topics: list[Button]
    inquiry: Inquiry | None
    empty: Spans | None
    easy: bool
    tick: int | None
