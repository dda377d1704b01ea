"""A game as a table follows it: the engine runs ahead, and the table stops where there is something to read."""

from __future__ import annotations

from collections import deque
from collections.abc import Collection
from typing import Literal, NamedTuple

from cardlib.core.events import Event, Kind
from cardlib.core.game import Game, Moment
from cardlib.core.view import View

Phase = Literal["live", "chance", "held", "sheet"]


class Beat(NamedTuple):
    phase: Phase
    events: list[Event]
    reached: int  #: how much of the game's log has been come to
    closing: bool = False  #: whether it belongs to a deal that has ended
    moment: Moment | None = None


class Board:
    """With `chances`, it also stops at every chance to call out of turn, whether or not anyone can."""

    def __init__(self, game: Game, chances: bool = False) -> None:
        self.game = game
        self.chances = chances
        self.restart()

    def restart(self) -> None:
        """Show the game as it stands, with nothing waiting to be read."""
        game = self.game
        if self.chances:
            game.watch()
        log = list(game.events)
        moments = self._moments()
        if game.over:
            self._beats = deque([Beat("sheet", log[-1:], len(log), True)])
            return
        self._beats = deque([Beat("live", [] if game.moves else log, len(log))])
        for moment in moments[-1:]:
            first = moment.reached - 1 if moment.game.moves else 0
            chance = Beat("chance", log[first : moment.reached], moment.reached, False, moment)
            self._beats = deque([chance, Beat("live", log[first:], len(log))])

    @property
    def phase(self) -> Phase:
        return self._beats[0].phase

    @property
    def told(self) -> list[Event]:
        """The events that the table is showing, secret ones included."""
        return self._beats[0].events

    @property
    def history(self) -> tuple[Event, ...]:
        """The game's events as far as the table has come."""
        return self.game.events[: self._beats[0].reached]

    @property
    def scoring(self) -> list[Event]:
        """The events that go with the score sheet, if one is still to come."""
        return [event for beat in list(self._beats)[1:] if beat.phase == "sheet" for event in beat.events]

    @property
    def closing(self) -> bool:
        return self._beats[0].closing

    @property
    def moment(self) -> Moment | None:
        return self._beats[0].moment

    @property
    def pending(self) -> list[Event]:
        """The events showing and still to be shown."""
        return [event for beat in self._beats for event in beat.events]

    @property
    def caught_up(self) -> bool:
        """Whether the table has come as far as the engine."""
        return len(self._beats) == 1

    @property
    def ended(self) -> bool:
        return self.game.over and self.caught_up

    @property
    def undecided(self) -> bool:
        """Whether the engine is still asking about the chance that is showing. Nothing on the table may tell."""
        return self.phase == "chance" and len(self._beats) == 2 and self.game.asking

    def view(self, seat: int | None) -> View:
        if self.moment:
            return self.moment.game.view(seat)
        return self.game.closing_view(seat) if self.closing else self.game.view(seat)

    def follow(self, events: list[Event], *, afresh: bool = False) -> None:
        """Take in the game's latest events. Unless `afresh`, they are added to those already showing."""
        log = list(self.game.events)
        done = len(log) - len(events)
        end = next((at for at in range(done, len(log)) if log[at].kind is Kind.DEAL_BEGINS), len(log))
        closing = self.game.over or end < len(log)
        stops = [Beat("chance", [], moment.reached, False, moment) for moment in self._moments()]
        if pause := max((at + 1 for at in range(done, end) if log[at].pauses), default=0):
            stops.append(Beat("held", [], pause, closing))
        if self.game.over or (closing and self._scored()):
            stops.append(Beat("sheet", [], end, True))
        if not self.game.over:
            stops.append(Beat("live", [], len(log)))
        earlier = [] if afresh or self.phase in ("held", "sheet") else self.told[-12:]
        self._beats = deque()
        for stop in sorted(stops, key=lambda beat: beat.reached):
            shown = log[done : stop.reached]
            flowing = stop.phase in ("live", "chance")
            if flowing and not (closing and done == end):
                shown = earlier + shown
            self._beats.append(stop._replace(events=shown))
            earlier, done = shown if flowing else [], stop.reached

    def _moments(self) -> list[Moment]:
        return self.game.take_moments() if self.chances else []

    def _scored(self) -> bool:
        """Whether the deal that has just ended counts. One that is dealt again has no score sheet."""
        view = self.game.closing_view(None)
        return view.deal == len(view.sheet)

    def go_on(self) -> None:
        if len(self._beats) > 1:
            self._beats.popleft()


def ends_deal(game: Game, events: Collection[Event]) -> bool:
    return game.over or any(event.kind is Kind.DEAL_BEGINS for event in events)
