"""The book's tips for Cat's Eye: use 8s rather than draw, and beware of court cards when a hand is short."""

from random import Random

from cardlib.authoring.advice import Advice, advise
from cardlib.core.cards import DRAW, JOKER, SUITS, Card, move, with_call
from cardlib.core.view import View
from cardlib.games.families.matching import NAMINGS
from cardlib.games.neko_no_me.cards import points
from cardlib.games.neko_no_me.engine import DOBON

SHORT = (2, 3)
"""The sizes of hand that most often add up to a court card."""


def tip(view: View, rng: Random) -> Advice:
    if DOBON in view.legal_moves:
        return advise(DOBON, "dobon", top=view.top)
    cards = [legal.cards[0] for legal in view.legal_moves if legal.cards]
    if not cards:
        return advise(DRAW, "pay" if view.owed else "draw", n=view.owed)
    if len(view.hand) == 1:
        return advise(cards[0], "out")
    advice = choose(view, list(dict.fromkeys(cards)))
    if (called := with_call(advice.move)) in view.legal_moves:
        return advise(called, "call", why=advice.why)
    return advice


def choose(view: View, cards: list[Card]) -> Advice:
    matches = [card for card in cards if card not in NAMINGS]
    wilds = [card for card in cards if card in NAMINGS]
    held = [card.suit for card in view.hand if card not in NAMINGS]
    if wilds and (not matches or len(held) == 1):
        card = JOKER if JOKER in wilds else wilds[0]
        suit = max(SUITS, key=held.count)
        play = move(cards=[card], named=suit)
        if matches:
            return advise(play, "wild-first", card=card, suit=suit, last=matches[0])
        return advise(play, "wild", card=card, suit=suit)
    short = [size for seat, size in enumerate(view.hand_sizes) if seat != view.seat and size in SHORT]
    low = [card for card in matches if card.number <= 10]
    if short and low and low != matches:
        courts = tuple([card for card in matches if card not in low])
        return advise(max(low, key=points), "careful", n=min(short), cards=courts)
    card = max(matches, key=points)
    if view.owed:
        return advise(card, "pass-on", n=view.owed + 2)
    return advise(card, "costly" if points(card) > min(map(points, matches)) else "match", n=points(card))
