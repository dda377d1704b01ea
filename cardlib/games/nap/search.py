"""Imagining a deal of Napoleon. Most of the pack is not dealt, so a bid tells more than the play does."""

from cardlib.authoring.clues import Hidden
from cardlib.authoring.imagining import TrickImagining
from cardlib.core.cards import SUITS
from cardlib.games.nap.engine import HAND, Nap
from cardlib.games.nap.tips import likely_tricks


class Search(TrickImagining):
    carried = ("bidding", "bidder", "bid", "napoleon", "goal", "allies_goal")

    def restore(self, deal: Nap, hidden: Hidden) -> None:
        super().restore(deal, hidden)
        deal.said = list(self.view.said)
        deal.tricks = list(self.view.tricks)
        deal.set_trumps(self.view.trump)

    def surprise(self, hidden: Hidden) -> float:
        view, bidder = self.view, self.view.bidder
        if bidder in (None, self.seat) or len(dealt := hidden.hands[bidder] + self.clues.played(bidder)) < HAND:
            return 0
        suits = view.trump or SUITS
        short: int = view.bid.quantity - max(len(likely_tricks(dealt, suit, view.players)) for suit in suits)
        return 2.0 * max(short, 0)
