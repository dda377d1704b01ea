"""One question on the table, whoever is asked it."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from cardlib.authoring.drills import say
from cardlib.core.cards import Move
from cardlib.core.scene import Face, Scene, Slot
from cardlib.core.view import View
from cardlib.lessons.practice.question import Feedback, Question
from cardlib.lessons.practice.staging import solved
from cardlib.screens.frames import practice
from cardlib.screens.frames.parts import Button, Line
from cardlib.screens.table.felt import Canvas
from cardlib.screens.table.input import Look, Table
from cardlib.screens.table.painter import TablePainter
from cardlib.screens.table.talk import Remark
from cardlib.screens.wording import ui
from cardlib.text.words import Words


class Asked(NamedTuple):
    question: Question
    given: Sequence[str]
    verdict: Feedback | None  #: once it is to be shown


class QuestionTable(Table[practice.PracticeFrame]):
    @property
    @abstractmethod
    def asked(self) -> Asked: ...

    @abstractmethod
    def answer(self, *given: str) -> None: ...

    @abstractmethod
    def explain(self, painter: TablePainter, verdict: Feedback) -> tuple[Remark, Line | None]:
        """What is said with the verdict, and the rule that is shown under it."""

    def attempt_move(self, move: Move) -> None:
        self.answer(move)

    def tap_hand(self, view: View, scene: Scene, at: int) -> None:
        question, _, verdict = self.asked
        if not verdict:
            self.remark = None if question.several else Remark("hint", [say("ui.use-buttons")])
            if question.several:
                self.chooser.toggle(at)

    def tap_face(self, face: Face) -> None:
        self.answer(str(face.card))

    def offer_slot(self, view: View, slot: Slot) -> str | None:
        if slot.move in self._on_felt() and not self.asked.verdict:
            return self.offers.add(f"answer:{slot.move}", partial(self.answer, str(slot.move)))
        return None

    def _on_felt(self) -> set[str]:
        """The choices that are made by tapping the table."""
        question = self.asked.question
        if question.kind == "winner":
            return {str(face.card) for place in question.scene.places for face in place.played}
        return {str(slot.move) for place in question.scene.places for slot in place.slots if question.kind == "choose"}

    def looks(self, view: View, scene: Scene, dim: bool = True) -> list[Look]:
        (question, given, verdict), looks = self.asked, []
        for at, card in enumerate(view.hand):
            picked, right = at in self.chooser.picked or card in question.raised, card in question.answer
            flag, spoken = ("right", say("ui.can-play")) if right else ("wrong" * (card in given), ui("barred"))
            looks.append(Look(not right, picked, flag, spoken) if verdict and question.several else Look(False, picked))
        return looks

    def paint_choices(self, painter: TablePainter, send: Words | None, voting: bool = False) -> list[Button]:
        """`send` labels the button that sends several picked cards. While `voting`, what was chosen stays pressed."""
        question, given, verdict = self.asked
        if question.several:
            check = partial(self.answer, *self.chooser.cards(question.shown))
            return [painter.button("check", send, check, primary=True)] if send and not verdict else []
        buttons, on_felt = [], self._on_felt()
        for choice, label in question.choices:
            mark = "" if not verdict else "right" if choice in question.answer else "wrong" if choice in given else ""
            if choice not in on_felt or (mark and question.kind == "choose"):
                words, answer = say(f"ui.is-{mark}", label=label) if mark else label, partial(self.answer, choice)
                button = painter.button(f"answer:{choice}", words, answer, disabled=bool(verdict), mark=mark)
                buttons.append({**button, "pressed": choice in given} if voting and not verdict else button)
        return buttons

    def paint_question(
        self,
        painter: TablePainter,
        choices: list[Button],
        *,
        tools: Sequence[Button] = (),
        progress: Words | None = None,
        onward: Button | None = None,
    ) -> practice.Question:
        question, given, verdict = self.asked
        view, scene, said = question.shown, question.scene, self.remark or Remark()
        missed: Line | None = None
        if question.kind == "winner":
            scene = solved(scene, question.answer if verdict else (), given if verdict else (), tappable=not verdict)
        if verdict:
            said, missed = self.explain(painter, verdict)
        canvas = Canvas(self, painter, view, scene)
        felt = canvas.felt(view.seat or 0, picking=question.several and not verdict)
        return {
            **canvas.core(question.prompt, felt, said, tools),
            "progress": painter.maybe(progress),
            "story": [painter.prose(words) for words in question.story],
            "choices": choices,
            "missed": missed,
            "next": onward,
        }
