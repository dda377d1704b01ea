"""What a class can be sent to: each game's lesson, and any of the teacher's own."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path

from cardlib.classroom.store import Store
from cardlib.core.words import Text
from cardlib.games import GAMES
from cardlib.lessons.model import Lesson
from cardlib.lessons.reader import built_in
from cardlib.table.home import in_order

OWN = "own:"


def read_files(paths: Iterable[Path]) -> dict[str, str]:
    """The text of each lesson file, by its name, once it has been proved."""
    if not paths:
        return {}
    from cardlib.lessons.own import open_lesson

    return {lesson.name: lesson.source for lesson in map(open_lesson, paths)}


@lru_cache(maxsize=8)
def _read(name: str, text: str) -> Lesson:
    from cardlib.lessons.own import open_lesson

    return open_lesson(name, source=text)


def own(store: Store) -> dict[str, str]:
    """The text of the teacher's lesson files, by course."""
    return {OWN + name: text for name, text in store.get("lessons", {}).items()}


def titles(store: Store) -> dict[str, Text | str]:
    return {course: course.removeprefix(OWN) for course in own(store)} | {info.id: info.name for info in in_order()}


def find(store: Store, course: str) -> Lesson:
    """If a lesson has gone since the class was sent to it, the first game's stands in."""
    if course in GAMES:
        return built_in(GAMES[course])
    text = own(store).get(course)
    return _read(course.removeprefix(OWN), text) if text else built_in(in_order()[0])


def title(store: Store, course: str) -> Text | str:
    return GAMES[course].name if course in GAMES else course.removeprefix(OWN)
