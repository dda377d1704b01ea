"""One pupil's seat at a shared table."""

from __future__ import annotations

import time
from contextlib import suppress
from functools import partial
from random import Random

from cardlib import bots
from cardlib.classroom.store import FileTrouble
from cardlib.classroom.tables import Entry, Seated, SharedGame
from cardlib.classroom.words import phrases, say, speaking
from cardlib.core.cards import SLAP, WAIT, Move, move
from cardlib.core.scene import Scene
from cardlib.core.view import View
from cardlib.core.voice import Voice
from cardlib.screens.painter import Painter, ui
from cardlib.screens.presenter import Json, table_phrases, table_text
from cardlib.screens.table import panels
from cardlib.screens.table.base import Table
from cardlib.text.words import Words

QUIET = 3
"""At a crowded table, others' sealed choices are shown at most this often, in seconds."""


class SeatTable(Table):
    """The seat is fixed here, in the kernel. Nothing that a browser sends can name another."""

    def __init__(self, shared: SharedGame, seat: int, lang: str) -> None:
        super().__init__(shared.game.info, lang)
        self.shared = shared
        self.seat = seat
        self.board = shared.board
        self._turns = shared.turns
        self._seated: list[Seated] = shared.seated(time.time())
        self._shown = (shared.game.to_act, 0.0)

    def refresh(self) -> bool:
        """Take in what others have done. Returns whether the table may now look different."""
        shared, now = self.shared, time.time()
        shared.catch_up()
        seated, self._seated = self._seated, shared.seated(now)
        waiting, when = self._shown
        to_act = shared.game.to_act if self.board.phase == "live" else ()
        if shared.turns != self._turns or (self.seat in waiting and self.seat not in to_act):
            self._turns = shared.turns
            self.moved_on()
        elif seated == self._seated and (
            to_act == waiting or self._racing or (shared.game.players > 6 and now - when < QUIET)
        ):
            return False
        self._shown = to_act, now
        return True

    @property
    def _racing(self) -> bool:
        return self.board.phase == "live" and SLAP in self.shared.game.legal_moves(self.seat)

    # What can be done.

    def attempt_move(self, move: Move) -> None:
        if self.board.phase != "live":
            return
        if reason := self.shared.game.why_not(self.seat, move):
            self.refuse(move, reason)
        elif not self._racing:
            self._add(Entry("move", self.seat, move))

    def _add(self, entry: Entry) -> None:
        with suppress(FileTrouble):  # the page says so, and the move can be made again
            self.shared.add([entry], self._turns)
        self.refresh()

    def go_on(self) -> None:
        """The server says when, so that nobody's screen is behind."""

    def _slap(self, reported: object) -> None:
        ms = reported.get(str(self.seat)) if isinstance(reported, dict) else None
        timed = type(ms) is int and 0 <= ms < 60_000
        self._add(Entry("move", self.seat, move("slap", number=ms) if timed else WAIT))

    def _call(self) -> None:
        assert self.board.moment and self.info.engine.interjection
        if objection := self.board.moment.objection(self.seat):
            self.refuse(self.info.engine.interjection, objection)
        else:
            self._add(Entry("call", self.seat))

    def _hint(self, view: View, scene: Scene) -> None:
        advice = bots.tip(view, Random(len(view.history)))
        self.suggest(view, scene, advice.move, [advice.why])

    # The frame.

    def _painter(self) -> Painter:
        voice, usual = speaking(self.lang), table_text()["names"][self.lang]
        names = [
            seated.nickname or voice.plain(say("seat.bot", name=usual[seat]))
            for seat, seated in enumerate(self._seated)
        ]
        painter = Painter(self.info, self.lang, self.seat)
        painter.voice = Voice(self.lang, self.info.phrases, table_phrases(), phrases(), names=names, you=self.seat)
        return painter

    def paint(self) -> Json:
        board, painter = self.board, self._painter()
        view = board.view(self.seat)
        scene = self.match_scene(view)
        for seat, (place, seated) in enumerate(zip(scene.places, self._seated, strict=True)):
            if seated.pupil and (seated.awaited or not seated.here) and seat != self.seat:
                place.notes.append(say("seat.awaited" if seated.awaited else "seat.away"))
        felt = self.paint_felt(painter, view, scene, self.seat, open_hands=False)
        if board.phase != "live" or self._racing:
            felt["actions"] = []
        if scene.pads:
            felt["pads"] = [self.paint_pad(painter, self.seat)]
        if self._racing:
            self.offer_input("race", self._slap, lasting=False)
        prompt = self._paint_phase(painter, view, felt) or self.prompt(view, scene)
        deciding = board.phase == "live" and bool(view.legal_moves) and not self._racing
        if deciding:
            self.offer("hint", partial(self._hint, view, scene))
        return self.paint_table(painter, prompt, felt, self.telling(self.seat)) | {
            "tools": [painter.button("hint", ui("hint"), disabled=not deciding), *self.panel_tools(painter, scene)],
            "panel": self.paint_panel(painter, view, scene),
            "hinted": self.hinted,
            "tick": None,
            "race": round(self.shared.pace.slap * 1000) if self._racing else None,
        }

    def _paint_phase(self, painter: Painter, view: View, felt: Json) -> Words | None:
        if self.board.phase == "sheet":
            felt["sheet"] = panels.sheet(painter, view)
            return ui("game-over" if view.over else "deal-over")
        if moment := self.board.moment:
            if self.seat in self.shared.calls:
                return say("seat.called", move=self.info.engine.interjection)
            if self.seat in moment.seats:
                label = ui("value", value=self.info.engine.interjection)
                felt["actions"] = [painter.button(self.offer("interject", self._call), label, primary=True)]
            return Words("prompt.chance")
        return Words("prompt.race") if self._racing else None
