"""Asking who was a person, before a record that does not say so is opened."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from cardlib.core.cards import Move
from cardlib.core.game import Game
from cardlib.screens.painter import Painter, ui
from cardlib.screens.play.settings import Form, counted
from cardlib.screens.presenter import Json
from cardlib.screens.table.base import Remark, Table
from cardlib.session.board import Board
from cardlib.session.preferences import most_people, seats_of


class Seating(Table):
    """Shows the game as a spectator sees it. `sit` gets the game and the people's seats."""

    def __init__(
        self, game: Game, lang: str, sit: Callable[[Game, Sequence[int]], object], cancel: Callable[[], object]
    ) -> None:
        super().__init__(game.info, lang)
        self._game, self._sit, self._cancel = game, sit, cancel
        self._people, self._seat = 1, 0
        # Whose turn it is would tell who can call out of turn, so the table stops at the chance.
        self.board = Board(game.copy(), chances=True)

    def attempt_move(self, move: Move) -> None:
        """A spectator is offered none."""

    def paint(self) -> Json:
        painter = Painter(self.info, self.lang, you=None)
        view = self.board.view(None)
        felt = self.paint_felt(painter, view, self.match_scene(view), 0, open_hands=False)
        felt["actions"] = []
        frame = self.paint_table(painter, ui("seating.waiting"), felt, self.remark or Remark("plain", []))
        return frame | {"panel": self._paint_question(painter), "tick": None, "race": None}

    def _paint_question(self, painter: Painter) -> Json:
        form, players = Form(self, painter), self._game.players
        counts = counted(range(1, most_people(self.info, players) + 1))
        fields = [form.field("people", ui("seating.people"), self._people, counts, partial(setattr, self, "_people"))]
        if self._people == 1:
            names = {seat: ui("seating.name" if seat else "seating.first", seat=seat) for seat in range(players)}
            fields.append(form.field("seat", ui("seating.seat"), self._seat, names, partial(setattr, self, "_seat")))
        seats = seats_of(self._people, self._seat)
        bots = tuple(seat for seat in range(players) if seat not in seats)
        sit = self.offer("seating:open", partial(self._sit, self._game, seats))
        return {
            "kind": "seating",
            "title": painter.text(ui("seating.title")),
            "note": painter.text(ui("seating.note")),
            "fields": fields,
            "outcome": painter.text(ui("seating.bots", seats=bots) if bots else ui("seating.no-bots")),
            "buttons": [
                painter.button(sit, ui("seating.open"), primary=True),
                painter.button(self.offer("seating:cancel", self._cancel), ui("cancel")),
            ],
        }
