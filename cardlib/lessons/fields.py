"""Taking the fields of a lesson file one by one, as leniently as their meaning allows. Prose is never touched."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from cardlib.core.errors import CardlibError, LessonError, quote, suggest
from cardlib.games import GAMES
from cardlib.lessons.faults import Fault, LessonFaults
from cardlib.text.words import LANGUAGES, Text, Words

MAX_STEPS = 100
MAX_TEXT = 5000  #: characters in one text
MAX_ITEMS = 500  #: in one list

T = TypeVar("T")
Read = Callable[[str, Any], T]
"""From a field's name and what is written in it to its value. It raises a CardlibError for a fault."""

_EXAMPLES = {str: '"text"', int: "3", bool: "true", list: "[…]", dict: "{ … }"}
_FIELD_EXAMPLES = {"version": "1", "game": f'"{next(iter(GAMES))}"', "options": "{ deals = 1 }"}


class Section:
    """The top of a file, or one step. A fault in one field is noted, and the reading goes on."""

    def __init__(self, report: LessonFaults, number: int = 0, line: int = 0, fields: dict[str, Any] | None = None):
        self.report, self.number, self.line = report, number, line
        self.fields = fields or {}
        self.lines: dict[str, int] = {}
        self.faulty: set[str] = set()
        self.asked: list[str] = []

    def fault(self, name: str, cause: Words, line: int = 0) -> None:
        given = self.fields.get("id")
        shown = f" ({given[:40]})" if isinstance(given, str) and given and given.isprintable() else ""
        step = f"{self.number}{shown}" if self.number else ""
        self.faulty.add(name)
        self.report.add(Fault(step, line or self.lines.get(name, self.line), cause))

    @contextmanager
    def noting(self, name: str) -> Iterator[None]:
        try:
            yield
        except CardlibError as error:
            self.fault(name, error.words)

    def take(self, name: str, read: Read[T], default: Any = None) -> Any:
        """The default stands in for a field that is absent or faulty."""
        self.asked.append(name)
        if name in self.fields and name not in self.faulty:
            with self.noting(name):
                _check_size(name, self.fields[name])
                return read(name, self.fields[name])
        return default

    def need(self, name: str, read: Read[T]) -> Any:
        if name not in self.fields and name not in self.faulty:
            self.fault(name, Words("error.lesson.missing", field=name))
        return self.take(name, read)

    def each(self, name: str, read: Read[T]) -> tuple[T, ...]:
        sound = []
        for item in self.take(name, listed, ()):
            with self.noting(name):
                sound.append(read(name, item))
        return tuple(sound)

    def refuse_the_rest(self) -> None:
        for name in self.fields:
            with self.noting(name):
                check_field(name, self.asked)


def _check_size(name: str, value: Any) -> None:
    pending = [value]
    while pending:
        value = pending.pop()
        if isinstance(value, str) and len(value) > MAX_TEXT:
            raise LessonError("lesson.too-long", field=name, most=MAX_TEXT)
        if isinstance(value, list | dict):
            if len(value) > MAX_ITEMS:
                raise LessonError("lesson.too-many", field=name, most=MAX_ITEMS)
            pending += value.values() if isinstance(value, dict) else value
        if isinstance(value, int) and value.bit_length() > 512:
            raise LessonError("lesson.malformed", field=name, example="3")


def check_field(name: str, known: Collection[str]) -> None:
    if name not in known:
        raise LessonError("lesson.field", given=quote(name), advice=suggest(name, known))


def expect(kind: type[T], name: str, value: Any) -> T:
    if value is None:
        raise LessonError("lesson.missing", field=name)
    if type(value) is not kind:
        raise LessonError("lesson.malformed", field=name, example=_FIELD_EXAMPLES.get(name, _EXAMPLES[kind]))
    return value


def plain(value: Any) -> Any:
    """A name, such as an id or a rule, as it would be typed without an IME.

    >>> plain("Ｆｏｌｌｏｗーｓｕｉｔ　")
    'follow-suit'
    """
    if not isinstance(value, str):
        return value
    even = re.sub("[ー−‐‑–—―]", "-", unicodedata.normalize("NFKC", value)).replace("。", ".").strip().lower()
    return even if even.isascii() else value


def one_of(known: Collection[str], name: str, value: Any) -> str:
    if (given := expect(str, name, plain(value))) not in known:
        raise LessonError("lesson.unknown", field=name, given=quote(given), advice=suggest(given, known))
    return given


def number(name: str, value: Any) -> int:
    digits = isinstance(value, str) and re.fullmatch("-?[0-9]{1,9}", plain(value))
    return int(digits[0]) if digits else expect(int, name, value)


def listed(name: str, value: Any) -> list[Any]:
    return [value] if isinstance(value, str | dict) else expect(list, name, value)


def in_both(name: str, value: Any) -> Text:
    """A bare string, or one language, stands for both."""
    given = value if isinstance(value, dict) else dict.fromkeys(LANGUAGES, expect(str, name, value))
    written = [lang for lang in LANGUAGES if str(given.get(lang, "")).strip()] or LANGUAGES
    chosen = {lang: given.get(lang if lang in written else written[0]) or None for lang in LANGUAGES}
    return {lang: expect(str, f"{name}.{lang}" if given is value else name, chosen[lang]) for lang in LANGUAGES}


def text(name: str, value: Any) -> Text:
    if isinstance(value, dict) and not all(lang in value for lang in LANGUAGES):
        for key in [key for key in value if key != "answer"]:
            check_field(key, LANGUAGES)  # jp beside en would otherwise pass for a text in English alone
    if not (both := in_both(name, value))["en"].strip():
        raise LessonError("lesson.missing", field=name)
    return both


def with_its_steps(top: Section) -> list[Section]:
    """The sections of a file whose steps were read as one field, and so have no lines of their own."""
    steps = top.fields.get("steps")
    if not isinstance(steps, list) or not all(isinstance(step, dict) for step in steps):
        return [top]
    if len(top.fields.pop("steps")) > MAX_STEPS:
        raise LessonFaults(top.report.file, Words("error.lesson.too-many", field="steps", most=MAX_STEPS))
    return [top, *(Section(top.report, number, fields=step) for number, step in enumerate(steps, 1))]
