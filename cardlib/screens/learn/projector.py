"""A lesson on the classroom's big screen: one step at a time in large type, driven by the arrow keys."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial
from random import Random

from cardlib.core.voice import Voice
from cardlib.games import GAMES, in_order
from cardlib.lessons.model import Lesson, Step
from cardlib.lessons.practice import ask, askable
from cardlib.lessons.reader import built_in
from cardlib.screens.frames.page import Block, Inner
from cardlib.screens.learn.base import LessonTable
from cardlib.screens.learn.tables import open_step
from cardlib.screens.page import OUTER, Blocks, Page, Parts
from cardlib.screens.practice.poll import PollTable
from cardlib.screens.wording import table_phrases, ui
from cardlib.text.words import Text

KEYS = {
    "ArrowRight": "forward",
    "PageDown": "forward",
    "ArrowLeft": "back",
    "PageUp": "back",
    "ArrowDown": "show",
    "ArrowUp": "again",
}


class Projector(Page):
    """It needs no class: with none, a question is for a show of hands."""

    def __init__(self, lang: str, course: str | None = None) -> None:
        super().__init__(lang)
        self._rng = Random()
        self.open(course or in_order()[0].id)

    def __repr__(self) -> str:
        return f"<Projector on {self.course} ({self.lang}): step {self.at + 1} of {len(self.lesson.steps)}>"

    def courses(self) -> Mapping[str, Text | str]:
        return {info.id: info.name for info in in_order()}

    def find(self, course: str) -> Lesson:
        return built_in(GAMES[course])

    @property
    def step(self) -> Step:
        return self.lesson.steps[self.at]

    def open(self, course: str, at: int = 0) -> None:
        self.course, self.lesson = course, self.find(course)
        self.go_to(at)

    def go_to(self, at: int) -> None:
        self.at = min(max(at, 0), len(self.lesson.steps) - 1)
        self.inner = open_step(self.lesson, self.step, self.lang)
        self.inner.projected = True

    def show(self) -> None:
        if isinstance(self.inner, PollTable):
            self.inner.reveal()
        elif isinstance(self.inner, LessonTable):
            self.inner.show_me()

    def put(self, rule: str) -> None:
        self.inner = PollTable(ask(self.lesson.info, rule, self._rng.getrandbits(31)), self.lang)

    def voice(self) -> Voice:
        return Voice(self.lang, table_phrases())

    def more_controls(self, blocks: Blocks) -> list[Block]:
        return []

    def compose(self) -> Parts:
        blocks, step, steps = Blocks(self, self.voice()), self.step, self.lesson.steps
        asking = isinstance(self.inner, PollTable)
        rules = [rule for rule in step.rules if rule in askable(self.lesson.info)]
        controls = [
            blocks.menu("course", ui("projector.game"), self.course, self.courses(), self.open),
            blocks.button("back", ui("projector.back"), partial(self.go_to, self.at - (not asking))),
            blocks.text(f"{self.at + 1} / {len(steps)}"),
            blocks.button("forward", ui("projector.forward"), partial(self.go_to, self.at + 1)),
            blocks.button("show", ui("projector.reveal" if asking else "projector.show"), self.show),
            blocks.button("again", ui("projector.again"), partial(self.go_to, self.at)),
            blocks.button("put", ui("projector.put"), lambda: self.put(self._rng.choice(rules)), disabled=not rules),
            *self.more_controls(blocks),
        ]
        return self.large([blocks.text(ui("projector.hands"), "title")] * asking, self.paint_inner(), controls)

    @staticmethod
    def large(side: list[Block], inner: Inner | None, controls: list[Block]) -> Parts:
        keys = {pressed: OUTER + key for pressed, key in KEYS.items()}
        return Parts(side, inner, [Blocks.group("controls", *controls)], {"layout": "large", "keys": keys})
