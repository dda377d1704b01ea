"""A win in Page One is to go out first. By drawing the whole stock, the others can come by any discard."""

from collections.abc import Hashable, Iterator, Sequence

from cardlib.authoring.ending import Way
from cardlib.authoring.fog import Fog
from cardlib.core.cards import DRAW, Card, Move, without
from cardlib.core.view import View
from cardlib.games.families.endings import GoingOut
from cardlib.games.page_one.engine import PageOne


class Ending(GoingOut):
    reach, whole = 6, 10
    stuck = DRAW

    @classmethod
    def ways(cls, view: View) -> Sequence[Way]:
        return () if view.opening or len(view.hand) > cls.reach else (Way.LOOSE, Way.OPEN)

    def prepare(self, deal: PageOne) -> None:
        deal.stock = [card for card in deal.pack() if card not in self.view.hand]  # to draw any ends the line

    def about(self, deal: PageOne, fog: Fog, seat: int) -> Sequence[Card]:
        return without(deal.pack(), deal.hands[self.seat])

    def make(self, deal: PageOne, fog: Fog, seat: int, move: Move) -> Iterator[tuple[PageOne, Fog]]:
        deal.discards = []  # so that a seat that is stuck picks up the trick
        return super().make(deal, fog, seat, move)

    def key(self, deal: PageOne, fog: Fog) -> Hashable:
        trick = deal.current()
        best = trick.cards and (trick.seats[0], trick.seats[trick.best], trick.cards[trick.best])
        return *sorted(deal.hands[self.seat]), deal.to_act, deal.suit, best, fog
