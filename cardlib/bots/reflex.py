"""How a bot slaps: as late as a person would, and sometimes wrongly."""

from random import Random
from typing import NamedTuple

from cardlib.core.cards import SLAP, WAIT, Move, move


class Reflex(NamedTuple):
    """These figures were chosen so that a child can compete. They were not measured on people."""

    median: int  #: milliseconds
    fouls: float  #: the chance of slapping a card that should be left
    misses: float  #: the chance of leaving one that should be slapped


CARELESS = Reflex(median=1050, fouls=0.06, misses=0.15)
BOOK = Reflex(median=720, fouls=0.015, misses=0.03)
QUICK = Reflex(median=520, fouls=0.005, misses=0.01)

SPREAD = 0.25
QUICKEST = 250


def react(right: Move, reflex: Reflex, rng: Random) -> Move:
    """What a bot does when `right` is the correct reaction. Times are log-normal, as people's roughly are."""
    slips = rng.random() < (reflex.misses if right == SLAP else reflex.fouls)
    if (right == SLAP) == slips:
        return WAIT
    return move("slap", number=max(QUICKEST, round(reflex.median * rng.lognormvariate(0, SPREAD))))
