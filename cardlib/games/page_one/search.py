"""Imagining a deal of Page One."""

from cardlib.authoring.clues import Hidden
from cardlib.authoring.imagining import OF_SUIT, Imagining
from cardlib.core.cards import JOKER, Card
from cardlib.core.events import Event, Kind
from cardlib.games.page_one.engine import PageOne, Told

CALLS = (Kind.CALLED, Kind.FORGOT_CALL)


def laid(event: Event) -> tuple[Card, ...]:
    return event.cards if event.kind is Kind.PLAYED else ()


class Search(Imagining):
    budget = 30_000
    noisy = True
    carried = ("opening", "suit", "last_suit", "picked_up_by")

    def recall(self) -> None:
        view, clues, events = self.view, self.clues, self.events
        clues.seen += [*view.trick.cards, *view.discards]
        clues.stock = view.stock_size
        changes = [self._change(at) for at in range(len(events))]
        sizes = list(view.hand_sizes)
        for seat, change in changes:
            sizes[seat] -= change
        suit = ""
        for at, (event, (seat, change)) in enumerate(zip(events, changes, strict=True)):
            kind = event.kind
            sizes[seat] += change
            if cards := laid(event):
                suit = event.suit or suit
                clues.plays(seat, cards)
                if sizes[seat] == 1 and not any(later.kind in CALLS for later in events[at + 1 : at + 2]):
                    clues.only(seat, [JOKER])
            elif kind in CALLS:
                clues.lacks(seat, [JOKER])
            elif kind is Kind.TOOK or (kind is Kind.DREW and event.suit):
                clues.lacks(seat, OF_SUIT[suit])
            elif kind in (Kind.DREW, Kind.PASSED):  # on lead, so with a lone joker
                clues.only(seat, [JOKER])
            elif kind is Kind.RESTOCKED:
                clues.restock(event.cards)
            if kind is Kind.TOOK:
                clues.gets(seat, event.cards)
            elif change > 0:
                clues.draws(seat, change, self._seen_drawn(at))

    def _change(self, at: int) -> tuple[int, int]:
        """The seat whose hand an event changes, and by how many cards."""
        event = self.events[at]
        kind, seat = event.kind, event.data.get("seat", 0)
        if kind is Kind.FORGOT_CALL:  # the penalty is as many cards as can be had, which is told just after
            for later in self.events[at + 1 : at + 4]:
                if later.kind is Told.SHORT:
                    return seat, later.data.get("n", 0)
                if later.kind not in (Kind.RESTOCKED, Kind.PENALISED):
                    break
            return seat, event.count
        return seat, 1 if kind is Kind.DREW else len(event.cards) if kind is Kind.TOOK else -len(laid(event))

    def _seen_drawn(self, at: int) -> tuple[Card, ...]:
        """The cards of the draw or penalty at this event, if they went to the viewer."""
        if self.events[at].seat != self.seat:
            return ()
        return next(event.cards for event in self.events[at:] if event.kind in (Kind.DREW, Kind.PENALISED))

    def restore(self, deal: PageOne, hidden: Hidden) -> None:
        view = self.view
        deal.hands, deal.stock, deal.unused = hidden
        deal.trick, deal.seats, deal.last = list(view.trick.cards), list(view.trick.seats), view.last_trick
        deal.discards, deal.called = list(view.discards), list(view.called)
