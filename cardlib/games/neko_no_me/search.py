"""Imagining a deal of Cat's Eye. Nobody has to call Dobon, so silence proves nothing, but it is a strong hint."""

from collections.abc import Sequence

from cardlib.authoring.clues import Hidden
from cardlib.authoring.imagining import MatchImagining
from cardlib.core.cards import PACK, Card, Move
from cardlib.core.events import Event, Kind
from cardlib.games.neko_no_me.cards import is_dobon
from cardlib.games.neko_no_me.engine import DOBON, CatsEye
from cardlib.games.neko_no_me.events import Told

TWOS = [card for card in PACK if card.rank == "2"]
DRAWS = (Kind.DREW, Told.PAID_TWO, Kind.PENALISED)
MISSED = 3
"""The surprise of a hand that let a Dobon go by."""


class Search(MatchImagining):
    budget = 30_000
    noisy = True
    carried = ("on_starter", "direction", "owed", "called", "chance")

    def recall(self) -> None:
        self.sizes = list(self.view.hand_sizes)  # as the history begins, and then as it goes
        for event in self.events:
            self._count(event, -1)
        self.unanswered: int | None = None  # who has just played down to one card without calling
        self.calling = False
        self.let_by: list[list[Card]] = [[] for _ in self.sizes]  # by seat, the cards played since its hand changed
        super().recall()
        if not self.view.chance:
            self._kept_a_wild_card()

    def _count(self, event: Event, sign: int) -> None:
        if event.kind is Kind.PLAYED:
            self.sizes[event.seat] -= sign
        elif event.kind in DRAWS:
            self.sizes[event.seat] += sign * event.count

    def _kept_a_wild_card(self) -> None:
        if self.unanswered is not None:
            self.clues.only(self.unanswered, CatsEye.wild)
        self.unanswered = None

    def note(self, event: Event) -> None:
        kind, clues = event.kind, self.clues
        self._count(event, 1)
        if kind is Kind.FORGOT_CALL:
            self.unanswered = None
            clues.lacks(event.seat, CatsEye.wild)
        elif kind is not Kind.PASSED:  # a chance of Dobon let go by
            self._kept_a_wild_card()
        if kind is Kind.PLAYED and self.calling:
            clues.lacks(event.seat, CatsEye.wild)
        elif kind is Kind.PLAYED and self.sizes[event.seat] == 1:
            self.unanswered = event.seat
        self.calling = kind is Kind.CALLED
        if kind is Kind.PLAYED:
            for cards in self.let_by:
                cards += event.cards
        if kind is Kind.PLAYED or kind in DRAWS:
            self.let_by[event.seat] = []
        if kind is Kind.RESTOCKED:
            clues.restock(event.cards)
        elif kind in (Kind.DREW, Told.PAID_TWO):
            clues.lacks(event.seat, self.matching(CatsEye.wild) if kind is Kind.DREW else TWOS)
        if kind in DRAWS:
            clues.draws(event.seat, event.count, event.cards)

    def surprise(self, hidden: Hidden) -> float:
        if self.view.chance:  # the others may be about to call
            return 0
        others = (seat for seat in range(self.view.players) if seat != self.seat)
        return MISSED * sum(is_dobon(hidden.hands[seat], card) for seat in others for card in self.let_by[seat])

    def restore(self, deal: CatsEye, hidden: Hidden) -> None:
        super().restore(deal, hidden)
        if deal.chance:
            seats = [seat for seat in deal.seats_from(deal.dealer) if seat != deal.last_player]
            deal.asking, deal.callers = True, tuple(filter(deal.can_call, seats[seats.index(self.seat) :]))

    def candidates(self) -> Sequence[Move]:
        return [DOBON] if self.view.chance else super().candidates()
