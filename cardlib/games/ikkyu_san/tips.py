"""The book has no tips for Ikkyu-san: slap the right cards, lay safe ones, and choose a chant with some sense."""

from random import Random

from cardlib.authoring.advice import Advice, advise
from cardlib.core.view import View
from cardlib.games.families.ring.engine import draw_tip, ring_tip
from cardlib.games.ikkyu_san.engine import chants, draws, judge, ranks


def tip(view: View, rng: Random) -> Advice:
    if advice := ring_tip(view, lambda card, _: judge(card, view.chant)):
        return advice
    option = view.options["chant"]
    if len(draws(option)) == 1:
        return draw_tip(view)
    if view.options["slap"]:
        draw = rng.choice(draws(option))
        return advise(draw, "any-chant", ranks=ranks(draw.quantity))
    seen = [card.rank for cards in (view.pile, *view.taken) for card in cards]
    unseen = [sum(4 - seen.count(rank) for rank in ranks(chant)) for chant in chants(option)]
    best = unseen.index(min(unseen))
    return advise(draws(option)[best], "rare-chant", ranks=ranks(chants(option)[best]), n=unseen[best])
