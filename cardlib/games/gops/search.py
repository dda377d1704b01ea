"""Imagining a game of GOPS. Only the order of the prizes and the sealed bids are hidden."""

from cardlib.authoring.clues import Hidden
from cardlib.authoring.imagining import Imagining
from cardlib.core.cards import Card
from cardlib.games.gops.engine import BIDDING_SUITS, Gops, whole_suit


class Search(Imagining):
    budget = 10_000
    temperature = 1.0  # whoever always makes their best bid can be outbid by one
    straying = 0.25

    def recall(self) -> None:
        view, clues = self.view, self.clues
        self.hands: list[list[Card]] = [
            [card for card in whole_suit(suit) if card not in spent]
            for suit, spent in zip(BIDDING_SUITS, view.spent, strict=False)
        ]
        others = (card for seat, hand in enumerate(self.hands) if seat != self.seat for card in hand)
        clues.seen += [
            *others,
            *view.prizes,
            *view.lost,
            *(card for cards in (*view.won, *view.spent) for card in cards),
        ]
        clues.sizes, clues.stock = [0] * view.players, view.stock_size

    def restore(self, deal: Gops, hidden: Hidden) -> None:
        """Sealed bids are left in their owners' hands, to be imagined as choices."""
        view = self.view
        deal.hands = [hand.copy() for hand in self.hands]
        deal.stock, deal.lost, deal.prizes, deal.last = (
            hidden.stock,
            list(view.lost),
            list(view.prizes),
            view.last_round,
        )
        deal.won, deal.spent = [list(cards) for cards in view.won], [list(cards) for cards in view.spent]
        deal.ask(range(view.players))
