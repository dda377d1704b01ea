"""The table of a step that a teacher has changed in its cell."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from cardlib.lessons.edit.change import PROSE, change
from cardlib.lessons.faults import LessonFaults, say
from cardlib.lessons.model import Lesson, Step
from cardlib.screens.learn.base import LessonTable
from cardlib.screens.learn.tables import open_step
from cardlib.screens.table.talk import Remark
from cardlib.text.words import LANGUAGES


def open_edited(
    lesson: Lesson, step: Step, keywords: Mapping[str, Any], lang: str, prose: bool
) -> tuple[LessonTable, str]:
    """The table, and a note for the teacher. If the change is refused the step stays as it was, and says why."""
    try:
        changed, replaced = change(lesson.info, step, keywords, prose)
    except LessonFaults as report:
        refusal = {
            each: " ".join([say(each, "edit.refused"), *(fault.explain(each) for fault in report.faults)])
            for each in LANGUAGES
        }
        table = open_step(lesson, step, lang, prose, lesson.key)
        table.remark = Remark("wrong", [refusal])
        return table, refusal[lang]
    notes = []
    if shown := [name for name in replaced if prose or name not in PROSE]:
        notes = [say(lang, "edit.replaced", fields=shown), say(lang, "edit.read" if prose else "edit.read-above")]
    return open_step(lesson, changed, lang, prose, lesson.key), "\n".join(notes)
