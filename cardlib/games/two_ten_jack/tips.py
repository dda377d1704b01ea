"""Tips for Two-Ten-Jack: take the tricks that gain, and throw costly cards on other people's."""

from collections.abc import Mapping, Sequence
from random import Random

from cardlib.authoring.advice import Advice, advise
from cardlib.core.cards import CARDS, JOKER, Card
from cardlib.core.view import View
from cardlib.games.two_ten_jack.engine import ladder
from cardlib.games.two_ten_jack.values import values

ACE = CARDS["SA"]


def tip(view: View, rng: Random) -> Advice:
    cards = [move.cards[0] for move in view.legal_moves]
    if len(cards) == 1:
        return advise(cards[0], "only")
    worth = values(str(view.options["scoring"]), view.trump)
    return follow(view, cards, worth) if view.trick.cards else lead(view, cards, worth)


def lead(view: View, cards: Sequence[Card], worth: Mapping[Card, int]) -> Advice:
    if JOKER in cards:
        return advise(JOKER, "lead-joker")
    if high := [card for card in cards if card.suit == view.trump and card.high > 12 and not view.first]:
        return advise(max(high, key=lambda card: card.high), "lead-trump")
    # Points are kept for tricks that can be won, and a 2 or ♠A might win a trick that nobody wants.
    modest = [card for card in cards if worth[card] <= 0 and card.high < 11 and card.rank != "2"]
    if modest:
        return advise(min(modest, key=lambda card: card.high), "lead-low")
    card = min(cards, key=lambda card: (abs(worth[card]), card.high))
    return advise(card, "lead-small", n=worth[card])


def follow(view: View, cards: Sequence[Card], worth: Mapping[Card, int]) -> Advice:
    played, order = view.trick.cards, ladder(view.trump, view.first)
    stake = sum(worth[card] for card in played)
    last = len(played) == view.players - 1
    ahead = [card for card in cards if order.best((*played, card)) == len(played)]
    behind = [card for card in cards if card not in ahead]
    if gaining := [card for card in ahead if stake + worth[card] > 0]:
        if last:
            card = max(gaining, key=lambda card: (card is not ACE, worth[card], -card.high))
        else:
            card = min(gaining, key=lambda card: (card is ACE, order.rung((*played, card), len(played)), -card.high))
        return advise(card, "take" if last else "go-ahead", n=stake + worth[card])
    if not behind:
        card = max(ahead, key=lambda card: (worth[card], -card.high))
        return advise(card, "stuck", n=stake + worth[card])
    # A joker is worth more as a lead than the single point that keeping it may give away.
    card = min(behind, key=lambda card: (2 if card is JOKER else worth[card], card.suit == view.trump, card.high))
    return advise(card, "throw" if worth[card] < 0 else "give-way", n=worth[card])
