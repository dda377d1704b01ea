"""Imagining a deal of Two-Ten-Jack, in which every draw but the first is seen."""

from cardlib.authoring.clues import Hidden
from cardlib.authoring.imagining import TrickImagining
from cardlib.core.events import Event, Kind
from cardlib.games.two_ten_jack.engine import TwoTenJack, ladder


class Search(TrickImagining):
    carried = ("trump", "first", "last_was_first")

    def recall(self) -> None:
        super().recall()
        self.top = [self.view.stock_top] if self.view.stock_top else []
        self.clues.seen += self.top
        self.clues.stock = self.view.stock_size - len(self.top)

    def note(self, event: Event) -> None:
        if event.kind is Kind.DREW:
            self.clues.draws(event.seat, 1)
        for drawn in event.data.get("draws", ()):
            self.clues.gets(drawn.data["seat"], [drawn.data["card"]])

    def restore(self, deal: TwoTenJack, hidden: Hidden) -> None:
        super().restore(deal, hidden)
        deal.stock = self.top + hidden.stock
        deal.exposed = [list(cards) for cards in self.view.exposed]
        deal.ranking = ladder(deal.trump, deal.first)
