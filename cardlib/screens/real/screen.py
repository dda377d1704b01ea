"""The tab as a whole: which of its four pages is showing, and what they share."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Literal, TypeVar

from cardlib.authoring.asking import Answers, Ask, say
from cardlib.core.info import GameInfo
from cardlib.core.options import Value
from cardlib.core.ours import Ours
from cardlib.real.pad import Pad
from cardlib.real.putting import PLAYERS, Outcome, players_field, put, real_of, voice_for
from cardlib.screens.choice import warned
from cardlib.screens.frames.real import RealFrame, View
from cardlib.screens.frames.request import Request
from cardlib.screens.keeping import Keeping
from cardlib.screens.presenter import Presenter
from cardlib.screens.real import keypad, pictures
from cardlib.screens.real.form import Form
from cardlib.screens.real.referee import Referee
from cardlib.screens.real.scores import ScorePad
from cardlib.screens.table.painter import TablePainter
from cardlib.screens.wording import table_phrases
from cardlib.session.saves import Keeper, Saved
from cardlib.session.shelf import PAD_OF

T = TypeVar("T")
Tab = Literal["referee", "set-up", "scores", "card"]


class RealCards(Presenter[RealFrame]):
    def __init__(self, info: GameInfo, lang: str, players: int | None = None) -> None:
        super().__init__(lang)
        self.info, self._real = info, real_of(info)
        self._options: dict[str, Value] = {}
        self._players = players
        self._lasting: dict[str, Value] = {PLAYERS: players or info.default_players}
        real = self._real
        has: dict[Tab, object] = {"referee": real.questions, "set-up": True, "scores": real.score, "card": real.card}
        self._tabs = [tab for tab in has if has[tab]]
        self._tab = self._tabs[0]
        self._referee = None
        if real.questions:
            self._referee = Referee(real.questions, lambda question: self._form(question.judge, question.counted))
        self._scores = ScorePad(lambda: Pad(info, int(self._lasting[PLAYERS]), self._options))
        self._keeping = Keeping("pad", self._scores.pack, self._resume)
        self._hello = False

    def use(self, ours: Ours) -> None:
        """Go on under these rules. A pad that has been begun keeps its own."""
        super().use(ours)
        if ours.options != self._options:  # these rules may not have the trumps that were chosen
            for name in self._lasting.keys() - {PLAYERS}:
                del self._lasting[name]
        self._options = ours.options
        self._lasting[PLAYERS] = ours.players_near(int(self._lasting[PLAYERS]))
        self._turn_to(self._tab)

    def _form(self, function: Callable[[Ask], T], counted: bool = True) -> Form[T]:
        def run(answers: Answers) -> Outcome[T]:
            outcome = put(self.info, self._options, function, answers)
            if counted or (outcome.fault and not outcome.fields):
                outcome.fields.insert(0, players_field(self.info, answers))
            return outcome

        return Form(run, self._lasting, {})

    def _turn_to(self, tab: Tab) -> None:
        self._tab = tab
        if self._referee:
            self._referee.form.refresh()

    def _resume(self, saved: Saved) -> None:
        self._scores.resume(saved)
        self._lasting[PLAYERS] = self._players or saved["players"]
        self._turn_to("scores" if self._scores.begun else self._tab)

    def keep_in(self, keeper: Keeper) -> None:
        """For a host that keeps a person's things and not a browser's."""
        self.greeted = True
        self._keeping.open(keeper)

    def greet(self, hello: Request) -> None:
        if self._real.score:
            self._keeping.open_for(self.storage, hello, PAD_OF + self.info.id)

    def receive(self, request: Request) -> None:
        self._hello = request.hello
        super().receive(self._keeping.admit(request))
        self.moved_on()

    def frame(self) -> RealFrame:
        return self._keeping.painted(super().frame)

    def paint(self) -> RealFrame:
        verdict = self._referee.form.outcome.result if self._referee else None
        you = (verdict.you if verdict else 0) if self._tab == "referee" else None
        names = self._scores.names if self._tab == "scores" else ()
        options = self._scores.pad.options if self._tab == "scores" else self._options
        voice = voice_for(self.info, options, self.lang, table_phrases(), names=names, you=you)
        painter = TablePainter(self.offers, voice, self.info)
        tabs = [
            painter.button(
                f"tab:{tab}", say(f"tab.{tab}"), partial(self._turn_to, tab), lasting=True, pressed=tab == self._tab
            )
            for tab in self._tabs
        ]
        return {
            "kind": "real",
            **self.stamp(),
            "easy": self.info.for_children,
            "glossary": painter.glossary() if self._hello else None,
            "tabs": tabs,
            "rules": painter.text(warned(self.ours or Ours(self.info), brief=True)),
            "notice": self._keeping.notice(painter) if self._tab == "scores" else None,
            "shown": self._shown(painter),
        }

    def _shown(self, painter: TablePainter) -> View:
        if self._tab == "referee" and self._referee:
            return self._referee.paint(painter)
        if self._tab == "card" and self._real.card:
            return pictures.table_card(painter, self._form(self._real.card, self._real.card_counted))
        if self._tab == "scores":
            return self._scores.paint(painter, keypad.pickers(painter, self._form(lambda _: True)))
        return pictures.laying(painter, self._form(self._real.set_up))
