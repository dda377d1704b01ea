"""One practice question, with its answer held back until somebody reveals it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace

from cardlib.core.scene import Scene
from cardlib.core.view import View
from cardlib.lessons.practice import Question
from cardlib.lessons.practice.question import Feedback
from cardlib.lessons.practice.wording import phrases
from cardlib.screens.frames.parts import Button, Line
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
        verdict = self.question.judge(judged) if self.revealed else None
        return Asked(replace(self.question, prompt=self._prompt()), self.voted or (), verdict)

    def _prompt(self) -> Words:
        """A prompt that says what to tap has one form for a vote, and one for where nothing can be tapped."""
        prompt = self.question.prompt
        key = f"{prompt.key}-{'vote' if self._cast and not self.revealed else 'shown'}"
        return Words(key, **prompt.data) if key in phrases(self.info) else prompt

    def greet(self, hello: Request) -> None:
        if self.voted and self.question.several and not self.revealed:
            self.chooser.picked = [at for at, card in enumerate(self.question.hand) if card in self.voted]

    def tap_hand(self, view: View, scene: Scene, at: int) -> None:
        if self._cast or self.question.several:
            super().tap_hand(view, scene, at)

    def answer(self, *given: str) -> None:
        if self._cast and not self.revealed:
            self.remark = None
            self._cast(given)

    def reveal(self) -> None:
        if not self.revealed:
            self.revealed = True
            self.moved_on()

    def _named(self, choices: Sequence[str]) -> tuple[Words, ...]:
        return tuple(label for choice, label in self.question.choices if choice in choices) or (ui("poll.no-card"),)

    def _waiting(self) -> Remark | None:
        if self.voted is None:
            return Remark("hint", [self.note]) if self.note else None
        return Remark("hint", [ui("poll.voted", chosen=self._named(self.voted))])

    def explain(self, painter: TablePainter, verdict: Feedback) -> tuple[Remark, Line | None]:
        question, answer = self.question, self._named(self.question.answer)
        if self.voted is None:
            heading = ui("poll.answer") if question.several else ui("poll.answer-is", answer=answer)
            said = Remark("hint" if self._cast else "right", verdict.sayings, verdict=heading)
        elif verdict.right:
            said = Remark("right", verdict.sayings, verdict=ui("poll.right"))
        else:
            said = Remark("wrong", self._correction(self._named(self.voted), verdict), verdict=ui("poll.wrong"))
        return said, {"text": [], "rule": painter.rule(self.info.rules[verdict.rule or question.rule])}

    def _correction(self, chosen: tuple[Words, ...], verdict: Feedback) -> list[Words]:
        """What was chosen, what the answer is, and why."""
        question = self.question
        if question.several:  # the working begins by naming the right cards
            return [ui("poll.chose", chosen=chosen), question.working[0], *verdict.sayings]
        unsaid = question.working if question.kind == "choose" else ()  # its reasons only refuse the other moves
        return [ui("poll.chose-other", chosen=chosen, answer=self._named(question.answer)), *verdict.sayings, *unsaid]

    def paint(self) -> PracticeFrame:
        voice = self.question.voice(self.lang, seat_names(self.lang), table_phrases())
        painter = TablePainter(self.offers, voice, self.info)
        self.remark = self.remark or self._waiting()
        choices = self.paint_choices(painter, ui("poll.vote") if self._cast else None, voting=True)
        table = self.paint_question(painter, choices, onward=self.onward)
        return PracticeFrame(
            kind="practice", **self.stamp(), table=table, picker=None, report=None, keep=None, done=None, notice=None
        )
