"""Ikkyu-san has something to decide as Pig's Tail does, and when there is a choice of chants."""

from collections.abc import Mapping

from cardlib.authoring.clues import Hidden
from cardlib.core.options import Value
from cardlib.games.families.ring_search import RingImagining
from cardlib.games.ikkyu_san.engine import IkkyuSan, chants


class Search(RingImagining):
    @staticmethod
    def has_choices(options: Mapping[str, Value]) -> bool:
        return RingImagining.has_choices(options) or len(chants(options["chant"])) > 1

    def restore(self, deal: IkkyuSan, hidden: Hidden) -> None:
        super().restore(deal, hidden)
        self.take_over(deal, "chant")
