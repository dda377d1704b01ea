"""Pig's Tail is luck, but for slapping the right cards and laying safe ones from the hand."""

from functools import partial
from random import Random

from cardlib.authoring.advice import Advice
from cardlib.core.view import View
from cardlib.games.families.ring.engine import draw_tip, ring_tip
from cardlib.games.pigs_tail.engine import judge


def tip(view: View, rng: Random) -> Advice:
    return ring_tip(view, partial(judge, options=view.options)) or draw_tip(view)
