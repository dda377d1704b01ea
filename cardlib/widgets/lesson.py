"""A lesson, whose steps are widgets."""

from __future__ import annotations

import sys
from typing import Any

from cardlib.core.errors import LessonError, check_language
from cardlib.core.info import GameInfo
from cardlib.core.ours import Ours
from cardlib.lessons.fitting import lesson_for
from cardlib.lessons.model import Lesson
from cardlib.lessons.reader import built_in
from cardlib.screens.deferred import open_practice
from cardlib.screens.learn.tables import open_step
from cardlib.widgets.screen import Screen


class LessonWidgets:
    """A game's lesson in one language. Get it from :func:`cardlib.lesson`."""

    def __init__(self, lesson: GameInfo | Lesson, lang: str, prose: bool, ours: Ours | None = None) -> None:
        """Without `ours`, a game's own lesson goes by the browser's choice of rules."""
        self._lesson = lesson if isinstance(lesson, Lesson) else built_in(lesson)
        self._own, self._ours = isinstance(lesson, Lesson), ours
        self._taken = self._lesson if ours is None else lesson_for(ours)
        self._prose = prose
        self.lang = check_language(lang)
        self.steps = self._taken.steps  #: in order; each has `.id`, and `.rules`, the ids of the rules it teaches

    def step(self, step: str, **changes: Any) -> Screen:
        """One step, by its id, as a widget.

        Keywords change it: ``hand="SA H5 C2"``, ``trick="C9 CQ C4"``, ``ask="Play a club."``, or any other field of a
        lesson file, as :meth:`show` prints them. The engine proves the changed step, or says why it cannot be.
        """
        lesson, found = self._lesson, self._lesson.find(step)
        if not changes:
            table = open_step(lesson, found, self.lang, self._prose, lesson.key)
            return Screen.unstyled(table if self._own else table.go_by(lesson.info, self._ours))
        from cardlib.screens.learn.edited import open_edited

        found = self._taken.find(step) if step in self._taken.ids else found
        table, note = open_edited(lesson, found, changes, self.lang, self._prose)
        if note:
            print(note, file=sys.stderr)  # which a dashboard leaves out
        return Screen.unstyled(table)

    def show(self, step: str) -> None:
        """Print a step as the call that would make it, to copy and change."""
        from cardlib.lessons.edit.call import as_call

        print(as_call(self._lesson.find(step), self.lang, self._prose))

    def check(self, *, seed: int | None = None) -> Screen:
        """The short check that ends the lesson, as a widget. It then shows which rules are learnt."""
        if self._lesson.key != self._lesson.info.id:  # it would tick off the check of the game's own lesson
            raise LessonError("lesson.no-check")
        return Screen.unstyled(open_practice(self._lesson.info, self.lang, seed=seed, check=True, ours=self._ours))

    def __repr__(self) -> str:
        return f"<Lesson for {self._lesson.info.id} ({self.lang}): {', '.join(self._taken.ids)}>"
