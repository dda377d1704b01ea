"""A win in Nobunaga is that of the seat's side, whoever Ieyasu turns out to be."""

from collections.abc import Hashable, Iterator, Sequence

from cardlib.authoring.ending import LOST, WON, Verdict, Way
from cardlib.authoring.fog import Bits, Fog
from cardlib.core.cards import CARDS, Move
from cardlib.core.view import View
from cardlib.games.families.endings import TrickEnding, powerful
from cardlib.games.nobunaga.engine import Nobunaga
from cardlib.games.nobunaga.ranking import POINT_CARDS, joker_call, ladder
from cardlib.games.nobunaga.scoring import ALL, result
from cardlib.text.words import Words

WORTH = {card: int(card in POINT_CARDS) for card in CARDS.values()}


class Ending(TrickEnding):
    reach = 4
    worth = WORTH

    def __init__(self, view: View, bits: Bits, way: Way) -> None:
        super().__init__(view, bits, way)
        marked = filter(None, (view.named, joker_call(view.options)))
        self.special = powerful(ladder(view.trump, False, view.options)).union(marked)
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

    def tally(self, deal: Nobunaga) -> Hashable:
        took, left = self.sides(deal)
        return deal.first, deal.ieyasu, deal.trick[:1] == [joker_call(deal.options)], left, *took

    def standing(self, deal: Nobunaga, fog: Fog) -> Verdict | None:
        took, left = self.sides(deal)
        wins = self.wins[min(*took, ALL) : max(took) + left + 1]
        return WON if all(wins) else None if any(wins) else LOST
