"""From the text of a lesson file to its sections, the top and each step, with the line of every field."""

from __future__ import annotations

import re
import tomllib
from bisect import bisect_left
from typing import Any

from cardlib.core.errors import quote
from cardlib.lessons.faults import LessonFaults
from cardlib.lessons.fields import MAX_STEPS, Section, with_its_steps
from cardlib.lessons.keyboard import MAX_LENGTH, Statement, statements
from cardlib.text.words import Words

MAX_STATEMENTS = 200  #: in one step

_STEPS = re.compile(r"""\[\[\s*["']?steps["']?\s*\]\]""")
_OF_A_STEP = re.compile(r"""\[+\s*["']?steps["']?\s*\.""")
_NEARLY_STEPS = re.compile(r"\[+\s*steps?\s*\]*$")


def sections(text: str, report: LessonFaults) -> list[Section]:
    """The top of the file, then its steps."""
    found = [_parse(number, group, report) for number, group in enumerate(grouped(text, report.file))]
    return found if len(found) > 1 else with_its_steps(found[0])


def grouped(text: str, file: str) -> list[list[Statement]]:
    """The statements of each section. Those of a step begin with its header."""
    group: list[Statement] = []
    groups = [group]
    for statement in statements(re.sub(r"\r+\n|\r", "\n", text)):
        if statement.flaw == "length":
            raise LessonFaults(file, Words("fault.long-entry", line=statement.line, most=MAX_LENGTH))
        if _STEPS.fullmatch(statement.toml) or _NEARLY_STEPS.match(statement.toml):
            groups.append(group := [])
        elif statement.toml.startswith("["):
            group = groups[-1] if _OF_A_STEP.match(statement.toml) else groups[0]
        group.append(statement)
        if len(groups) > MAX_STEPS + 1:
            raise LessonFaults(file, Words("error.lesson.too-many", field="[[steps]]", most=MAX_STEPS))
        if len(group) - (group is not groups[0]) > MAX_STATEMENTS:
            raise LessonFaults(file, Words("fault.too-many-lines", line=statement.line, most=MAX_STATEMENTS))
    return groups


def _loads(toml: str) -> dict[str, Any] | None:
    try:
        return tomllib.loads(toml)
    except (ValueError, RecursionError):
        return None


def _parse(number: int, group: list[Statement], report: LessonFaults) -> Section:
    header = group.pop(0) if number else None
    section = Section(report, number, header.line if header else 0)
    flawed = [("", header, "header")] if header and not _STEPS.fullmatch(header.toml) else []
    sound: list[Statement] = []
    table = ""
    for statement in group:
        name = re.split(r"\s*[.=:\]]", _OF_A_STEP.sub("", statement.toml).lstrip("[ "))[0].strip("\"' ")
        table = name if statement.toml.startswith("[") else table
        section.lines.setdefault(table or name, statement.line)
        if statement.flaw or len(statement.toml.partition("=")[0]) > 200 or _loads(statement.toml) is None:
            flaw = statement.flaw or ("syntax" if "=" in statement.toml else "equals")
            flawed.append((table or name, statement, flaw))
        else:
            sound.append(statement)

    def first(count: int) -> dict[str, Any] | None:
        return _loads("[[steps]]\n" * bool(number) + "\n".join(each.toml for each in sound[:count]))

    while (whole := first(len(sound))) is None:
        clash = sound.pop(bisect_left(range(len(sound)), True, key=lambda at: first(at + 1) is None))
        flawed.append(("", clash, "twice"))
    section.fields = whole["steps"][0] if number else whole
    for name, statement, flaw in flawed:
        section.fault(name, Words(f"fault.{flaw}", given=quote(statement.typed.strip())), statement.line)
    return section
