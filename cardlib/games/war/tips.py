"""The book's tip for War: it is all luck, so there is nothing to do but flip."""

from random import Random

from cardlib.core.view import View
from cardlib.games.advice import Advice, advise
from cardlib.games.war.engine import FLIP


def tip(view: View, rng: Random) -> Advice:
    return advise(FLIP, "tie" if view.at_stake else "luck")
