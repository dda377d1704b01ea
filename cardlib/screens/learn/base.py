"""What the table of every lesson step has: its words, its tick, and the end of its chapter."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Sequence
from functools import partial

from cardlib.core.ours import Ours
from cardlib.core.scene import Scene
from cardlib.core.voice import Voice
from cardlib.lessons.fitting import lesson_for, step_for
from cardlib.lessons.model import Lesson, Step
from cardlib.lessons.reader import built_in
from cardlib.screens.frames.felt import Felt
from cardlib.screens.frames.parts import Button
from cardlib.screens.frames.table import Finale, Heading, Panel, TableFrame
from cardlib.screens.table.felt import Canvas
from cardlib.screens.table.input import Table
from cardlib.screens.table.painter import TablePainter
from cardlib.screens.table.talk import Remark
from cardlib.screens.wording import ui
from cardlib.text.words import Text, Words


def without(scene: Scene, parts: Sequence[str]) -> Scene:
    for part in parts:
        for owner in scene.places if part == "notes" else (scene,):
            setattr(owner, part, [])
    return scene


class LessonTable(Table[TableFrame]):
    """With `prose` it shows the step's title and text. The browser ticks the step off under `key`, if there is one."""

    projected = False  #: whether it is before a class, which may go on once it has been shown
    finished = False  #: whether the end of the chapter is showing
    _reworded = False  #: by our rules
    _caution: Words | None = None  #: that it is not played quite by them

    def __init__(self, lesson: Lesson, step: Step, lang: str, prose: bool, key: str | None = None) -> None:
        super().__init__(lesson.info, lang)
        self.lesson, self.step = lesson, step
        self.prose = prose
        self.key = key
        self.restart()

    def use(self, ours: Ours) -> None:
        """For a step of the game's own lesson. One that these rules leave out is as it was written, and says so."""
        super().use(ours)
        written, was = built_in(self.info).find(self.step.id), self.step
        fitted = step_for(ours, written)
        self.step = fitted or written
        other = [ours.setting(name) for name, value in ours.of_a_deal.changes if self.step.options.get(name) != value]
        self._caution = ui("ours.example", ours=other) if other else None
        if ours.of_a_deal and not fitted:
            self._caution = ui("ours.other-step")
        if self.step.options != was.options:
            self.restart()
        words = filter(None, (written.title, written.text, written.more))
        now, then = Voice(self.lang, renames=self.renames), Voice(self.lang)
        renamed = any(now.plain(it) != then.plain(it) for it in words)
        self._reworded = self.step is not written and (renamed or self.step.more != written.more)

    def __repr__(self) -> str:
        state = "done" if self.passed else "to do"
        return f"<Step {self.step.id} of {self.info.id} ({self.lang}): {self.step.task}, {state}>"

    @property
    @abstractmethod
    def passed(self) -> bool:
        """Whether the learner has done it, as against having been shown."""

    @abstractmethod
    def restart(self) -> None: ...

    @abstractmethod
    def show_me(self) -> None: ...

    @abstractmethod
    def telling(self) -> Remark: ...

    def paint_step(
        self,
        canvas: Canvas,
        prompt: Words | Text,
        felt: Felt,
        tools: Sequence[Button],
        panel: Panel | None,
        tick: int | None,
        race: int | None = None,
    ) -> TableFrame:
        painter, step, telling = canvas.painter, self.step, self.telling()
        if leaving := self.passed or (self.projected and telling.tone == "right"):
            tools = [tool for tool in tools if not tool.get("primary")]
        finale = self._paint_finale(painter) if leaving else None
        if finale and not self.finished:
            finish = partial(setattr, self, "finished", True)
            tools, finale, leaving = [*tools, painter.button("finish", ui("next"), finish, primary=True)], None, False
        more = painter.prose(step.more) if step.more else None
        heading: Heading = {"title": painter.text(step.title), "text": painter.prose(step.text), "more": more}
        return canvas.frame(
            canvas.core(prompt, felt, telling, tools),
            panel,
            tick,
            race,
            heading=heading if self.prose or self._reworded else None,
            done={"game": self.key, "step": step.id} if self.key and self.passed else None,
            onward=painter.text(ui("go-on" if finale else "next")) if leaving else None,
            finale=finale,
            hinted=self.hinted,
            notice={"lines": [painter.text(self._caution)], "warns": True, "buttons": []} if self._caution else None,
        )

    def _paint_finale(self, painter: TablePainter) -> Finale | None:
        chapters = (self.lesson if self.ours is None else lesson_for(self.ours)).chapters
        for number, (chapter, steps) in enumerate(chapters, 1):
            if steps[-1].id == self.step.id:
                following = ui("chapter.last")
                for after, _ in chapters[number : number + 1]:
                    following = ui("chapter.optional" if after.optional else "chapter.next", title=after.title)
                title = painter.text(ui("chapter.end", n=number))
                return {"title": title, "can": painter.text(chapter.can), "next": painter.text(following)}
        return None
