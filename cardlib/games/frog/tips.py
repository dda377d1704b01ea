"""The book's tips for Frog: take the trick when it holds points, and keep clear of the jack of spades."""

from random import Random

from cardlib.authoring.advice import Advice, advise
from cardlib.core.cards import PACK, Card
from cardlib.core.view import View
from cardlib.games.frog.engine import POINTS, SPADE_JACK, worth

RICH = 5
"""A trick with this many points in it is worth a high card that may yet be beaten."""


def cost(card: Card) -> tuple[int, int]:
    """What is lost by giving a card away: its points, then its strength."""
    return abs(POINTS[card]), card.high


def tip(view: View, rng: Random) -> Advice:
    cards = [move.cards[0] for move in view.legal_moves]
    if len(cards) == 1:
        return advise(cards[0], "only")
    trick = view.trick.cards
    seen = {*view.hand, *trick, *(card for taken in view.taken for card in taken)}
    unseen = [card for card in PACK if card not in seen]
    safe = [card for card in cards if card is not SPADE_JACK]
    tops = [
        card
        for card in safe
        if not any(other.suit == card.suit and (other.high > card.high or other is SPADE_JACK) for other in unseen)
    ]
    if not trick:
        card = max(tops, key=cost) if tops else min(safe, key=cost)
        return advise(card, "top-lead" if tops else "cheap-lead", n=POINTS[card])
    best, points = trick[view.trick.best], worth(trick)
    winning = [card for card in safe if card.suit == best.suit and card.high > best.high]
    losing = [card for card in cards if card.suit != best.suit or card.high < best.high]
    if SPADE_JACK in losing:
        return advise(SPADE_JACK, "give-jack", best=best)
    if points < 0 and losing:
        return advise(min(losing, key=cost), "duck", n=points)
    if winning and len(trick) == view.players - 1:
        card = max(winning, key=lambda card: (POINTS[card], -card.high))
        return advise(card, "take-last" if points >= 0 else "stuck", n=points + POINTS[card])
    if points >= 0 and (sure := [card for card in winning if card in tops]):
        return advise(max(sure, key=cost), "take-top")
    if winning and points >= RICH:
        return advise(max(winning, key=lambda card: card.high), "fight", n=points, best=best)
    card = min(safe, key=cost)
    if winning:
        return advise(card, "save", n=points)
    return advise(card, "keep-jack" if SPADE_JACK in cards else "cheap", best=best)
