"""The book's tip for War: it is all luck, so there is nothing to do but flip."""

from random import Random

from cardlib.authoring.advice import Advice, advise
from cardlib.core.view import View
from cardlib.games.war.engine import FLIP


def tip(view: View, rng: Random) -> Advice:
    facts = view.facts
    if facts["at_stake"]:
        return advise(FLIP, "tie", n=facts["at_stake"])
    assert view.seat is not None
    return advise(FLIP, "luck", n=view.hand_sizes[view.seat] + facts["won_sizes"][view.seat])
