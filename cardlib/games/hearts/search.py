"""Imagining a deal of Hearts."""

from cardlib.authoring.clues import Hidden
from cardlib.authoring.imagining import TrickImagining
from cardlib.games.hearts.engine import Hearts


class Search(TrickImagining):
    def restore(self, deal: Hearts, hidden: Hidden) -> None:
        super().restore(deal, hidden)
        self.take_over(deal, "pot")
