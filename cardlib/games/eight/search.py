"""Imagining a deal of Eight."""

from itertools import takewhile

from cardlib.authoring.clues import Hidden
from cardlib.authoring.imagining import MatchImagining
from cardlib.core.events import Event, Kind
from cardlib.games.eight.engine import Eight


class Search(MatchImagining):
    budget = 50_000

    def note(self, event: Event) -> None:
        if event.kind is Kind.DREW:
            self.clues.lacks(event.seat, self.matching(Eight.wild))
            self.clues.draws(event.seat, 1)
        elif event.kind is Kind.PASSED:
            self.clues.lacks(event.seat, [*self.matching(Eight.wild), *Eight.wild])

    def restore(self, deal: Eight, hidden: Hidden) -> None:
        super().restore(deal, hidden)
        deal.on_starter = len(deal.pile) == 1
        deal.passes = len([*takewhile(lambda event: event.kind is Kind.PASSED, reversed(self.events))])
