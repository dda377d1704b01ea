"""Imagining a deal of Eight."""

from itertools import takewhile

from cardlib.authoring.clues import Hidden
from cardlib.authoring.imagining import MatchImagining
from cardlib.core.events import Event
from cardlib.games.eight.engine import Eight


class Search(MatchImagining):
    budget = 50_000

    def note(self, event: Event) -> None:
        if event.key in ("draw.unseen", "pass.passed"):
            self.clues.lacks(event.data["seat"], self.matching(Eight.wild))
        if event.key == "draw.unseen":
            self.clues.draws(event.data["seat"], 1)
        elif event.key == "pass.passed":
            self.clues.lacks(event.data["seat"], Eight.wild)

    def restore(self, deal: Eight, hidden: Hidden) -> None:
        super().restore(deal, hidden)
        deal.on_starter = len(deal.pile) == 1
        deal.passes = len([*takewhile(lambda event: event.key == "pass.passed", reversed(self.events))])
