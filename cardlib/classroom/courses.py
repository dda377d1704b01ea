"""What a class can be sent to: each game's lesson, and any of the teacher's own, which the class file keeps."""

from __future__ import annotations

import hashlib
import os
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from cardlib.classroom import rules
from cardlib.classroom.store import Store
from cardlib.games import GAMES, in_order
from cardlib.lessons.fitting import lesson_for
from cardlib.lessons.model import Lesson
from cardlib.text.words import Text

OWN = "own:"


class LessonFile(NamedTuple):
    name: str  #: without the ending
    folder: str  #: its name alone
    file: str  #: a hash of the whole path
    source: str


def read_files(paths: Iterable[Path]) -> list[LessonFile]:
    """Each lesson file, once it has been proved."""
    files = {}
    for given in paths:
        from cardlib.lessons.own import locate, open_lesson

        lesson, path = open_lesson(given), locate(given).resolve()
        file = hashlib.sha256(os.fsencode(path)).hexdigest()[:16]
        name, folder = (text.encode(errors="replace").decode() for text in (lesson.name, path.parent.name))
        files[file] = LessonFile(name, folder, file, lesson.source)
    return list(files.values())


@lru_cache(maxsize=16)
def read(source: str) -> Lesson:
    from cardlib.lessons.own import open_lesson

    return open_lesson("lesson", source=source)


def own(store: Store) -> list[str]:
    return [OWN + name for (name,) in store.rows("SELECT name FROM lessons ORDER BY rowid")]


def titles(store: Store) -> dict[str, Text | str]:
    return _own_titles(store) | {info.id: info.name for info in in_order()}


def _own_titles(store: Store) -> dict[str, Text | str]:
    lessons = tuple((name, source) for name, source in store.rows("SELECT name, source FROM lessons ORDER BY rowid"))
    return _listed(lessons) if lessons else {}


@lru_cache(maxsize=1)
def _listed(lessons: tuple[tuple[str, str], ...]) -> dict[str, Text | str]:
    from cardlib.lessons.titles import told_apart, written_title

    listed = told_apart({name: written_title(source) for name, source in lessons})
    return {OWN + name: title for name, title in listed.items()}


def known(store: Store, course: str | None) -> bool:
    """A file of version 1 can name a lesson that it no longer holds."""
    return course in GAMES or course in own(store)


def today(store: Store) -> str:
    """The course that the teacher has chosen, or else the first."""
    course: str = store.get("course")
    return course if known(store, course) else next(iter(titles(store)))


def find(store: Store, course: str) -> Lesson:
    """A game's own lesson is the one for the class's rules."""
    if course in GAMES:
        return lesson_for(rules.of(store, GAMES[course]))
    return read(store.value("SELECT source FROM lessons WHERE name = ?", course.removeprefix(OWN)))


def title(store: Store, course: str) -> Text | str:
    return GAMES[course].name if course in GAMES else _own_titles(store).get(course, course.removeprefix(OWN))
