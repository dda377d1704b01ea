"""Practice on the table: questions without end, or the short check that ends a lesson."""

from __future__ import annotations

from functools import partial
from random import Random

from cardlib.authoring.drills import say
from cardlib.core.cards import Move
from cardlib.core.game import seeded
from cardlib.core.info import GameInfo
from cardlib.core.scene import Face, Scene
from cardlib.core.view import View
from cardlib.lessons.practice.session import Bookmark, Session
from cardlib.lessons.practice.staging import solved
from cardlib.screens.keeping import Keeping
from cardlib.screens.painter import Painter, ui
from cardlib.screens.practice.report import paint_picker, paint_report
from cardlib.screens.presenter import Json, table_phrases
from cardlib.screens.table.base import Remark, Table
from cardlib.session.board import Board
from cardlib.session.saves import UnreadableSave
from cardlib.text.words import Words


class PracticeTable(Table):
    """A check that `resumes` is kept for each browser, and reopens where it was left."""

    def __init__(
        self, info: GameInfo, lang: str, rule: str | None, seed: int | None, check: bool, resumes: bool = False
    ) -> None:
        super().__init__(info, lang)
        self.session = Session(info, Random(seeded(seed).seed), rule)
        self.check = check
        self.reporting = False  #: whether the list of rules is open
        self._counted: str | None = None  #: the rule whose standing the browser has yet to store
        self._resumes = resumes
        self._bookmark = Bookmark()  #: of the latest check, also while practice goes on after it
        self._keeping = Keeping("check", Painter(info, lang, None), self._pack, self._resume)

    def handle(self, message: object) -> Json:
        """The browser keeps the mastery, so that the widgets and tabs of one learner share it."""
        if isinstance(message, dict):
            self.session.mastery.restore(message.get("mastery"), self.session.rules)
        return self._keeping.handle(message, super().handle)

    def greet(self, hello: Json) -> None:
        self.begin_check() if self.check else self.advance()
        if self._resumes:
            self._keeping.open_for(self.storage, hello, f"check of {self.info.id}")

    # Surviving a reload. See "Check in progress" in docs/develop/formats.md.

    def _pack(self) -> Json:
        mark = self._bookmark
        given = None if mark.given is None else list(mark.given)
        return mark._asdict() | {"covered": list(mark.covered), "given": given, "played": mark.asked > 0}

    def _resume(self, saved: Json) -> None:
        mark = Bookmark(*(saved[name] for name in Bookmark._fields))
        counted = type(mark.asked) is type(mark.right) is int and 0 <= mark.right <= mark.asked
        named = all(type(name) is str for name in (*mark.covered, *(mark.given or ())))
        seeded_well = mark.seed is None or (mark.covered and type(mark.seed) is int and mark.seed.bit_length() <= 32)
        if not (counted and named and seeded_well):
            raise UnreadableSave
        self.session.resume_check(mark)
        self._counted = None
        self._show_question()

    # What can be done.

    def begin_check(self) -> None:
        self.session.begin_check()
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
            self.board = Board(self.session.question.game)
        self._step()

    def _step(self) -> None:
        if self.session.checking:
            self._bookmark = self.session.bookmark
        self.moved_on()

    def answer(self, *given: str) -> None:
        if not self.session.verdict:
            self._counted = self.session.answer(given)
            if self.on_miss and self.session.verdict and self.session.verdict.rule:
                self.on_miss(self.session.verdict.rule)
            self._step()

    def attempt_move(self, move: Move) -> None:
        self.answer(move)

    def tap_hand(self, view: View, scene: Scene, at: int) -> None:
        question = self.session.question
        if question and not self.session.verdict:
            self.remark = None if question.several else Remark("hint", [say("ui.use-buttons")])
            if question.several:
                self.chooser.toggle(at)

    def tap_face(self, face: Face) -> None:
        self.answer(str(face.card))

    # The frame.

    def paint(self) -> Json:
        session, question = self.session, self.session.question
        painter = Painter(self.info, self.lang, question.view.seat if question else None)
        painter.voice = session.voice(self.lang, table_phrases(), names=painter.voice.names)
        counted, self._counted = self._counted, None
        return {
            "kind": "practice",
            "table": question and self._paint_question(painter),
            "picker": paint_picker(self, painter) if question and not session.checking else None,
            "report": paint_report(self, painter) if self.reporting or not question else None,
            "keep": counted and {counted: session.mastery.due[counted]},
            "done": self.info.id if session.checking and not question else None,
        }

    def _paint_question(self, painter: Painter) -> Json:
        session, question, verdict = self.session, self.session.question, self.session.verdict
        assert question
        felt = self._paint_felt(painter)  # first, so that its own "next" gives way to ours
        progress = say("ui.tally", n=session.right, of=session.asked) if session.asked else None
        if session.checking:
            progress = say("ui.count", n=session.asked + (not verdict), of=session.length)
        tools = []
        if not session.checking:
            key = self.offer("report", partial(setattr, self, "reporting", not self.reporting), lasting=True)
            tools.append(painter.button(key, say("ui.show"), pressed=self.reporting))
        onward = None
        if verdict:
            label = say("ui.results" if session.checking and session.asked >= session.length else "ui.next")
            onward = painter.button(self.offer("next", self.advance), label, primary=True)
        return self.paint_table(painter, question.prompt, felt, self._said()) | {
            "tools": tools,
            "panel": None,
            "tick": None,
            "lang": self.lang,
            "progress": progress and painter.text(progress),
            "story": [painter.prose(words) for words in question.story],
            "choices": self._paint_choices(painter),
            "verdict": verdict and painter.text(say("ui.right" if verdict.right else "ui.wrong")),
            "missed": self._paint_missed(painter),
            "next": onward,
        }

    def _said(self) -> Remark:
        verdict = self.session.verdict
        if not verdict:
            return self.remark or Remark("plain", [])
        return Remark("right" if verdict.right else "wrong", verdict.sayings)

    def _paint_missed(self, painter: Painter) -> Json | None:
        verdict = self.session.verdict
        if not verdict or not verdict.rule:
            return None
        rule = self.info.rules[verdict.rule]
        return {"text": painter.text(say("ui.missed", title=rule.heading)), "rule": painter.rule(rule)}

    def _paint_felt(self, painter: Painter) -> Json:
        question, verdict = self.session.question, self.session.verdict
        assert question
        scene = question.scene
        if question.kind == "winner":
            scene = solved(scene, question.answer if verdict else (), self.session.given, tappable=not verdict)
        view = question.shown
        felt = self.paint_felt(painter, view, scene, view.seat or 0, open_hands=False)
        for slot, painted in zip(scene.places[view.seat or 0].slots, felt["seats"][0]["slots"], strict=True):
            if slot.move in self._on_felt() and not verdict:
                painted["key"] = self.offer(f"answer:{slot.move}", partial(self.answer, str(slot.move)))
        for card, held in zip(view.hand, felt["hand"], strict=True):
            held["picked"] |= card in question.raised
            if verdict and question.several:
                right, given = card in question.answer, card in self.session.given
                held |= painter.card(card, say("ui.can-play") if right else ui("barred"))
                held |= {"dim": not right, "flag": "right" if right else "wrong" if given else ""}
        return felt | {"actions": [], "picking": question.several and not verdict}

    def _on_felt(self) -> set[str]:
        """The choices that are made by tapping the table."""
        question = self.session.question
        assert question
        if question.kind == "winner":
            return {str(face.card) for place in question.scene.places for face in place.played}
        return {str(slot.move) for place in question.scene.places for slot in place.slots if question.kind == "choose"}

    def _paint_choices(self, painter: Painter) -> list[Json]:
        question, verdict, given = self.session.question, self.session.verdict, self.session.given
        assert question
        if question.several:
            check = self.offer("check", lambda: self.answer(*self.chooser.cards(question.shown)))
            return [] if verdict else [painter.button(check, ui("check"), primary=True)]
        buttons, on_felt = [], self._on_felt()
        for choice, label in question.choices:
            mark = "" if not verdict else "right" if choice in question.answer else "wrong" if choice in given else ""
            if choice not in on_felt or (mark and question.kind == "choose"):
                key = self.offer(f"answer:{choice}", partial(self.answer, choice))
                words: Words = say(f"ui.is-{mark}", label=label) if mark else label
                buttons.append(painter.button(key, words, disabled=bool(verdict), mark=mark))
        return buttons
