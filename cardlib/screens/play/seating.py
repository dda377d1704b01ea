"""Asking who was a person, before a record that does not say so is opened."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from cardlib.core.game import Game
from cardlib.screens.frames import table
from cardlib.screens.painter import Painter
from cardlib.screens.play.aside import Aside
from cardlib.screens.play.settings import counted
from cardlib.screens.presenter import Action
from cardlib.screens.table.felt import Canvas
from cardlib.screens.table.talk import Remark, match_scene
from cardlib.screens.wording import ui
from cardlib.session.match import Match
from cardlib.session.preferences import most_people, seats_of


class Seating(Aside):
    """Shows the game as a spectator sees it. `sit` gets the game and the people's seats."""

    def __init__(self, game: Game, lang: str, sit: Callable[[Game, Sequence[int]], object], cancel: Action) -> None:
        super().__init__(game.info, lang)
        self._game, self._sit, self._cancel = game, sit, cancel
        self._people, self._seat = 1, 0
        # Whose turn it is would tell who can call out of turn, so the table stops at the chance.
        self.match = Match(game.copy(), chances=True)

    def paint(self) -> table.TableFrame:
        view = self.board.view(None)
        canvas = Canvas(self, self.painter(None), view, match_scene(self.board, view))
        core = canvas.core(ui("seating.waiting"), canvas.felt(0), self.remark or Remark())
        return canvas.frame(core, self._paint_question(canvas.painter), notice=self.notice)

    def _paint_question(self, painter: Painter) -> table.Seating:
        players = self._game.players
        counts = counted(range(1, most_people(self.info, players) + 1))
        count, seat = partial(setattr, self, "_people"), partial(setattr, self, "_seat")
        fields = [painter.menu("set:people", ui("seating.people"), self._people, counts, count)]
        if self._people == 1:
            names = {at: ui("seating.name" if at else "seating.first", seat=at) for at in range(players)}
            fields.append(painter.menu("set:seat", ui("seating.seat"), self._seat, names, seat))
        seats = seats_of(self._people, self._seat)
        bots = tuple(at for at in range(players) if at not in seats)
        return {
            "kind": "seating",
            "title": painter.text(ui("seating.title")),
            "note": painter.text(ui("seating.note")),
            "fields": fields,
            "outcome": painter.text(ui("seating.bots", seats=bots) if bots else ui("seating.no-bots")),
            "buttons": [
                painter.button("seating:open", ui("seating.open"), partial(self._sit, self._game, seats), primary=True),
                painter.button("seating:cancel", ui("cancel"), self._cancel),
            ],
        }
