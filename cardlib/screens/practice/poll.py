"""One practice question, with its answer held back until somebody reveals it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace

from cardlib.authoring.drills import say
from cardlib.lessons.practice import Question
from cardlib.screens.frames.parts import Button
from cardlib.screens.frames.practice import PracticeFrame
from cardlib.screens.frames.request import Request
from cardlib.screens.practice.question import Asked, QuestionTable
from cardlib.screens.table.painter import TablePainter
from cardlib.screens.table.talk import Remark
from cardlib.screens.wording import seat_names, table_phrases, ui
from cardlib.session.match import Match
from cardlib.text.words import Words


class PollTable(QuestionTable):
    """`cast` gets each answer given. With none, the question is only shown."""

    def __init__(self, question: Question, lang: str, cast: Callable[[Sequence[str]], object] | None = None) -> None:
        super().__init__(question.game.info, lang)
        if question.several:  # the usual prompt names the button that practice has
            question = replace(question, prompt=say("ask.playable-vote" if cast else "ask.playable-shown"))
        self.question = question
        self.match = Match(question.game)
        self.voted: tuple[str, ...] | None = None
        self.revealed = False
        self.note: Words | None = None  #: said until the answer is shown
        self.onward: Button | None = None  #: a button of the page round it
        self._cast = cast

    @property
    def asked(self) -> Asked:
        judged = self.question.answer if self.voted is None else self.voted
        return Asked(self.question, self.voted or (), self.question.judge(judged) if self.revealed else None)

    def greet(self, hello: Request) -> None:
        if self.voted and self.question.several and not self.revealed:
            self.chooser.picked = [at for at, card in enumerate(self.question.hand) if card in self.voted]

    def answer(self, *given: str) -> None:
        if self._cast and not self.revealed:
            self.remark = None
            self._cast(given)

    def reveal(self) -> None:
        if not self.revealed:
            self.revealed = True
            self.moved_on()

    def _waiting(self, painter: TablePainter) -> Remark | None:
        question = self.question
        if self.voted is None:
            return Remark("hint", [self.note]) if self.note else None
        chosen = tuple(painter.plain(label) for choice, label in question.choices if choice in self.voted)
        # Buttons show for themselves which was pressed; cards on the felt do not.
        return Remark(
            "hint", [ui("poll.voted", chosen=chosen if question.kind == "winner" or question.several else ())]
        )

    def paint(self) -> PracticeFrame:
        voice = self.question.voice(self.lang, seat_names(self.lang), table_phrases())
        painter = TablePainter(self.offers, voice, self.info)
        self.remark = self.remark or self._waiting(painter)
        choices = self.paint_choices(painter, ui("poll.vote") if self._cast else None, voting=True)
        heading = ui("poll.answer") if self.voted is None else None
        table = self.paint_question(painter, choices, heading=heading, rule=self.question.rule, onward=self.onward)
        return PracticeFrame(
            kind="practice", **self.stamp(), table=table, picker=None, report=None, keep=None, done=None, notice=None
        )
