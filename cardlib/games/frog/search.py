"""Imagining a deal of Frog. Nobody has seen the frog's cards, not even those who have caught some."""

from cardlib.authoring.clues import Hidden
from cardlib.authoring.imagining import TrickImagining
from cardlib.games.frog.engine import Frog


class Search(TrickImagining):
    def restore(self, deal: Frog, hidden: Hidden) -> None:
        super().restore(deal, hidden)
        sizes = (self.view.frog_size, *self.view.caught_sizes)
        deal.frog, *deal.caught = [[deal.unused.pop() for _ in range(size)] for size in sizes]
