"""Imagining a deal of Page One."""

from cardlib.authoring.clues import Hidden
from cardlib.authoring.imagining import OF_SUIT, Imagining
from cardlib.core.cards import JOKER, Card
from cardlib.core.events import Event
from cardlib.games.page_one.engine import PageOne

PLAYS = ("lead.leads", "joker-lead.leads", "follow-suit.follows", "joker.played", "free-joker.played", "opening.opens")
CALLS = ("page-one.called", "page-one.forgot")


def laid(event: Event) -> tuple[Card, ...]:
    return (event.data.get("cards") or (event.data.get("card", JOKER),)) if event.key in PLAYS else ()


class Search(Imagining):
    budget = 30_000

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
            key = event.key
            sizes[seat] += change
            if cards := laid(event):
                suit = event.data.get("suit", suit)
                clues.plays(seat, cards)
                if sizes[seat] == 1 and not any(later.key in CALLS for later in events[at + 1 : at + 2]):
                    clues.only(seat, [JOKER])
            elif key in CALLS:
                clues.lacks(seat, [JOKER])
            elif key in ("draw.unseen", "pick-up.taken"):
                clues.lacks(seat, OF_SUIT[suit])
            elif key in ("lone-joker.unseen", "lone-joker.passed"):
                clues.only(seat, [JOKER])
            elif key == "rebuild.shuffled":
                clues.restock(event.data["cards"])
            if key == "pick-up.taken":
                clues.gets(seat, event.data["cards"])
            elif change > 0:
                clues.draws(seat, change, self._seen_drawn(at))

    def _change(self, at: int) -> tuple[int, int]:
        """The seat whose hand an event changes, and by how many cards."""
        event = self.events[at]
        key, seat = event.key, event.data.get("seat", 0)
        if key.endswith(".forgot"):  # the penalty is as many cards as can be had, which is told just after
            for later in self.events[at + 1 : at + 4]:
                if later.key in ("rebuild.short", "empty-stop.spared"):
                    return seat, later.data.get("n", 0)
                if later.key != "rebuild.shuffled" and not later.key.endswith(".drew"):
                    break
            return seat, event.data["n"]
        if key in ("draw.drew", "draw.unseen", "lone-joker.drew", "lone-joker.unseen"):
            return seat, 1
        return seat, len(event.data["cards"]) if key == "pick-up.taken" else -len(laid(event))

    def _seen_drawn(self, at: int) -> tuple[Card, ...]:
        """The cards of the draw or penalty at this event, if they went to the viewer."""
        if self.events[at].data["seat"] != self.seat:
            return ()
        data = next(event.data for event in self.events[at:] if event.key.endswith(".drew"))
        return data.get("cards") or (data["card"],)

    def restore(self, deal: PageOne, hidden: Hidden) -> None:
        view = self.view
        deal.hands, deal.stock, deal.unused = hidden
        self.take_over(deal, "opening", "suit", "last_suit", "picked_up_by")
        deal.trick, deal.seats, deal.last = list(view.trick.cards), list(view.trick.seats), view.last_trick
        deal.discards, deal.called = list(view.discards), list(view.called)
