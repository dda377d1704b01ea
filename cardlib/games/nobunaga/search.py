"""Imagining a deal of Nobunaga, and with it who Ieyasu is."""

from collections.abc import Sequence

from cardlib.authoring.clues import Hidden
from cardlib.authoring.imagining import TrickImagining
from cardlib.core.cards import JOKER, PASS, SUITS, Card, Move
from cardlib.core.events import Event
from cardlib.games.nobunaga.engine import CALLS, Nobunaga, kitty_rule
from cardlib.games.nobunaga.ranking import POINT_CARDS, joker_call, ladder, point_cards
from cardlib.games.nobunaga.sides import Told
from cardlib.games.nobunaga.tips import expected, strongest
from cardlib.games.nobunaga.widow import DISCARDS

SHADE = 0.1
"""What the search gives for each point card, beside about 1.2 for winning."""
BOLD = 1.5
"""No bid is tried that is more than this above what the hand can expect."""


class Search(TrickImagining):
    budget = 11_000
    carried = ("bidding", "bidder", "bid", "trump", "first", "last_was_first", "target", "named", "revealed", "owed")

    def recall(self) -> None:
        view, clues = self.view, self.clues
        self.from_first_trick = view.first or any(event.kind is Told.AWAKE for event in self.events)
        super().recall()
        clues.seen += filter(None, (*view.removed, *view.face_up, *view.face_down))
        unseen = view.face_down.count(None)
        clues.stock, clues.not_in_stock = view.kitty or unseen, POINT_CARDS if unseen else ()
        if view.named and not view.revealed and (view.named in POINT_CARDS or not unseen):
            clues.dealt.append(view.named)

    def note(self, event: Event) -> None:
        if event.kind is Told.NAMED and not self.view.options["widow"]:
            self.clues.lacks(event.seat, event.cards)  # he can still draw it
        elif event.kind is Told.GAVE:
            self.clues.plays(event.seat, event.data["given"])
            self.clues.draws(event.seat, event.count)
        elif event.kind is Told.ALL_DREW:
            for seat in range(self.view.players):
                self.clues.draws(seat, 1)

    def followed(self, seat: int, card: Card, led: Card, first: bool) -> None:
        if led is joker_call(self.view.options) and not (first and self.from_first_trick):
            if card is JOKER:
                return
            self.clues.lacks(seat, [JOKER])
        super().followed(seat, card, led, first)

    def restore(self, deal: Nobunaga, hidden: Hidden) -> None:
        view = self.view
        super().restore(deal, hidden)
        deal.said = list(self.view.said)
        deal.removed, deal.face_up = list(view.removed), list(view.face_up)
        deal.kitty = hidden.stock if view.kitty else []
        deal.face_down = hidden.stock if None in view.face_down else list(view.face_down)
        if view.trump:
            deal.nobunaga, deal.ranking = view.nobunaga, ladder(view.trump, view.first, view.options)
        if view.named:
            deal.ieyasu = next(seat for seat in (view.ieyasu, deal.holder(), view.nobunaga) if seat is not None)

    def surprise(self, hidden: Hidden) -> float:
        view, bidder = self.view, self.view.bidder
        if bidder in (None, self.seat):
            return 0
        dealt = hidden.hands[bidder] + self.clues.played(bidder)
        if len(dealt) < kitty_rule(view.options).hand[view.players]:
            return 0
        short: float = view.bid.quantity - expected(dealt, view.bid.named, view)
        return max(short, 0)

    def shade(self, deal: Nobunaga) -> float:
        side = {deal.nobunaga, deal.ieyasu}
        spare = sum(len(point_cards(deal.taken[seat])) for seat in side) - deal.target + 0.5
        return 0 if self.view.bidding else SHADE * (spare if self.seat in side else -spare)

    def candidates(self) -> Sequence[Move]:
        view = self.view
        if view.owed:
            return [DISCARDS[card] for card in view.hand if card not in (JOKER, *strongest(view.trump))]
        if view.named:
            return view.legal_moves
        if not view.bidding:
            lacking = [CALLS[card] for card in strongest(view.trump) if card not in view.hand]
            joker = [CALLS[JOKER]] if CALLS[JOKER] in view.legal_moves and JOKER not in view.hand else []
            return [*[call for call in lacking if call in view.legal_moves][:3], *joker]
        hopes = {suit: expected(view.hand, suit, view) + BOLD for suit in SUITS}
        best, second, *_ = sorted(SUITS, key=lambda suit: -hopes[suit])
        bids = [bid for bid in view.legal_moves if bid.named and (bid.quantity or 0) <= hopes[bid.named]]
        first, other = ([bid for bid in bids if bid.named == suit] for suit in (best, second))
        return [PASS, *first[:2], *other[:1]]
