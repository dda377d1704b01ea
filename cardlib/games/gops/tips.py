"""The book's tips for GOPS: the middling prizes count too, so pay about what a prize is worth, and vary it."""

from random import Random

from cardlib.authoring.advice import Advice, advise
from cardlib.core.view import View
from cardlib.games.gops.engine import strength, whole_suit, worth


def tip(view: View, rng: Random) -> Advice:
    hand = sorted(view.hand, key=lambda card: strength(card, view.options))
    stake = worth(view.prizes)
    if len(hand) == 1:
        return advise(hand[0], "only")
    seen = {*view.prizes, *view.lost, *(card for won in view.won for card in won)}
    to_come = [card.number for card in whole_suit("D") if card not in seen]
    smaller = sum(number < stake for number in to_come)
    if smaller * 4 < len(to_come):
        return advise(hand[0], "cheap", n=stake, smaller=smaller, left=len(to_come))
    fair = smaller * (len(hand) - 1) // len(to_come)
    return advise(
        hand[min(fair + rng.randint(0, 2), len(hand) - 1)], "fair", n=stake, smaller=smaller, left=len(to_come)
    )
