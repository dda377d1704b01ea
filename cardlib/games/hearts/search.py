"""Imagining a deal of Hearts."""

from cardlib.games.clues import Hidden
from cardlib.games.hearts.engine import Hearts
from cardlib.games.imagining import TrickImagining


class Search(TrickImagining):
    def restore(self, deal: Hearts, hidden: Hidden) -> None:
        super().restore(deal, hidden)
        self.take_over(deal, "pot")
