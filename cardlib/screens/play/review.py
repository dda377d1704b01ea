"""Going back over a game: a move at a time, through anyone's eyes, and straight to the decisions that cost most."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from cardlib.bots import skill
from cardlib.bots.coach import Analysis, Mistake
from cardlib.core.cards import Move
from cardlib.core.game import Game
from cardlib.core.scene import Scene
from cardlib.core.view import View
from cardlib.screens.painter import Painter, ui
from cardlib.screens.play.coaching import say_cost, say_mistake
from cardlib.screens.play.settings import Form
from cardlib.screens.presenter import Json
from cardlib.screens.table import panels
from cardlib.screens.table.base import Remark, Table
from cardlib.session.board import Board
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


class Review(Table):
    """`seats` are those whose decisions are judged. `play_on` gets a game and the seat to take; `close` leaves."""

    def __init__(
        self,
        game: Game,
        seats: Sequence[int],
        lang: str,
        play_on: Callable[[Game, int], object],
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
        self.board, self.at, self.beat = Board(game), at, 0
        if at:
            self.board.follow(game.play(*self._moves[at - 1]), afresh=True)
        self._events = self.board.pending
        while self.beat != beat and not self.board.caught_up:
            self.board.go_on()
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
        game = self.game.at(self.at)
        if first:
            game.play(self.seat, first)
        self._play_on(game, self.seat)

    def attempt_move(self, move: Move) -> None:
        self.remark = Remark("plain", [ui("review.only-looking")])

    def tap_hand(self, view: View, scene: Scene, at: int) -> None:
        self.attempt_move(view.hand[at])

    # The frame.

    def paint(self) -> Json:
        board, mistake = self.board, self.mistake
        painter = Painter(self.info, self.lang, you=self.seats[0] if len(self.seats) == 1 else None)
        view = board.view(self.seat)
        scene = self.match_scene(view)
        still = replace(scene, buttons=[], menus=[], picks=None, call=None)
        felt = self.paint_felt(painter, view, still, self.seat, self.all_open and self.info.secret_hands)
        felt["actions"] = []
        if board.phase == "sheet":
            felt["sheet"] = panels.sheet(painter, view)
        if mistake:
            for card in felt["hand"]:
                better, played = (card["card"] in move.cards for move in (mistake.better, mistake.played))
                card["flag"] = "hint" if better else "wrong" if played else ""
        return self.paint_table(painter, self._prompt(view, scene), felt, self._telling()) | {
            "bar": self._paint_bar(painter),
            "tools": self._paint_tools(painter),
            "panel": self._paint_findings(painter),
            "race": None,
            "tick": None if self._thinking.finished else 0,
        }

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
        return Remark("plain", (events if self.all_open else self.seen(events, self.seat))[-8:])

    def _paint_bar(self, painter: Painter) -> Json:
        say, total = painter.voice.plain, len(self._moves)
        at_start, at_end = not self.at, self.at == total and self.board.caught_up
        back, forward = (
            painter.button(self.offer(f"review:{name}", act, lasting=True), ui(f"review.{name}"), disabled=stuck)
            for name, act, stuck in (("back", self.back, at_start), ("forward", self.forward, at_end))
        )
        eyes: dict[int | None, Words] = {None: ui("review.all-open")}
        eyes |= {seat: ui("review.as-seen", seat=seat) for seat in range(self.game.players)}
        chosen = None if self.all_open else self.seat
        return {
            "buttons": [back, forward],
            "slider": {"key": self.offer_input("review:at", self._slide), "value": self.at, "most": total},
            "place": say(ui("review.place", n=min(self.at + 1, total), of=total)),
            "field": Form(self, painter).field("eyes", ui("review.eyes"), chosen, eyes, self._look_as),
        }

    def _paint_tools(self, painter: Painter) -> list[Json]:
        tools = []
        if mistake := self.mistake:
            key = self.offer("review:better", partial(self._take_over, mistake.better))
            tools.append(painter.button(key, ui("review.try", move=mistake.better), primary=True))
        if not (over := self.board.game.over):
            self.offer("review:play", self._take_over)
        as_other = self.seat not in self.seats or len(self.seats) > 1
        label = ui("review.play-as", seat=self.seat) if as_other else ui("review.play")
        close = self.offer("review:close", self._close, lasting=True)
        return [*tools, painter.button("review:play", label, disabled=over), painter.button(close, ui("review.close"))]

    def _paint_findings(self, painter: Painter) -> Json:
        analysis, kind = self.analysis, skill(self.info, self.game.options)
        listed = analysis.mistakes[:SHOWN] if self._thinking.finished else []
        progress = None
        if not self._thinking.finished:
            self.offer("tick", self._work, lasting=True)
            label = painter.text(ui("review.working", n=analysis.judged, of=analysis.total))
            progress, notes = {"label": label, "value": analysis.judged, "goal": analysis.total}, []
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
                    self.offer(f"mistake:{count}", partial(self._show, each), lasting=True),
                    ui("review.item", n=each.at + 1, seat=each.seat, played=each.played, cost=say_cost(each)),
                    pressed=each is self.mistake,
                )
                for count, each in enumerate(listed)
            ],
        }
