"""The frame of practice, the check, and a question put to a class."""

from typing import Literal

from cardlib.screens.frames.parts import Button, Field, Line, Notice, Spans, Stamp
from cardlib.screens.frames.table import TableCore, Titled


class Question(TableCore):
    progress: Spans | None
    story: list[Spans]
    choices: list[Button]
    missed: Line | None
    next: Button | None


class Standing(Titled):
    id: str
    rules: list[Button]


class Report(Titled):
    tally: Spans | None
    help: Spans
    groups: list[Standing]
    buttons: list[Button]
    onward: Spans | None


class PracticeFrame(Stamp):
    kind: Literal["practice"]
    table: Question | None
    picker: Field | None
    report: Report | None
    keep: dict[str, int] | None  #: standings for the browser to store
    done: str | None  #: the game whose check has just ended
    notice: Notice | None
