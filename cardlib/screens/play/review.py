"""Going back over a game: a move at a time, through anyone's eyes, and straight to the decisions that cost most."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from cardlib.bots import skill
from cardlib.bots.coach import Analysis, Mistake
from cardlib.core.cards import Move
from cardlib.core.events import seen_by
from cardlib.core.game import Game
from cardlib.core.scene import Scene
from cardlib.core.view import View
from cardlib.screens.frames.parts import Button
from cardlib.screens.frames.table import Bar, Findings, TableFrame
from cardlib.screens.painter import Painter
from cardlib.screens.play.aside import Aside
from cardlib.screens.table.coaching import say_cost, say_mistake
from cardlib.screens.table.felt import Canvas
from cardlib.screens.table.input import Look
from cardlib.screens.table.talk import Remark, match_scene
from cardlib.screens.wording import ui
from cardlib.session.match import Match
from cardlib.session.thinking import Thinking, effort
from cardlib.text.words import Words

SHOWN = 3
"""How many mistakes are listed."""


class Place(NamedTuple):
    """What a review is showing."""

    at: int
    beat: int
    seat: int
    all_open: bool


class Review(Aside):
    """`seats` are those whose decisions are judged. `play_on` gets a game, a seat and any first move."""

    def __init__(
        self,
        game: Game,
        seats: Sequence[int],
        lang: str,
        play_on: Callable[[Game, int, Move | None], object],
        close: Callable[[], object],
    ) -> None:
        super().__init__(game.info, lang)
        self.game = game.copy()
        self.seats = seats
        self.seat = seats[0]  #: who sits at the bottom
        self.all_open = True  #: or else the table is as that seat saw it
        self.analysis = Analysis(game, seats, effort())
        searching = skill(game.info, game.options) == "search"
        self._thinking = Thinking(self.analysis.work, self.analysis.total * searching)
        self._moves = game.moves
        self._play_on = play_on
        self._close = close
        self.go_to(0)

    def __repr__(self) -> str:
        return f"<Review of {self.info.id} ({self.lang}): move {self.at} of {len(self._moves)}>"

    @property
    def place(self) -> Place:
        return Place(self.at, self.beat, self.seat, self.all_open)

    def return_to(self, place: Place) -> None:
        self.seat, self.all_open = place.seat, place.all_open
        self.go_to(place.at, place.beat)

    # Moving about. A place is a number of moves made, and one of the beats that the last of them led to.

    def go_to(self, at: int, beat: int | None = None) -> None:
        """With no beat, the last: where the next move is to be made."""
        game = self.game.at(max(at - 1, 0))
        self.match, self.at, self.beat = Match(game, range(game.players)), at, 0
        if at:
            self.match.play([self._moves[at - 1]], afresh=True)
        self._events = self.board.pending
        while self.beat != beat and not self.board.caught_up:
            self.match.go_on()
            self.beat += 1
        self.moved_on()

    @property
    def _unseen(self) -> bool:
        """Whether somebody else is being asked in secret here, so that this seat never saw the place."""
        game = self.board.game
        return game.asking and self.board.phase == "live" and not self.all_open and self.seat not in game.to_act

    def forward(self) -> None:
        if not self.board.caught_up:
            self.go_to(self.at, self.beat + 1)
        elif self.at < len(self._moves):
            self.go_to(self.at + 1, 0)
        if self._unseen and self.at < len(self._moves):
            self.forward()

    def back(self) -> None:
        self.go_to(self.at, self.beat - 1) if self.beat else self.go_to(max(self.at - 1, 0))
        if self._unseen and self.at:
            self.back()

    def _slide(self, value: object) -> None:
        if isinstance(value, str) and value.isdecimal() and len(value) < 9 and int(value) <= len(self._moves):
            self.go_to(int(value))
            if self._unseen:
                self.forward()

    def _look_as(self, seat: int | None) -> None:
        self.seat, self.all_open = self.seats[0] if seat is None else seat, seat is None
        self.moved_on()
        if self._unseen:
            self.forward()

    def _work(self) -> None:
        self._thinking.step()
        if self._thinking.finished and self.analysis.mistakes and not self.at and self.all_open:
            self._show(self.analysis.mistakes[0])  # nobody has begun to look for themselves

    def _show(self, mistake: Mistake) -> None:
        self.seat = mistake.seat
        self.go_to(mistake.at)

    @property
    def mistake(self) -> Mistake | None:
        """The one that is about to be made here by the seat at the bottom."""
        here = (each for each in self.analysis.mistakes if (each.at, each.seat) == (self.at, self.seat))
        return next(here, None) if self.board.phase == "live" else None

    def _take_over(self, first: Move | None = None) -> None:
        self._play_on(self.game.at(self.at), self.seat, first)

    def attempt_move(self, move: Move) -> None:
        self.remark = Remark("plain", [ui("review.only-looking")])

    def tap_hand(self, view: View, scene: Scene, at: int) -> None:
        self.attempt_move(view.hand[at])

    # The frame.

    def paint(self) -> TableFrame:
        painter = self.painter(self.seats[0] if len(self.seats) == 1 else None)
        view = self.board.view(self.seat)
        canvas = Canvas(self, painter, view, scene := replace(match_scene(self.board, view), picks=None))
        felt = canvas.felt(self.seat, open_hands=self.all_open and self.info.secret_hands, sheet=canvas.sheet())
        core = canvas.core(self._prompt(view, scene), felt, self._telling(), self._paint_tools(painter))
        tick = None if self._thinking.finished else 0
        return canvas.frame(core, self._paint_findings(painter), tick, bar=self._paint_bar(painter), notice=self.notice)

    def looks(self, view: View, scene: Scene, dim: bool = True) -> list[Look]:
        looks = super().looks(view, scene)
        if not (mistake := self.mistake):
            return looks
        flags = dict.fromkeys(mistake.played.cards, "wrong") | dict.fromkeys(mistake.better.cards, "hint")
        return [look._replace(flag=flags.get(card, "")) for card, look in zip(view.hand, looks, strict=True)]

    def _prompt(self, view: View, scene: Scene) -> Words:
        if self.board.phase != "live" or self.at == len(self._moves):
            held = self.board.phase == "held" and scene.prompt
            return held or ui("game-over" if view.over else "review.so-far" if self.board.caught_up else "deal-over")
        seat, move = self._moves[self.at]
        return ui("review.next", seat=seat, move=move) if self.all_open or seat == self.seat else self._whose(view)

    @staticmethod
    def _whose(view: View) -> Words:
        return ui("turn-of", seats=view.to_act) if view.to_act else ui("review.so-far")

    def _telling(self) -> Remark:
        if self.remark:
            return self.remark
        if mistake := self.mistake:
            return Remark("hint", say_mistake(mistake))
        events = self.board.told or self._events
        return Remark("plain", (events if self.all_open else seen_by(self.seat, events))[-8:])

    def _paint_bar(self, painter: Painter) -> Bar:
        total = len(self._moves)
        at_start, at_end = not self.at, self.at == total and self.board.caught_up
        eyes: dict[int | None, Words] = {None: ui("review.all-open")}
        eyes |= {seat: ui("review.as-seen", seat=seat) for seat in range(self.game.players)}
        chosen = None if self.all_open else self.seat
        return {
            "buttons": [
                painter.button(f"review:{name}", ui(f"review.{name}"), act, lasting=True, disabled=stuck)
                for name, act, stuck in (("back", self.back, at_start), ("forward", self.forward, at_end))
            ],
            "slider": {"key": self.offers.add_input("review:at", self._slide), "value": self.at, "most": total},
            "place": painter.plain(ui("review.place", n=min(self.at + 1, total), of=total)),
            "field": painter.menu("set:eyes", ui("review.eyes"), chosen, eyes, self._look_as),
        }

    def _paint_tools(self, painter: Painter) -> list[Button]:
        as_other = self.seat not in self.seats or len(self.seats) > 1
        label = ui("review.play-as", seat=self.seat) if as_other else ui("review.play")
        tools = [
            painter.button("review:play", label, self._take_over, disabled=self.match.game.over),
            painter.button("review:close", ui("review.close"), self._close, lasting=True),
        ]
        if mistake := self.mistake:
            label, better = ui("review.try", move=mistake.better), partial(self._take_over, mistake.better)
            tools.insert(0, painter.button("review:better", label, better, primary=True))
        return tools

    def _paint_findings(self, painter: Painter) -> Findings:
        analysis, kind = self.analysis, skill(self.info, self.game.options)
        listed = analysis.mistakes[:SHOWN] if self._thinking.finished else []
        progress = None
        if not self._thinking.finished:
            self.offers.add("tick", self._work, lasting=True)
            self.offers.add_work("tick", self._thinking.ahead)
            label = ui("review.working", n=analysis.judged, of=analysis.total)
            progress, notes = painter.meter(label, analysis.judged, analysis.total), []
        elif not analysis.total:
            notes = [ui("review.forced" if kind in ("search", "count") else f"review.nothing-{kind}")]
        else:
            notes = [ui(f"review.method-{kind}")] if listed else [ui(f"review.clean-{kind}", n=analysis.total)]
        return {
            "kind": "findings",
            "title": painter.text(ui("review.findings")),
            "progress": progress,
            "notes": painter.texts(notes),
            "mistakes": [
                painter.button(
                    f"mistake:{count}",
                    ui("review.item", n=each.at + 1, seat=each.seat, played=each.played, cost=say_cost(each)),
                    partial(self._show, each),
                    lasting=True,
                    pressed=each is self.mistake,
                )
                for count, each in enumerate(listed)
            ],
        }
