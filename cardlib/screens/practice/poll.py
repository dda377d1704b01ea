"""One practice question, with its answer held back until somebody reveals it."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from cardlib.lessons.practice import Question
from cardlib.screens.painter import Painter, ui
from cardlib.screens.practice.questions import PracticeTable
from cardlib.screens.presenter import Json
from cardlib.session.board import Board


class PollTable(PracticeTable):
    """`cast` gets each answer given. With none, the question is only shown."""

    def __init__(self, question: Question, lang: str, cast: Callable[[Sequence[str]], object] | None = None) -> None:
        super().__init__(question.view.info, lang, None, 0, check=False)
        self.question = self.session.question = question
        self.board = Board(question.game)
        self.voted: tuple[str, ...] | None = None
        self._cast = cast

    def greet(self, hello: Json) -> None:
        if self.voted and self.question.several and not self.session.verdict:
            self.chooser.picked = [at for at, card in enumerate(self.question.hand) if card in self.voted]

    def answer(self, *given: str) -> None:
        if self._cast and not self.session.verdict:
            self._cast(given)

    def reveal(self) -> None:
        if not self.session.verdict:
            self.session.given = self.voted or ()
            self.session.verdict = self.question.judge(self.question.answer if self.voted is None else self.voted)
            self.moved_on()

    def paint(self) -> Json:
        frame, verdict = super().paint(), self.session.verdict
        table, painter = frame["table"], Painter(self.info, self.lang, None)
        for choice in table["choices"] if not verdict else ():
            if choice["key"] == "check":
                choice["label"] = painter.text(ui("poll.vote"))
            else:
                choice["pressed"] = choice["key"].removeprefix("answer:") in (self.voted or ())
        if not self._cast and self.question.several:
            table["choices"] = []
        if verdict and verdict.right:
            rule = self.info.rules[self.question.rule]
            table["missed"] = {"text": [], "rule": painter.rule(rule)}
        if verdict and self.voted is None:
            table["verdict"] = painter.text(ui("poll.answer"))
        return frame | {"table": table | {"tools": [], "progress": None, "next": None}, "picker": None, "keep": None}
