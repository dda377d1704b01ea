"""A lesson, whose steps are widgets."""

from __future__ import annotations

from cardlib.core.errors import LessonError, check_language
from cardlib.core.info import GameInfo
from cardlib.lessons.model import Lesson
from cardlib.lessons.reader import built_in
from cardlib.screens.deferred import open_practice
from cardlib.screens.learn.tables import open_step
from cardlib.widgets.channel import channel
from cardlib.widgets.screen import Screen


class LessonWidgets:
    """A game's lesson in one language. Get it from :func:`cardlib.lesson`."""

    def __init__(self, lesson: GameInfo | Lesson, lang: str, prose: bool) -> None:
        self._lesson = lesson if isinstance(lesson, Lesson) else built_in(lesson)
        self._prose = prose
        self._layout = channel().layout
        self.lang = check_language(lang)
        self.steps = self._lesson.steps  #: in order; each has `.id`, and `.rules`, the ids of the rules it teaches

    def step(self, step: str) -> Screen:
        """One step, by its id, as a widget."""
        lesson = self._lesson
        return Screen(open_step(lesson, lesson.find(step), self.lang, self._prose, lesson.key), layout=self._layout)

    def check(self, *, seed: int | None = None) -> Screen:
        """The short check that ends the lesson, as a widget. It then shows which rules are learnt."""
        if self._lesson.key != self._lesson.info.id:  # it would tick off the check of the game's own lesson
            raise LessonError("lesson.no-check")
        return Screen(open_practice(self._lesson.info, self.lang, seed=seed, check=True), layout=self._layout)

    def __repr__(self) -> str:
        return f"<Lesson for {self._lesson.info.id} ({self.lang}): {', '.join(self._lesson.ids)}>"
