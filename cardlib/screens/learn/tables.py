"""Which table a lesson step gets."""

from cardlib.lessons.model import Lesson, Step
from cardlib.screens.learn.base import LessonTable
from cardlib.screens.learn.deal import DealTable
from cardlib.screens.learn.step import StepTable


def open_step(lesson: Lesson, step: Step, lang: str, prose: bool = True, key: str | None = None) -> LessonTable:
    return (DealTable if step.task == "deal" else StepTable)(lesson, step, lang, prose, key)
