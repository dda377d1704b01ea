"""Ikkyu-san has something to decide as Pig's Tail does, and when there is a choice of chants."""

from collections.abc import Mapping

from cardlib.core.options import Value
from cardlib.games.families.ring.search import RingImagining
from cardlib.games.ikkyu_san.engine import chants


class Search(RingImagining):
    carried = (*RingImagining.carried, "chant")

    @staticmethod
    def has_choices(options: Mapping[str, Value]) -> bool:
        return RingImagining.has_choices(options) or len(chants(options["chant"])) > 1
