"""The referee: a question, the cards that it is about, and the ruling as soon as there is one."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from cardlib.authoring.asking import Cards, say
from cardlib.authoring.real import Question, Verdict
from cardlib.screens.frames.real import Asking
from cardlib.screens.frames.table import Tone
from cardlib.screens.real import keypad
from cardlib.screens.real.form import Form
from cardlib.screens.table.painter import TablePainter


class Referee:
    def __init__(self, questions: Sequence[Question], form_for: Callable[[Question], Form[Verdict]]) -> None:
        self._questions, self._form_for = questions, form_for
        self.turn_to(questions[0])

    def turn_to(self, question: Question) -> None:
        self._question, self.form = question, self._form_for(question)

    def paint(self, painter: TablePainter) -> Asking:
        form = self.form
        fields, verdict, fault = form.outcome.fields, form.outcome.result, form.outcome.fault
        rows = [field for field in fields if isinstance(field, Cards)]
        active = form.active or (rows or fields)[-1]
        tone: Tone = "wrong" if fault or (verdict and verdict.allowed is False) else "right" if verdict else "plain"
        sayings = [fault] if fault else verdict.sayings if verdict else []
        if form.remark:
            tone, sayings = "hint", [form.remark]
        facts = (keypad.fact(painter, form, field, active) for field in fields if not isinstance(field, Cards))
        topics = [
            painter.button(
                f"question:{each.id}",
                say(f"question.{each.id}"),
                partial(self.turn_to, each),
                lasting=True,
                pressed=each is self._question,
            )
            for each in self._questions
        ]
        explain = partial(setattr, form, "remark")
        return {
            "view": "asking",
            "topics": topics,
            "facts": [each for each in facts if each],
            "rows": [keypad.row(painter, form, row, row is active, verdict.faces if verdict else {}) for row in rows],
            "strip": painter.strip("strip", verdict.strip, explain) if verdict and verdict.strip else None,
            "prompt": None
            if sayings and (isinstance(active, Cards) or not form.active)
            else painter.prose(keypad.prompt(form, active)),
            "tone": tone,
            "lines": painter.lines(sayings),
            "keypad": keypad.keypad(painter, form, active),
            "buttons": [],
        }
