"""The widget that ``cardlib.play`` returns."""

from __future__ import annotations

from typing import TypeVar

from cardlib.core.game import Game
from cardlib.screens.play.free_play import FreePlay
from cardlib.screens.play.guests import Callback
from cardlib.widgets.screen import Screen

C = TypeVar("C", bound=Callback)


class Table(Screen):
    presenter: FreePlay

    @property
    def game(self) -> Game:
        """The game as it stands, hidden cards included. It is a copy, so playing on it leaves the table alone."""
        return self.presenter.game.copy()

    def on_move(self, callback: C, remove: bool = False) -> C:
        """Call ``callback(seat, move, events)`` after every move, or with `remove` stop. It can be a decorator."""
        self.presenter.guests.callbacks.listen(callback, remove)
        return callback
