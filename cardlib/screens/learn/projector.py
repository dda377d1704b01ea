"""A lesson on the classroom's big screen: one step at a time in large type, driven by the arrow keys."""

from __future__ import annotations

import secrets
from collections.abc import Mapping, Sequence
from functools import partial
from random import Random

from cardlib.core.info import GameInfo
from cardlib.core.ours import Ours
from cardlib.core.voice import Voice
from cardlib.games import GAMES, in_order
from cardlib.lessons.fitting import lesson_for
from cardlib.lessons.model import Lesson, Step
from cardlib.lessons.practice import ask, askable
from cardlib.screens.frames.page import Block, Inner
from cardlib.screens.learn.base import LessonTable
from cardlib.screens.learn.contents import contents
from cardlib.screens.learn.tables import open_step
from cardlib.screens.page import OUTER, Blocks, Page, Parts
from cardlib.screens.practice.poll import PollTable
from cardlib.screens.presenter import Action
from cardlib.screens.wording import table_phrases, ui
from cardlib.session.choices import recall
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
        self._rng = Random(secrets.randbits(64))
        self.open(course or in_order()[0].id)

    def __repr__(self) -> str:
        return f"<Projector on {self.course} ({self.lang}): step {self.at + 1} of {len(self.lesson.steps)}>"

    def courses(self) -> Mapping[str, Text | str]:
        return {info.id: info.name for info in in_order()}

    def rules_of(self, info: GameInfo) -> Ours:
        return recall(info, self._hello.ours)

    def find(self, course: str) -> Lesson:
        return lesson_for(self.rules_of(GAMES[course]))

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
        self.inner = PollTable(ask(self.rules_of(self.lesson.info), rule, self._rng.getrandbits(31)), self.lang)
        self.inner.note = ui("projector.hands")

    def voice(self) -> Voice:
        return Voice(self.lang, table_phrases())

    def more_controls(self, blocks: Blocks) -> list[Block]:
        return []

    def compose(self) -> Parts:
        if (lesson := self.find(self.course)) != self.lesson:  # the rules have changed
            self.open(self.course, lesson.ids.index(self.step.id) if self.step.id in lesson.ids else self.at)
        blocks = Blocks(self, self.voice())
        rules = [rule for rule in self.step.rules if rule in askable(self.rules_of(lesson.info))]
        controls = [
            blocks.read_menu("course", ui("projector.game"), self.course, self.courses(), self.open),
            blocks.text(ui("projector.keys"), "help"),
            blocks.button("put", ui("projector.put"), lambda: self.put(self._rng.choice(rules)), disabled=not rules),
            *self.more_controls(blocks),
        ]
        steps = contents(blocks, lesson, self.at, self.go_to)
        blocks.offer("again", partial(self.go_to, self.at))
        blocks.offer("onward", partial(self.go_to, (self.at + 1) % len(lesson.steps)))
        if isinstance(self.inner, PollTable):
            blocks.offer("back", partial(self.go_to, self.at))
            self.lead_on(blocks, self.inner, self.show, partial(self.go_to, self.at + 1))
        else:
            blocks.offer("show", self.show)
        return self.large(blocks, controls, self.paint_inner(), [steps])

    @staticmethod
    def lead_on(blocks: Blocks, poll: PollTable, reveal: Action, leave: Action) -> None:
        """A question's one button shows the answer, and then goes on."""
        button = partial(blocks.painter.button, lasting=True, primary=True)
        poll.onward = (
            button("onward", ui("projector.next"), leave)
            if poll.revealed
            else button("show", ui("projector.reveal"), reveal)
        )

    @staticmethod
    def large(
        blocks: Blocks,
        controls: Sequence[Block],
        inner: Inner | None,
        under: Sequence[Block] = (),
        foot: Sequence[Block] = (),
    ) -> Parts:
        """The controls are in a bar, and `foot` stands in place of a table."""
        bar = blocks.group("bar", *controls, blocks.popup("options", ""), style="bar")
        keys = {pressed: OUTER + key for pressed, key in KEYS.items()}
        return Parts([bar, *under], inner, foot, {"layout": "large", "keys": keys})
