"""Screens as widgets: each is a place on the page, where the browser draws what a presenter sends."""

from __future__ import annotations

from typing import Any

import ipywidgets
from IPython.display import publish_display_data

from cardlib.core.errors import LessonError, check_language
from cardlib.core.info import GameInfo
from cardlib.lessons.model import Lesson
from cardlib.lessons.reader import built_in
from cardlib.screens.deferred import open_practice
from cardlib.screens.frames import Frame
from cardlib.screens.learn.tables import open_step
from cardlib.screens.presenter import Presenter
from cardlib.widgets.channel import Json, Send, channel
from cardlib.widgets.save_files import Slot


class Screen(ipywidgets.Box):  # type: ignore[misc]
    """Shows one presenter. None of its state is in a trait, because a browser can overwrite any of those."""

    def __init__(self, presenter: Presenter[Frame], **traits: Any) -> None:
        self.presenter, presenter.storage = presenter, Slot
        self._channel = channel()
        self._name = self._channel.add(self)
        self._unseen = False
        self._place = ("ck-place", f"ck-on-{self._channel.name}", f"ck-screen-{self._name}")
        super().__init__([self._channel.front_end], _dom_classes=self._place, **traits)

    def receive(self, message: Json, reply: Send) -> None:
        self._unseen = False
        reply({**self.presenter.handle(message)})

    def _ipython_display_(self) -> None:
        """The dashboard's template takes the place from the metadata, and leaves the widget out."""
        self._unseen = self.comm is not None
        if self._unseen:
            self._publish(self._repr_mimebundle_(), update=False)

    def show_without_widget(self) -> None:
        """A notebook gives up for good on a widget that is two seconds late. Plain HTML can mark the place too."""
        if self._unseen:
            self._publish({"text/html": f'<div class="{" ".join(self._place)}"></div>'}, update=True)

    def _publish(self, data: Json, update: bool) -> None:
        publish_display_data(  # type: ignore[no-untyped-call]
            data | {"text/plain": repr(self)},
            {"cardlib": {"place": " ".join(self._place)}},
            transient={"display_id": self.model_id},
            update=update,
        )

    def close(self) -> None:
        self._channel.screens.pop(self._name, None)
        super().close()

    def __repr__(self) -> str:
        return repr(self.presenter)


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
