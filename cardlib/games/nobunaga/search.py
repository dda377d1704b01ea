"""Imagining a deal of Nobunaga, and with it who Ieyasu is."""

from collections.abc import Sequence

from cardlib.core.cards import JOKER, PASS, SUITS, Card, Move
from cardlib.core.events import Event
from cardlib.games.clues import Hidden
from cardlib.games.imagining import TrickImagining
from cardlib.games.nobunaga.engine import CALLS, HAND, Nobunaga
from cardlib.games.nobunaga.ranking import JOKER_CALL, ladder
from cardlib.games.nobunaga.tips import expected, strongest


class Search(TrickImagining):
    budget = 9_000

    def recall(self) -> None:
        view, clues = self.view, self.clues
        self.from_first_trick = view.first or any(event.key == "order.awake" for event in self.events)
        super().recall()
        clues.seen += view.removed
        clues.stock = view.kitty
        if view.named and not view.revealed:
            clues.dealt.append(view.named)

    def note(self, event: Event) -> None:
        data = event.data
        if event.key == "call.names":
            self.clues.lacks(data["seat"], [data["card"]])  # he can still draw it
        elif event.key == "exchange.gives":
            self.clues.plays(data["seat"], data["given"])
            self.clues.draws(data["seat"], data["n"])
        elif event.key == "exchange.one-more":
            for seat in range(self.view.players):
                self.clues.draws(seat, 1)

    def followed(self, seat: int, card: Card, led: Card, first: bool) -> None:
        if led is JOKER_CALL and not (first and self.from_first_trick):
            if card is JOKER:
                return
            self.clues.lacks(seat, [JOKER])
        super().followed(seat, card, led, first)

    def restore(self, deal: Nobunaga, hidden: Hidden) -> None:
        view = self.view
        super().restore(deal, hidden)
        self.restore_bids(deal)
        self.take_over(deal, "trump", "first", "last_was_first", "target", "named", "revealed")
        deal.kitty, deal.removed = hidden.stock, list(view.removed)
        if view.trump:
            deal.nobunaga, deal.ranking = view.nobunaga, ladder(view.trump, view.first)
        if view.named:
            holders = (seat for seat, hand in enumerate(deal.hands) if view.named in hand)
            deal.ieyasu = view.ieyasu if view.revealed else next(holders)

    def surprise(self, hidden: Hidden) -> float:
        view, bidder = self.view, self.view.bidder
        if bidder in (None, self.seat):
            return 0
        dealt = hidden.hands[bidder] + self.clues.played(bidder)
        if len(dealt) < HAND[view.players]:
            return 0
        short: float = view.bid.quantity - expected(dealt, view.bid.named, view.players)
        return max(short, 0)

    def candidates(self) -> Sequence[Move]:
        view = self.view
        if view.named:
            return view.legal_moves
        if not view.bidding:
            return [CALLS[card] for card in strongest(view.trump) if CALLS[card] in view.legal_moves][:3]
        suits = sorted(SUITS, key=lambda suit: -expected(view.hand, suit, view.players))[:2]
        bids = [[bid for bid in view.legal_moves if bid.named == suit] for suit in suits]
        return [PASS, *bids[0][:2], *bids[1][:1]]
