"""Imagining a deal of Cat's Eye. Nobody has to call Dobon, so silence proves nothing."""

from collections.abc import Sequence

from cardlib.authoring.clues import Hidden
from cardlib.authoring.imagining import MatchImagining
from cardlib.core.cards import PACK, Move
from cardlib.core.events import Event
from cardlib.games.neko_no_me.engine import DOBON, CatsEye

TWOS = [card for card in PACK if card.rank == "2"]


class Search(MatchImagining):
    budget = 30_000

    def recall(self) -> None:
        self.sizes = list(self.view.hand_sizes)  # as the history begins, and then as it goes
        for event in self.events:
            self._count(event, -1)
        self.unanswered: int | None = None  # who has just played down to one card without calling
        self.calling = False
        super().recall()
        if not self.view.chance:
            self._kept_a_wild_card()

    def _count(self, event: Event, sign: int) -> None:
        if self.laid(event):
            self.sizes[event.data["seat"]] -= sign
        elif event.key.endswith((".drew", ".unseen")):
            self.sizes[event.data["seat"]] += sign * event.data["n"]

    def _kept_a_wild_card(self) -> None:
        if self.unanswered is not None:
            self.clues.only(self.unanswered, CatsEye.wild)
        self.unanswered = None

    def note(self, event: Event) -> None:
        key, seat, clues = event.key, event.data.get("seat", -1), self.clues
        self._count(event, 1)
        if key == "last-one.forgot":
            self.unanswered = None
            clues.lacks(seat, CatsEye.wild)
        elif key != "dobon.missed":
            self._kept_a_wild_card()
        if self.laid(event) and self.calling:
            clues.lacks(seat, CatsEye.wild)
        elif self.laid(event) and self.sizes[seat] == 1:
            self.unanswered = seat
        self.calling = key == "last-one.called"
        if key == "rebuild.shuffled":
            clues.restock(event.data["cards"])
        elif key in ("draw.unseen", "two.unseen"):
            clues.lacks(seat, TWOS if key == "two.unseen" else self.matching(CatsEye.wild))
        if key.endswith((".drew", ".unseen")):
            clues.draws(seat, event.data["n"], event.data.get("cards", ()))

    def restore(self, deal: CatsEye, hidden: Hidden) -> None:
        super().restore(deal, hidden)
        self.take_over(deal, "on_starter", "direction", "owed", "called", "chance")
        if deal.chance:
            seats = [seat for seat in deal.seats_from(deal.dealer) if seat != deal.last_player]
            deal.asking, deal.callers = True, tuple(filter(deal.can_call, seats[seats.index(self.seat) :]))

    def candidates(self) -> Sequence[Move]:
        return [DOBON] if self.view.chance else super().candidates()
