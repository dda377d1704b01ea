"""From a teacher's file to its sections, the top and each step, with the line of every field."""

from __future__ import annotations

import codecs
import re
import tomllib
from bisect import bisect_left
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from cardlib.core.errors import quote
from cardlib.lessons.faults import Faults, refusal
from cardlib.lessons.reader import MAX_SIZE
from cardlib.lessons.typed import MAX_LENGTH, Statement, statements
from cardlib.text.files import decode
from cardlib.text.words import Words

MAX_STEPS = 100
MAX_STATEMENTS = 200  #: in one step

_STEPS = re.compile(r"""\[\[\s*["']?steps["']?\s*\]\]""")
_OF_A_STEP = re.compile(r"""\[+\s*["']?steps["']?\s*\.""")
_NEARLY_STEPS = re.compile(r"\[+\s*steps?\s*\]*$")


@dataclass
class Section:
    number: int  #: 0 for what lies outside the steps
    line: int
    statements: list[Statement] = field(default_factory=list)
    fields: dict[str, Any] = field(default_factory=dict)
    lines: dict[str, int] = field(default_factory=dict)
    unread: set[str] = field(default_factory=set)  #: fields that are there, but could not be read

    @property
    def name(self) -> str:
        given = self.fields.get("id")
        shown = isinstance(given, str) and given.isprintable() and given
        return "" if not self.number else f"{self.number} ({shown[:40]})" if shown else str(self.number)

    def line_of(self, name: str) -> int:
        return self.lines.get(name, self.line)


def locate(path: Path) -> Path:
    """Notepad adds ``.txt`` to a name, and Explorer hides the ending."""
    try:
        spellings = (Path(f"{path}{ending}") for ending in ("", ".txt", ".toml", ".toml.txt"))
        return next((each for each in spellings if each.is_file()), path)
    except OSError:
        return path


def read_text(path: Path) -> str:
    try:
        if not path.is_file():
            raise refusal(path.name, "fault.no-file", path=str(path.absolute()))
        with path.open("rb") as file:
            data = file.read(MAX_SIZE + 1)
    except OSError as error:
        raise refusal(path.name, "error.lesson.file", file=path.name, cause=error.strerror) from None
    if len(data) > MAX_SIZE:
        raise refusal(path.name, "error.lesson.too-large", file=path.name, limit=MAX_SIZE // 1_000_000)
    if data.startswith((b"PK\x03\x04", b"{\\rtf", b"%PDF", b"\xd0\xcf\x11\xe0")) or (text := _decoded(data)) is None:
        raise refusal(path.name, "fault.not-text")
    return text


def _decoded(data: bytes) -> str | None:
    """None unless the encoding is beyond doubt: a Western or EUC file can pass for Shift JIS, as nonsense."""
    try:
        if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
            text = decode(data)
        elif b"\0" in data:
            text = data.decode("utf-16-be" if data[::2].count(0) > data[1::2].count(0) else "utf-16-le")
        elif (text := decode(data)) != data.decode("utf-8-sig", "replace"):
            kana, halves = (len(re.findall(letters, text)) for letters in ("[ぁ-ヶ]", "[｡-ﾟ]"))
            if not kana and (halves or not re.search(r"\bja\b", text)):
                return None
    except UnicodeDecodeError:
        return None
    return None if "\0" in text else text


def sections(text: str, faults: Faults) -> list[Section]:
    """The top of the file, then its steps."""
    found = [section := Section(0, 0)]
    for statement in statements(re.sub(r"\r+\n|\r", "\n", text)):
        if statement.flaw == "length":
            raise refusal(faults.file, "fault.long-entry", line=statement.line, most=MAX_LENGTH)
        if _STEPS.fullmatch(statement.toml) or _NEARLY_STEPS.match(statement.toml):
            found.append(section := Section(len(found), statement.line))
            if not _STEPS.fullmatch(statement.toml):
                faults.add(section.name, statement.line, Words("fault.header"))
        else:
            if statement.toml.startswith("["):
                section = found[-1] if _OF_A_STEP.match(statement.toml) else found[0]
            section.statements.append(statement)
        if len(found) > MAX_STEPS + 1:
            raise refusal(faults.file, "fault.too-many", field="[[steps]]", most=MAX_STEPS)
        if len(section.statements) > MAX_STATEMENTS:
            raise refusal(faults.file, "fault.too-many-lines", line=statement.line, most=MAX_STATEMENTS)
    for section in found:
        _parse(section, faults)
    inline = found[0].fields.get("steps")
    if len(found) == 1 and isinstance(inline, list) and all(isinstance(step, dict) for step in inline):
        if len(inline) > MAX_STEPS:
            raise refusal(faults.file, "fault.too-many", field="steps", most=MAX_STEPS)
        del found[0].fields["steps"]
        found += [Section(number, 0, fields=step) for number, step in enumerate(inline, 1)]
    return found


def _loads(toml: str) -> dict[str, Any] | None:
    try:
        return tomllib.loads(toml)
    except (ValueError, RecursionError):
        return None


def _parse(section: Section, faults: Faults) -> None:
    start = "[[steps]]\n" * bool(section.number)
    sound: list[Statement] = []
    causes: list[tuple[int, Words]] = []
    table = ""
    for statement in section.statements:
        name = re.split(r"\s*[.=:\]]", _OF_A_STEP.sub("", statement.toml).lstrip("[ "))[0].strip("\"' ")
        table = name if statement.toml.startswith("[") else table
        section.lines.setdefault(table or name, statement.line)
        if statement.flaw or len(statement.toml.partition("=")[0]) > 200 or _loads(statement.toml) is None:
            section.unread.add(table or name)
            flaw = statement.flaw or ("syntax" if "=" in statement.toml else "equals")
            causes.append((statement.line, Words(f"fault.{flaw}", given=quote(statement.typed.strip()))))
        else:
            sound.append(statement)

    def first(count: int) -> dict[str, Any] | None:
        return _loads(start + "\n".join(each.toml for each in sound[:count]))

    while (whole := first(len(sound))) is None:
        clash = sound.pop(bisect_left(range(len(sound)), True, key=lambda at: first(at + 1) is None))
        causes.append((clash.line, Words("fault.twice", given=quote(clash.typed.strip()))))
    section.fields = whole["steps"][0] if section.number else whole
    for line, cause in causes:
        faults.add(section.name, line, cause)
