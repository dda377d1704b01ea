"""The anywidget shell: it carries messages between a presenter in ``cardlib.table`` and the browser."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from typing import Any

import anywidget
import ipywidgets

from cardlib.core.errors import LessonError
from cardlib.core.info import GameInfo
from cardlib.core.voice import check_language
from cardlib.lessons.model import Lesson
from cardlib.lessons.reader import built_in
from cardlib.table.deferred import open_practice
from cardlib.table.presenter import Presenter
from cardlib.table.step import StepTable
from cardlib.widgets import assets


@cache
def _layout() -> ipywidgets.Layout:
    return ipywidgets.Layout()


def shared_layout() -> ipywidgets.Layout:
    """A layout is itself a widget, so one for every step would double what a page loads."""
    if _layout().comm is None:  # closed, as by Widget.close_all()
        _layout.cache_clear()
    return _layout()


class Screen(anywidget.AnyWidget):
    """Shows one presenter. It has no synced state, because a browser can overwrite any trait."""

    _esm = assets.loader()

    def __init__(self, presenter: Presenter, **traits: Any) -> None:
        self.presenter = presenter
        super().__init__(**traits)
        self.on_msg(self._receive)

    def _receive(self, _: object, message: Any, buffers: Sequence[memoryview]) -> None:
        key = message.get("key") if isinstance(message, dict) else None
        if key == "assets":
            self.send({"kind": "assets", **assets.bundle()})
        elif key == "ping":
            self.send({"kind": "pong"})
        else:
            frame = self.presenter.handle(message | {"value": bytes(buffers[0])} if key and buffers else message)
            self.send(frame | assets.extra(frame["kind"]) if key == "hello" else frame)

    def __repr__(self) -> str:
        return repr(self.presenter)


class LessonWidgets:
    """A game's lesson in one language. Get it from :func:`cardlib.lesson`."""

    def __init__(self, lesson: GameInfo | Lesson, lang: str, prose: bool) -> None:
        self._lesson = lesson if isinstance(lesson, Lesson) else built_in(lesson)
        self._prose = prose
        self._layout = shared_layout()
        self.lang = check_language(lang)
        self.steps = self._lesson.steps  #: in order; each has `.id`, and `.rules`, the ids of the rules it teaches

    def step(self, step: str) -> Screen:
        """One step, by its id, as a widget."""
        lesson = self._lesson
        return Screen(
            StepTable(lesson.info, lesson.find(step), self.lang, self._prose, lesson.key), layout=self._layout
        )

    def check(self, *, seed: int | None = None) -> Screen:
        """The short check that ends the lesson, as a widget. It then shows which rules are mastered."""
        if self._lesson.key != self._lesson.info.id:  # it would tick off the check of the game's own lesson
            raise LessonError("lesson.no-check")
        return Screen(open_practice(self._lesson.info, self.lang, seed=seed, check=True), layout=self._layout)

    def __repr__(self) -> str:
        return f"<Lesson for {self._lesson.info.id} ({self.lang}): {', '.join(self._lesson.ids)}>"
