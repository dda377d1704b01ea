"""Gathering all that is wrong with a lesson file, to be reported at once."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from cardlib.core.errors import CardlibError, LessonError
from cardlib.core.voice import Voice
from cardlib.text.words import Words, flatten, read_toml

MAX_FAULTS = 100

TEXT = read_toml(Path(__file__).with_name("own.toml"))
_PHRASES = dict(flatten(TEXT))


def say(lang: str, key: str, /, **data: Any) -> str:
    return Voice(lang, _PHRASES).word(key, **data)


class Fault(NamedTuple):
    step: str  #: its number and id; empty outside the steps
    line: int  #: 0 if not known
    cause: Words

    def explain(self, lang: str) -> str:
        where = "-".join(["at", *["line"] * bool(self.line), *["step"] * bool(self.step)])
        return say(lang, f"report.{where}", line=self.line, step=self.step, cause=self.cause)


class LessonFaults(LessonError):
    """A lesson file with one fault or more. `faults` lists them in the order of the file."""

    file = ""
    faults: tuple[Fault, ...] = ()

    def explain(self, lang: str = "en") -> str:
        heading = say(lang, "report.heading", file=self.file, n=len(self.faults))
        more = [say(lang, "report.more")] * (len(self.faults) >= MAX_FAULTS)
        return "\n".join([heading, *(f"- {fault.explain(lang)}" for fault in self.faults), *more])


class Faults:
    def __init__(self, file: str) -> None:
        self.file = file
        self.found: list[Fault] = []

    def __len__(self) -> int:
        return len(self.found)

    def add(self, step: str, line: int, cause: Words) -> None:
        if (fault := Fault(step, line, cause)) not in self.found:
            self.found.append(fault)
        if len(self.found) >= MAX_FAULTS:
            raise self.error()

    @contextmanager
    def noting(self, step: str, line: int) -> Iterator[None]:
        """Note an error and go on."""
        try:
            yield
        except LessonFaults:
            raise
        except CardlibError as error:
            self.add(step, line, error.words)

    def error(self) -> LessonFaults:
        error = LessonFaults("lesson.file", file=self.file, cause="")
        error.file, error.faults = self.file, tuple(sorted(self.found, key=lambda fault: fault.line))
        error.words.data["cause"] = error.faults[0].explain("en")
        return error


def refusal(file: str, key: str, /, **data: Any) -> LessonFaults:
    """The error for a fault that ends the reading."""
    faults = Faults(file)
    faults.add("", 0, Words(key, **data))
    return faults.error()
