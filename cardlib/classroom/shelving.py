"""Putting the teacher's lesson files into the class file: a new one beside the rest, an edited one in its old place."""

from __future__ import annotations

import secrets
from collections.abc import Sequence
from itertools import chain, count

from cardlib.classroom import courses, roster
from cardlib.classroom.courses import OWN, LessonFile
from cardlib.classroom.store import Store
from cardlib.games import GAMES
from cardlib.lessons.model import Lesson, Step
from cardlib.text.words import LANGUAGES


def shelve(store: Store, files: Sequence[LessonFile]) -> None:
    with store.writing():
        for given in files:
            if name := _earlier(store, given, files):
                _carry_over(store, OWN + name, courses.read(given.source))
                store.run("UPDATE lessons SET file = ?, source = ? WHERE name = ?", given.file, given.source, name)
            else:
                store.run("INSERT INTO lessons VALUES (?, ?, ?)", _name(store, given, files), given.file, given.source)


def _earlier(store: Store, given: LessonFile, files: Sequence[LessonFile]) -> str | None:
    """The lesson that this is a new edition of: from the same path, or the same text moved, or version 1's namesake."""
    game, others = courses.read(given.source).info, {each.file for each in files}
    kept = [row for row in store.rows("SELECT name, file, source FROM lessons") if courses.read(row[2]).info is game]
    unclaimed = [(name, file, source) for name, file, source in kept if file not in others]
    matches = chain(
        (name for name, file, _ in kept if file == given.file),
        (name for name, _, source in unclaimed if source == given.source),
        (
            name
            for name, file, source in unclaimed
            if file is None and name == given.name and all(each.source != source for each in files)
        ),
    )
    return next(matches, None)


def _name(store: Store, given: LessonFile, files: Sequence[LessonFile]) -> str:
    """Its id for good: its file's name, with the folder and then a number if another lesson or a game has that."""
    taken = {course.removeprefix(OWN) for course in courses.own(store)}
    taken |= {each.name for each in files if each != given}
    taken |= {info.title(lang) for info in GAMES.values() for lang in LANGUAGES}
    longer = f"{given.folder}/{given.name}"
    return next(
        name for name in chain((given.name, longer), (f"{longer} ({n})" for n in count(2))) if name not in taken
    )


def _puzzle(step: Step) -> object:
    return step.task, step.position, step.seed, step.solution


def _carry_over(store: Store, course: str, edited: Lesson) -> None:
    """Ticks and places follow each step's puzzle, since a step with no id of its own is known only by its number.

    A tick for a puzzle that has gone stays in the pupil's total, under an id that no step can have.
    """
    before, spare, now = courses.find(store, course).steps, list(edited.steps), {}
    for same_title in (True, False):
        for old in before:
            alike = (
                new for new in spare if _puzzle(new) == _puzzle(old) and (new.title == old.title or not same_title)
            )
            if old.id not in now and (new := next(alike, None)):
                now[old.id] = new.id
                spare.remove(new)
    gone = {old.id: f"{old.id} {secrets.token_hex(4)}" for old in before if old.id not in now}
    ticks = store.rows("SELECT pupil, step FROM steps WHERE course = ?", course)
    store.run("DELETE FROM steps WHERE course = ?", course)
    if edited.steps != before:  # their positions may be there no more
        for table in ("slips", "shown"):
            store.run(f"DELETE FROM {table} WHERE json_extract(position, '$.course') = ?", course)
    for pupil, step in ticks:
        roster.finish_step(store, pupil, course, (now | gone).get(step, step))
    for pupil in roster.pupils(store):
        if pupil.place.get("course") == course and pupil.place["step"] in now:
            roster.move_to(store, pupil.id, pupil.place | {"step": now[pupil.place["step"]]})
