"""A win in Nobunaga is that of the seat's side, whoever Ieyasu turns out to be."""

from collections.abc import Hashable, Iterator, Sequence
from functools import cache

from cardlib.authoring.ending import LOST, WON, Verdict, Way
from cardlib.authoring.fog import Bits, Fog
from cardlib.core.cards import CARDS, Card, Move
from cardlib.core.view import View
from cardlib.games.families.endings import TrickEnding, powerful
from cardlib.games.families.reading import beaters
from cardlib.games.families.tricks import Ranking
from cardlib.games.nobunaga.engine import Nobunaga
from cardlib.games.nobunaga.ranking import POINT_CARDS, joker_call, ladder, point_cards
from cardlib.games.nobunaga.scoring import ALL, result
from cardlib.text.words import Words

WORTH = {card: int(card in POINT_CARDS) for card in CARDS.values()}


@cache
def takers(order: Ranking, card: Card) -> frozenset[Card]:
    """The cards that can beat this one, whichever of the two is led."""
    ahead = (other for other in CARDS.values() if other is not card and not order.best((other, card)))
    return beaters(order, card).union(ahead)


class Ending(TrickEnding):
    reach, whole = 4, 10
    worth = WORTH

    def __init__(self, view: View, bits: Bits, way: Way) -> None:
        super().__init__(view, bits, way)
        marked = filter(None, (view.named, joker_call(view.options)))
        order = ladder(view.trump, False, view.options)
        self.special = powerful(order).union(marked)
        self.dangers = {card: bits.mask(takers(order, card)) for card in point_cards(view.hand)}
        self.allied = self.seat in (view.nobunaga, view.ieyasu)
        outcomes = (result(view.players, 0, 0, view.target, took, view.options).outcome for took in range(ALL + 1))
        self.wins = [(outcome == "made") == self.allied for outcome in outcomes]  # by what Nobunaga's side takes

    @classmethod
    def ways(cls, view: View) -> Sequence[Way]:
        return super().ways(view) if view.named and not view.owed else ()

    def goal(self) -> Words:
        return Words("win.made" if self.allied else "win.beaten", seat=self.seat)

    def prepare(self, deal: Nobunaga) -> None:
        if self.view.ieyasu is None:
            deal.ieyasu = deal.nobunaga  # until somebody plays the named card

    def make(self, deal: Nobunaga, fog: Fog, seat: int, move: Move) -> Iterator[tuple[Nobunaga, Fog]]:
        if move is deal.named:
            deal.ieyasu = seat
        return super().make(deal, fog, seat, move)

    def sides(self, deal: Nobunaga) -> tuple[list[int], int]:
        """The point cards of Nobunaga's side, for each seat that may be Ieyasu; and how many are still to be taken."""
        points, nobunaga = self.points(deal), deal.nobunaga
        known = deal.revealed or self.view.ieyasu is not None
        allies = [deal.ieyasu] if known else [seat for seat in range(deal.players) if seat != self.seat]
        took = [points[nobunaga] + (points[ally] if ally != nobunaga else 0) for ally in allies]
        return took + [points[nobunaga]] * (not known), max(ALL - sum(points), 0) if deal.to_act else 0

    def sure(self, deal: Nobunaga, fog: Fog) -> int:
        """How many point cards the seat will take, because it holds or has just played one that nothing can beat."""
        if deal.first:
            return 0
        hand, trick = deal.hands[self.seat], deal.trick
        rivals = fog.pool | self.bits.mask(trick)
        best = (card for card, danger in self.dangers.items() if not danger & rivals)
        return sum(len(point_cards(trick)) if card in trick else card in hand for card in best)

    def tally(self, deal: Nobunaga) -> Hashable:
        took, left = self.sides(deal)
        return deal.first, deal.ieyasu, deal.trick[:1] == [joker_call(deal.options)], left, *took

    def standing(self, deal: Nobunaga, fog: Fog) -> Verdict | None:
        (took, left), sure = self.sides(deal), self.sure(deal, fog)
        least, most = min(took) + sure * self.allied, max(took) + max(left - sure * (not self.allied), 0)
        wins = self.wins[min(least, most, ALL) : most + 1]
        return WON if all(wins) else None if any(wins) else LOST
