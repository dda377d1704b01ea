"""Practice on the table: questions without end, or the short check that ends a lesson."""

from __future__ import annotations

from functools import partial
from random import Random

from cardlib.authoring.drills import say
from cardlib.core.game import seeded
from cardlib.core.info import GameInfo
from cardlib.core.ours import Ours
from cardlib.lessons.practice.question import Feedback
from cardlib.lessons.practice.session import Bookmark, Session
from cardlib.screens.frames.parts import Line
from cardlib.screens.frames.practice import PracticeFrame, Question
from cardlib.screens.frames.request import Request
from cardlib.screens.frames.table import Tone
from cardlib.screens.keeping import Keeping
from cardlib.screens.practice.question import Asked, QuestionTable
from cardlib.screens.practice.report import Report
from cardlib.screens.table.input import Miss
from cardlib.screens.table.painter import TablePainter
from cardlib.screens.table.talk import Remark
from cardlib.screens.wording import seat_names, table_phrases, ui
from cardlib.session.match import Match
from cardlib.session.saves import Saved, UnreadableSave
from cardlib.session.shelf import CHECK_OF


class PracticeTable(QuestionTable):
    """A check that `resumes` is kept for each browser, and reopens where it was left."""

    def __init__(
        self, info: GameInfo, lang: str, rule: str | None, seed: int | None, check: bool, resumes: bool = False
    ) -> None:
        super().__init__(info, lang)
        self.session = Session(info, Random(seeded(seed).seed), rule)
        self.check = check
        self.reporting = False  #: whether the list of rules is open
        self._counted: dict[str, int] | None = None  #: the standings that the browser has yet to store
        self._resumes = resumes
        self._bookmark = Bookmark()  #: of the latest check, also while practice goes on after it
        self._keeping = Keeping("check", self._pack, self._resume)

    @property
    def asked(self) -> Asked:
        assert self.session.question
        return Asked(self.session.question, self.session.given, self.session.verdict)

    def receive(self, request: Request) -> None:
        """The browser keeps the mastery, so that the widgets and tabs of one learner share it."""
        self._counted = None
        if request.key:
            self.session.mastery.restore(request.mastery, self.session.rules)
        super().receive(self._keeping.admit(request))

    def frame(self) -> PracticeFrame:
        return self._keeping.painted(super().frame)

    def use(self, ours: Ours) -> None:
        super().use(ours)
        if ours.of_a_deal != self.session.ours:
            self.session.use(ours.of_a_deal)
            if self.greeted:
                self._show_question()

    def greet(self, hello: Request) -> None:
        if self.check:
            self.session.begin_check()
        self.advance()
        if self._resumes:
            self._keeping.open_for(self.storage, hello, CHECK_OF + self.info.id)

    # Surviving a reload. See "Check in progress" in docs/develop/formats.md.

    def _pack(self) -> Saved:
        mark = self._bookmark
        given = None if mark.given is None else list(mark.given)
        options = {"options": self.session.ours.options} if self.session.ours else {}
        return mark._asdict() | {"covered": list(mark.covered), "given": given, "played": mark.asked > 0} | options

    def _resume(self, saved: Saved) -> None:
        mark = Bookmark(*(saved[name] for name in Bookmark._fields[:-1]))._replace(whole=saved.get("whole") is True)
        counted = type(mark.asked) is type(mark.right) is int and 0 <= mark.right <= mark.asked
        named = all(type(name) is str for name in (*mark.covered, *(mark.given or ())))
        seeded_well = mark.seed is None or (mark.covered and type(mark.seed) is int and mark.seed.bit_length() <= 32)
        if not (counted and named and seeded_well):
            raise UnreadableSave
        self.session.resume_check(mark)
        if saved.get("options", {}) != self.session.ours.options:
            self.session.replace_question()
        self._counted = None
        self._show_question()

    # What can be done.

    def check_again(self) -> None:
        learnt, rules = self.session.mastery.count(self.session.ours)
        self.session.begin_check(whole=learnt == rules)
        self.advance()

    def practise(self, topic: str) -> None:
        self.session.turn_to(topic)
        self.advance()

    def advance(self) -> None:
        self.session.advance()
        self._show_question()

    def _show_question(self) -> None:
        self.reporting = False
        if self.session.question:
            self.match = Match(self.session.question.game)
        self._step()

    def _step(self) -> None:
        if self.session.checking:
            self._bookmark = self.session.bookmark
        self.moved_on()

    def answer(self, *given: str) -> None:
        if not self.session.verdict:
            self._counted = self.session.answer(given)
            if not (rule := self.asked.verdict and self.asked.verdict.rule):
                self.note_right()
            elif self.on_miss:
                self.on_miss(Miss(rule, given))
            self._step()

    # The frame.

    def paint(self) -> PracticeFrame:
        session, question = self.session, self.session.question
        voice = session.voice(self.lang, table_phrases(), names=seat_names(self.lang))
        painter = TablePainter(self.offers, voice, self.info)
        report = Report(session, painter, self.practise)
        again = self.check_again if self.check else None
        return {
            "kind": "practice",
            **self.stamp(),
            "table": self._paint_question(painter) if question else None,
            "picker": report.picker() if question and not session.checking else None,
            "report": report.standings(again, self.advance) if self.reporting or not question else None,
            "keep": self._counted,
            "done": self.info.id if session.checking and not (question or session.waiting) else None,
            "notice": self._keeping.notice(painter),
        }

    def explain(self, painter: TablePainter, verdict: Feedback) -> tuple[Remark, Line | None]:
        tone: Tone = "right" if verdict.right else "wrong"
        said = Remark(tone, verdict.sayings, verdict=say(f"ui.{tone}"))
        if rule := self.info.rules.get(verdict.rule or ""):
            return said, {"text": painter.text(say("ui.missed", title=rule.heading)), "rule": painter.rule(rule)}
        return said, None

    def _paint_question(self, painter: TablePainter) -> Question:
        session, tools, onward = self.session, [], None
        if session.checking:
            progress = say("ui.count", n=session.number, of=session.round_ends)
        else:
            progress = say("ui.tally", n=session.right, of=session.asked)
            toggle = partial(setattr, self, "reporting", not self.reporting)
            tools.append(painter.button("report", say("ui.show"), toggle, lasting=True, pressed=self.reporting))
        if session.verdict:
            label = say("ui.results" if session.checking and session.asked == session.round_ends else "ui.next")
            onward = painter.button("next", label, self.advance, primary=True)
        shown = progress if session.checking or session.asked else None
        choices = self.paint_choices(painter, ui("check"))
        return self.paint_question(painter, choices, tools=tools, progress=shown, onward=onward)
