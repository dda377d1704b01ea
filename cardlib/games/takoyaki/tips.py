"""The book's tip for Takoyaki: it is all luck. There is only ever one move, and the hint says why it is the one."""

from random import Random

from cardlib.authoring.advice import Advice, advise
from cardlib.core.view import View
from cardlib.games.takoyaki.engine import DISCARD, SLOTS


def tip(view: View, rng: Random) -> Advice:
    (only,), card = view.legal_moves, view.facts["card"]
    if not card:
        return advise(only, "draw", n=len(SLOTS) - len(view.facts["up"][view.seat]))
    reason = "place" if only != DISCARD else "filled" if card.number in SLOTS else "court"
    return advise(only, reason, card=card, slot=card.number)
