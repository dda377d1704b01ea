"""All that is wrong with a lesson file, reported at once."""

from __future__ import annotations

from pathlib import Path
from typing import Any, NamedTuple

from cardlib.core.errors import LessonError
from cardlib.core.voice import Voice
from cardlib.text.words import Words, flatten, read_toml

MAX_FAULTS = 100
TEXT = Path(__file__).with_name("text.toml")


def say(lang: str, key: str, /, **data: Any) -> str:
    return Voice(lang, dict(flatten(read_toml(TEXT)))).word(key, **data)


class Fault(NamedTuple):
    step: str  #: its number and id; empty outside the steps
    line: int  #: 0 if not known
    cause: Words

    def explain(self, lang: str) -> str:
        where = "-".join(["at", *["line"] * bool(self.line), *["step"] * bool(self.step)])
        return say(lang, f"report.{where}", line=self.line, step=self.step, cause=self.cause)


class LessonFaults(LessonError):
    """The faults of a lesson file, gathered while it is read. `faults` lists them in the order of the file."""

    def __init__(self, file: str, cause: Words | None = None) -> None:
        super().__init__("lesson.file", file=file, cause="")
        self.file = file
        self.faults: tuple[Fault, ...] = ()
        if cause:
            self.add(Fault("", 0, cause))

    def add(self, fault: Fault) -> None:
        if fault not in self.faults:
            self.faults = tuple(sorted((*self.faults, fault), key=lambda each: each.line))
            self.words = Words(self.words.key, **{**self.words.data, "cause": self.faults[0].explain("en")})
        if len(self.faults) >= MAX_FAULTS:
            raise self

    def explain(self, lang: str = "en") -> str:
        heading = say(lang, "report.heading", file=self.file, n=len(self.faults))
        more = [say(lang, "report.more")] * (len(self.faults) >= MAX_FAULTS)
        return "\n".join([heading, *(f"- {fault.explain(lang)}" for fault in self.faults), *more])
