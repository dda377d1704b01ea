"""A game as a table follows it: the engine runs ahead, and the table stops where there is something to read."""

from __future__ import annotations

from collections import deque
from typing import Literal, NamedTuple

from cardlib.core.events import Event
from cardlib.core.game import Game
from cardlib.core.view import View

Phase = Literal["live", "held", "sheet"]


class Beat(NamedTuple):
    phase: Phase
    events: list[Event]
    closing: bool = False  #: whether it belongs to a deal that has ended


class Board:
    def __init__(self, game: Game) -> None:
        self.game = game
        dealt = [] if game.moves else list(game.events)
        self._beats = deque([Beat("sheet", list(game.events[-1:]), True) if game.over else Beat("live", dealt)])

    @property
    def phase(self) -> Phase:
        return self._beats[0].phase

    @property
    def told(self) -> list[Event]:
        """The events that the table is showing, secret ones included."""
        return self._beats[0].events

    @property
    def untold(self) -> int:
        """How many of the game's latest events the table has not come to yet."""
        return sum(len(beat.events) for beat in self._beats) - len(self.told)

    @property
    def scoring(self) -> list[Event]:
        """The events that go with the score sheet, if one is still to come."""
        return [event for beat in list(self._beats)[1:] if beat.phase == "sheet" for event in beat.events]

    @property
    def closing(self) -> bool:
        return self._beats[0].closing

    @property
    def ended(self) -> bool:
        return self.game.over and len(self._beats) == 1

    def view(self, seat: int | None) -> View:
        return self.game.closing_view(seat) if self.closing else self.game.view(seat)

    def follow(self, events: list[Event], *, afresh: bool = False) -> None:
        """Take in the events of one move. Unless `afresh`, they are added to those already showing."""
        end = next((at for at, event in enumerate(events) if event.key == "deal.begins"), len(events))
        closing = self.game.over or end < len(events)
        pause = max((at + 1 for at, event in enumerate(events[:end]) if event.pauses), default=0)
        beats = [Beat("held", events[:pause], closing)] if pause else []
        if self.game.over or (closing and self._scored()):
            beats.append(Beat("sheet", events[pause:end], True))
            pause = end
        if not self.game.over:
            earlier = [] if beats or afresh or self.phase != "live" else self.told[-8:]
            beats.append(Beat("live", earlier + events[pause:]))
        self._beats = deque(beats)

    def _scored(self) -> bool:
        """Whether the deal that has just ended counts. One that is dealt again has no score sheet."""
        view = self.game.closing_view(None)
        return view.deal == len(view.sheet)

    def go_on(self) -> None:
        if len(self._beats) > 1:
            self._beats.popleft()
